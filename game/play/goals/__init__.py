"""Goals: small rules laid over a puzzle. Each is one file, and one entry in `table.py`."""
