"""The table of games, which holds all that differs between a puzzle and a match."""
