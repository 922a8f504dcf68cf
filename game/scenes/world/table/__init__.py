"""The World Mahjong table, and what listens to it."""
