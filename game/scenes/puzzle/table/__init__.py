"""The table on which a puzzle is played, and what listens to it."""
