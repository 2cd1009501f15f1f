"""Narrated explainer videos from Manim scenes, timed by a subtitle file."""

from typing import TYPE_CHECKING, Any

from cuecast.questions import Question
from cuecast.settings import SUBTITLE_BAND, asset

if TYPE_CHECKING:
    from cuecast.scene import NarratedScene

__all__ = ["SUBTITLE_BAND", "NarratedScene", "Question", "asset"]


def __getattr__(name: str) -> Any:
    # Manim takes a second to import, and most commands never need it.
    if name == "NarratedScene":
        from cuecast.scene import NarratedScene

        return NarratedScene
    raise AttributeError(f"module 'cuecast' has no attribute {name!r}")
