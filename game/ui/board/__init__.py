"""Tiles and boards on screen."""
