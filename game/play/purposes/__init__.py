"""The reasons to play besides free play. Each is one file, and one entry in `table.py`."""
