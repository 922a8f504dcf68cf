"""The screen in words: for speech, screen readers and scripts."""
