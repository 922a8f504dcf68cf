"""The search for Shisen-Sho with gravity. Start reading at `search.py`."""
