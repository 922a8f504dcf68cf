"""Files that the player has dropped or chosen."""
