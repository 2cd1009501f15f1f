"""The voice, recordings, the mix and its loudness. No Manim."""
