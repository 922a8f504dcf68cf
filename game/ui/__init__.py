"""Drawing, text, sound and input. Knows no game's rules."""
