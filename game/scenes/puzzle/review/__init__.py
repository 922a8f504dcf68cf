"""Stepping through a puzzle, to see where it was lost."""
