"""The table of games: all that differs between a puzzle and a match, on the way from an order to a result."""
