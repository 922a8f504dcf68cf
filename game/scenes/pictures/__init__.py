"""The player's own pictures, on their way to the table and the tiles."""
