"""How written words are said: maths, symbols and a lesson's own respellings."""

import re
import unicodedata
from collections.abc import Mapping

_MATHS = {
    r"(?<![\w)])[-−–](?=\.?\d)|−": " minus ",
    r"\^\{?2\}?(?![\w+])|(?<![⁰¹²³⁴-⁹⁻])²(?![⁰¹²³⁴-⁹])": " squared ",
    r"\^\{?3\}?(?![\w+])|(?<![⁰¹²³⁴-⁹⁻])³(?![⁰¹²³⁴-⁹])": " cubed ",
    r"\^|(?<![⁰¹²³⁴-⁹⁻])(?=[⁰¹²³⁴-⁹⁻])": " to the power ",
    r"(?<=\d)[x*](?=\d)|[×·⋅]|^\*$": " times ",
    r"(?<=\d)–(?=\d)": " to ",
    r"(?<=\d)/(?=\d)|^/$": " over ",
    r"\$([\d.]+)[Kk]\b": r"\1 thousand dollars",
    r"\$([\d.]+)[Mm]\b": r"\1 million dollars",
    r"\$([\d.]+)(?:B|bn)\b": r"\1 billion dollars",
    r"\$1(?![.,]?\d)": "1 dollar",
    r"\$(\d[\d,.]*\d|\d)": r"\1 dollars",
    r"°C\b": " degrees Celsius ",
    r"°F\b": " degrees Fahrenheit ",
    r"\\sqrt|√": " the square root of ",
    r"\be\.g\.": "for example",
    r"\bi\.e\.": "that is",
    "<=|≤": " is at most ",
    ">=|≥": " is at least ",
    "!=|≠": " is not equal to ",
    "->|→": " to ",
    "≈": " is about ",
    "=": " equals ",
    "<": " is less than ",
    ">": " is greater than ",
    r"\+": " plus ",
    "±": " plus or minus ",
    "÷": " divided by ",
    "°": " degrees ",
    "∞": " infinity ",
    "∇": " nabla ",
    "∂": " partial ",
    "∑": " the sum of ",
    "½": " one half ",
    "ŷ": " y hat ",
    r"(?<![^\W\d])f\(": "f of ",
}


def said(word: str, language: str, respellings: Mapping[str, str]) -> str:
    """A word as the voice should read it, with the punctuation that shapes its tune."""
    text = word.strip()
    known = {written.casefold(): spoken for written, spoken in respellings.items()}
    lead = len(text) - len(re.sub(r"^\W{1,4}", "", text))
    for start in range(lead + 1):
        for stop in range(min(len(text), start + max(map(len, known), default=0)), start, -1):
            spoken = known.get(text[start:stop].casefold())
            if spoken is not None and (rest := re.fullmatch(r"(['’]s)?(\W*)", text[stop:])):
                if rest[1]:
                    spoken = f"{spoken[:-2]}z]]" if spoken.endswith("]]") else f"{spoken}'s"
                return spoken + _plain(rest[2])
    if language.startswith("en"):
        text = re.sub(r"\s+(?=[—–]|$)", "", text)
        for pattern, words in _MATHS.items():
            text = re.sub(pattern, words, text)
        text = text.replace("⁻", " minus ")
    return _plain(unicodedata.normalize("NFKC", text))


def _plain(text: str) -> str:
    text = re.sub(r"\s*(?:[—–]|--+|\s-$)\s*", ", ", re.sub(r"[\\{}\[\]_*\"“”«»()]", " ", text))
    # A full stop inside a word, as in a file name, would end the sentence there or be read out.
    text = re.sub(r"(?<=[^\W\d]{2})\.(?=[^\W\d])", ", ", text)
    return re.sub(r"\s+(?=[,.;:!?])", "", " ".join(text.split()))
