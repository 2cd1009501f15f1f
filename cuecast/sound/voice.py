"""A Piper voice that says each phoneme for exactly as long as it is told.

A Piper model first predicts a length for each phoneme, and then makes sound of those lengths. Cut in two at
that point, it speaks to any timing by itself: nothing is stretched afterwards, and the pitch stays.
"""

import json
import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from cuecast.errors import CuecastError

_NAME = re.compile(r"([a-z]{2,3})_([A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_MARKS = frozenset(",.;:!?")
_CHANNELS = 512
"""Rows of noise, of which a model takes what it needs: 192 in Piper's own."""
_SESSIONS: dict[tuple[str, str], Any] = {}
"""Loaded models, which a process that renders again and again keeps."""


@dataclass(frozen=True)
class Diction:
    """How a voice says a sentence at its own pace. Lengths are in steps of `step` seconds."""

    words: tuple[tuple[tuple[int, int], ...], ...]
    """Each word's sounds, as an id and a length."""
    pauses: tuple[tuple[tuple[int, int], ...], ...]
    """After each word: its punctuation's sounds, or none."""
    comma: tuple[int, ...]
    step: float


def language_of_voice(name: str) -> str:
    if match := _NAME.fullmatch(name):
        return match[1]
    return str(_settings(_files(name)[1])["espeak"]["voice"]).partition("-")[0]


def _files(name: str) -> tuple[Path, Path]:
    """The model and its settings: the user's own files, or a download kept in the user's cache folder."""
    if name.endswith(".onnx"):
        for path in (files := (Path(name), Path(f"{name}.json"))):
            if not path.is_file():
                raise CuecastError(
                    f"{path}: there is no such file. A voice is an .onnx file with its .onnx.json."
                )
        return files
    if (match := _NAME.fullmatch(name)) is None:
        raise CuecastError(
            f"{name!r} is not a Piper voice. Use a name like en_US-john-medium, "
            "an .onnx file, or `--voice none`."
        )
    import huggingface_hub as hub

    def fetch(ending: str) -> Path:
        file = (
            "rhasspy/piper-voices",
            f"{match[1]}/{match[1]}_{match[2]}/{match[3]}/{match[4]}/{name}{ending}",
        )
        kept = hub.try_to_load_from_cache(*file)
        return Path(kept if isinstance(kept, str) else hub.hf_hub_download(*file))

    hub.logging.set_verbosity_error()
    try:
        settings = fetch(".onnx.json")
        return fetch(".onnx"), settings
    except Exception as error:
        raise CuecastError(
            f"The voice {name} could not be downloaded from huggingface.co ({type(error).__name__}). "
            "Check its name and your network, or render without a voice: `--voice none`."
        ) from None


def _settings(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError:
        raise CuecastError(f"{path} is not the settings file of a Piper voice.") from None


def _half(model_file: Path, half: str) -> bytes:
    """The part of the model that predicts lengths, or the part that makes sound of given lengths."""
    import onnx

    try:
        model = onnx.load(model_file)
        (cut,) = (node.output[0] for node in model.graph.node if node.op_type == "Ceil")
    except Exception:
        raise CuecastError(
            f"{model_file} is not a Piper voice, or is damaged. Delete it and fetch it again."
        ) from None
    model.graph.value_info.append(
        onnx.helper.make_tensor_value_info(cut, onnx.TensorProto.FLOAT, [1, 1, None])
    )
    if half == "sound":
        _take_noise_as_input(model.graph)
    inputs = [value.name for value in model.graph.input]
    ends = (inputs, [cut]) if half == "lengths" else ([*inputs, cut], [model.graph.output[0].name])
    return bytes(onnx.utils.Extractor(model).extract_model(*ends).SerializeToString())


def _take_noise_as_input(graph: Any) -> None:
    """Piper draws new random numbers for each take. Given them, it says a sentence the same way each time."""
    from onnx import TensorProto, helper

    graph.input.append(helper.make_tensor_value_info("noise", TensorProto.FLOAT, [1, None, None]))
    graph.initializer.append(helper.make_tensor("noise_start", TensorProto.INT64, [3], [0, 0, 0]))
    for n, node in reversed(list(enumerate(graph.node))):
        if node.op_type == "RandomNormalLike":
            like, shape = node.input[0], f"noise_end_{n}"
            node.CopyFrom(helper.make_node("Slice", ["noise", "noise_start", shape], node.output))
            graph.node.insert(n, helper.make_node("Shape", [like], [shape]))


class Voice:
    """`key` tells one model from another, and `keep(name, make)` stores what is slow to make."""

    def __init__(self, name: str, key: str, keep: Callable[[str, Callable[[], bytes]], bytes]) -> None:
        self.name, self._key, self._keep = name, key, keep
        self._lock = threading.RLock()

    @cached_property
    def _piper(self) -> Any:
        from piper import PiperConfig, PiperVoice

        config = PiperConfig.from_dict(_settings(_files(self.name)[1]))
        if config.phoneme_type.value not in ("espeak", "text"):
            raise CuecastError(
                f"The voice {self.name} uses {config.phoneme_type.value} phonemes. Use an eSpeak-based voice."
            )
        return PiperVoice(config=config, session=None)

    def diction(self, words: Sequence[str]) -> Diction:
        with self._lock:
            piper = self._piper
        ids = piper.config.phoneme_id_map

        def phonemes(text: str) -> list[str]:
            return [p for sentence in piper.phonemize(text) for p in (*sentence, " ") if p in ids][:-1]

        sentence = phonemes(" ".join(words))
        owners = _owners(sentence, [phonemes(word) for word in words])
        pad = ids["_"]
        groups = [ids["^"] + pad, *(ids[phoneme] + pad for phoneme in sentence), ids["$"]]
        lengths = iter(self._run("lengths", [n for group in groups for n in group]).astype(int).tolist())
        sounds = [[(n, next(lengths)) for n in group] for group in groups]
        spoken, pauses, onset = [], [], sounds[0]
        for word in range(len(words)):
            own = [n for n, owner in enumerate(owners) if owner == word]
            last = max((n for n in own if sentence[n] not in _MARKS and sentence[n] != " "), default=-1)
            said, after = (
                [s for n in own if (n > last) == past for s in sounds[n + 1]] for past in (False, True)
            )
            # A word can be heard from the space before it; after a pause, from that space's second half.
            pause = after[:-1] if any(sentence[n] in _MARKS for n in own if n > last) else []
            spoken.append((*onset, *said))
            pauses.append(tuple(pause))
            onset = after[len(pause) :]
        pauses[-1] += (*onset, *sounds[-1])
        step = piper.config.hop_length / piper.config.sample_rate
        return Diction(tuple(spoken), tuple(pauses), tuple(ids[","] + pad), step)

    def speak(self, sounds: Sequence[tuple[int, int]]) -> tuple[NDArray[np.float32], int]:
        """Samples, and their rate, for sounds given as an id and a length."""
        return self._run("sound", *zip(*sounds, strict=True)), self._piper.config.sample_rate

    def _run(self, half: str, ids: Sequence[int], lengths: Sequence[int] = ()) -> NDArray[np.float32]:
        with self._lock:
            config = self._piper.config
            if (self._key, half) not in _SESSIONS:
                import onnxruntime

                options = onnxruntime.SessionOptions()
                options.intra_op_num_threads, options.log_severity_level = 1, 3
                options.enable_mem_pattern = False  # Every sentence has another length.
                model = self._keep(half, lambda: _half(_files(self.name)[0], half))
                _SESSIONS[self._key, half] = onnxruntime.InferenceSession(
                    model, options, ["CPUExecutionProvider"]
                )
        session = _SESSIONS[self._key, half]
        feed = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            # No noise in the lengths: `check` and every render then agree on what fits.
            "scales": np.array([config.noise_scale, config.length_scale, 0], np.float32),
            "sid": np.zeros(1, np.int64),
            "noise": np.random.default_rng(ids).standard_normal((1, _CHANNELS, sum(lengths)), np.float32),
        }
        given = np.array([[lengths]], np.float32)
        result: NDArray[np.float32] = session.run(
            None, {i.name: feed.get(i.name, given) for i in session.get_inputs()}
        )[0]
        return result.ravel()


def _owners(sentence: list[str], words: list[list[str]]) -> list[int]:
    """The word that owns each phoneme of a sentence, in which words run together and lose stress."""
    apart = [(phoneme, n) for n, word in enumerate(words) for phoneme in (*word, " ")]
    owners = [-1] * len(sentence)
    for kind, a, _, c, d in Levenshtein.opcodes([phoneme for phoneme, _ in apart], sentence).as_list():
        for n in range(c, d):
            owners[n] = apart[min(a + (n - c) * (kind != "insert"), len(apart) - 1)][1]
    return owners
