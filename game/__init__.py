"""Three Sparrows: Mahjong Solitaire, Shisen-Sho and World Mahjong."""

__version__ = "1.0.0"
