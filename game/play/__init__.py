"""A game in progress, with no window: commands in, events out."""
