"""The synthetic voice's part of a film, sentence by sentence through the cache."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import accumulate
from pathlib import Path

import numpy as np

from cuecast.build import fingerprints
from cuecast.build.store import Store, key_of
from cuecast.errors import Problem, severity_of
from cuecast.files import file_digest
from cuecast.sound.fit import FASTEST_SPEECH, Delivery, Sentence, fit, length_of, sentences_of, shared_border
from cuecast.sound.saying import said
from cuecast.sound.tape import Samples, as_frame, resampled
from cuecast.sound.voice import Diction, Voice, language_of_voice
from cuecast.subtitles.cues import Narration, clock
from cuecast.subtitles.words import Word


@dataclass(frozen=True)
class Line:
    """A sentence, and how it is spoken."""

    words: list[Word]
    delivery: Delivery


class Speaker:
    def __init__(self, voice: str, respellings: dict[str, str], store: Store) -> None:
        self._language, self._respellings, self._store = language_of_voice(voice), respellings, store
        files = [file_digest(Path(voice + ending)) for ending in ("", ".json") if voice.endswith(".onnx")]
        self.key = key_of(files or voice, fingerprints.software("sound"))
        self._voice = Voice(voice, self.key, lambda name, make: store.keep(key_of(self.key, name), make))

    def diction(self, words: Sequence[str]) -> Diction:
        spoken = [said(word, self._language, self._respellings) for word in words]
        return self._store.keep(key_of(self.key, spoken), partial(self._voice.diction, spoken))

    def pace(self, words: Sequence[str]) -> list[tuple[float, float]]:
        """The start and end of each word of a sentence, at the voice's own pace."""
        diction = self.diction(words)
        parts = (part for pair in zip(diction.words, diction.pauses, strict=True) for part in pair)
        edges = list(accumulate((length_of(part) * diction.step for part in parts), initial=0.0))
        return list(zip(edges[:-1:2], edges[1::2], strict=True))

    def lines(
        self, narration: Narration, beats: Sequence[float], wanted: Callable[[list[Word]], bool] = bool
    ) -> list[Line]:
        """The `wanted` sentences, fitted to their cues and beats."""
        sentences, lines = sentences_of(narration.cues), []

        @lru_cache(maxsize=3)
        def sentence(n: int) -> Sentence:
            return sentences[n], self.diction([word.text for word in sentences[n]])

        for n in (n for n, words in enumerate(sentences) if wanted(words)):
            words = list(sentences[n])
            timed = all(narration.cues[word.cue].word_times for word in words)
            if n > 0 and not narration.cues[words[0].cue].word_times:
                words[0] = replace(words[0], start=shared_border(sentence(n - 1), sentence(n))[1])
            if n + 1 < len(sentences) and not narration.cues[words[-1].cue].word_times:
                words[-1] = replace(words[-1], end=shared_border(sentence(n), sentence(n + 1))[0])
            lines.append(Line(sentences[n], fit(words, sentence(n)[1], beats, timed)))
        return lines

    def samples(self, delivery: Delivery) -> Samples:
        """The sentence's sound. Its key holds no time, so a sentence that only moved is reused."""
        key = key_of(self.key, delivery.sounds, delivery.silences)
        return self._store.keep(key, partial(self._speak, delivery)).astype(np.float32)

    def _speak(self, delivery: Delivery) -> np.ndarray:
        sound, rate = self._voice.speak(delivery.sounds)
        hop = len(sound) // length_of(delivery.sounds)
        ramp = np.linspace(0, 1, hop, dtype=np.float32)
        for step, length in delivery.silences:
            before, after = sound[: step * hop], sound[step * hop :]
            before[-hop:] *= ramp[::-1]
            after[:hop] *= ramp
            sound = np.concatenate([before, np.zeros(length * hop, np.float32), after])
        return np.concatenate(list(resampled([as_frame(sound[:, None], rate)], 1))).astype(np.float16)


def hurried_speech(lines: Sequence[Line], narration: Narration) -> list[Problem]:
    problems = []
    for line in lines:
        if (speed := round(line.delivery.speed, 2)) > 1.05:
            first, severity = line.words[0], severity_of(speed, FASTEST_SPEECH)
            opening = " ".join("".join(word.text for word in line.words[:5]).split())
            advice = " That is past a natural pace: give it more time, or fewer words." * (
                severity == "warning"
            )
            message = (
                f'the sentence at {clock(first.start)} ("{opening} …") is spoken '
                f"{speed:.2f}× faster to fit its cues.{advice}"
            )
            problems.append(
                Problem(
                    severity, f"{narration.path}:{narration.cues[first.cue].line}: {message}", first.start
                )
            )
    return problems
