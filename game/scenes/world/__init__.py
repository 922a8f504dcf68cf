"""The screens of World Mahjong."""
