"""Mobjects and captions to pixels. All contact with Manim's renderer is here."""
