"""Pronunciations in the aligner's phone set, for words that its dictionary lacks."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from num2words import num2words

from cuecast.subtitles.words import spoken_parts

_IPA_TO_ARPABET = """
aɪ=AY aʊ=AW eɪ=EY oʊ=OW ɔɪ=OY tʃ=CH dʒ=JH a=AE æ=AE ɑ=AA ɒ=AA ɐ=AH ə=AH ʌ=AH ɔ=AO o=AO e=EH ɛ=EH ɚ=ER ɜ=ER
ɪ=IH ᵻ=IH i=IY ʊ=UH u=UW b=B d=D ð=DH f=F ɡ=G h=HH j=Y k=K x=K l=L ɬ=L m=M n=N ŋ=NG p=P r=R ɹ=R s=S ʃ=SH
t=T ɾ=T ʔ=T θ=TH v=V w=W z=Z ʒ=ZH
"""
_PHONES = dict(pair.split("=") for pair in _IPA_TO_ARPABET.split())


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def _guessed(text: str) -> str:
    sounds = "".join(phoneme for sentence in _espeak().phonemize("en-us", text) for phoneme in sentence)
    return " ".join(_PHONES[sound] for sound in re.findall("|".join(_PHONES), sounds))


def pronunciations(said: str, look_up: Callable[[str], str | None]) -> list[str]:
    """The likely ways to say one written word, which may be several spoken ones."""
    bare = re.sub(r"^[^\w[]+|[^\w%\]]+$", "", said.lower().replace("’", "'"))
    if look_up(bare):
        return [phones for name in (bare, f"{bare}(2)", f"{bare}(3)") if (phones := look_up(name))]
    readings = [" ".join(key for part in spoken_parts(bare) for key in part)]
    if re.fullmatch(r"\d{1,9}", number := bare.replace(",", "")):
        readings += [
            num2words(number),
            num2words(number, to="year"),
            readings[0].replace("one hundred", "a hundred"),
        ]
    readings += [readings[0].replace("zero point", other) for other in ("point", "oh point", "nought point")]
    spelled = (
        " ".join(look_up(key) or _guessed(key) for key in re.findall(r"\w+", reading)) for reading in readings
    )
    return list(dict.fromkeys(filter(str.strip, [_guessed(bare), *spelled]))) or ["AH"]
