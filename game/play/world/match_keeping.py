"""A released path, which only forwards to `game.play.match_keeping`."""

from game.play.match_keeping import MatchKeeper

__all__ = ["MatchKeeper"]
