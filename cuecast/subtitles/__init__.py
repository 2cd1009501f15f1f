"""Subtitle files to cues, cues to timed words, and finding phrases among them."""
