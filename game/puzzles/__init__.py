"""The puzzles. Each has a folder with its rules, dealer, search and explanations, and a row in `table.py`."""
