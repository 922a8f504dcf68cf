"""The CPU and the coach of World Mahjong. Both decide from a `View` alone."""
