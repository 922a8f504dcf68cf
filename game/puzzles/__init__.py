"""The table of puzzles: one record for each, and the only place that says how they differ."""
