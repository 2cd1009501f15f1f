"""Beats and words to a timeline in whole frames. No Manim, and no files."""
