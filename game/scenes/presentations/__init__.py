"""How each puzzle is shown and taught: one record for each, beside its row in `game.puzzles`."""
