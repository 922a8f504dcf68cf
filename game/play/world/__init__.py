"""A World Mahjong match in progress."""
