"""The way into the game in a browser, as `cli.py` is on a desktop."""
