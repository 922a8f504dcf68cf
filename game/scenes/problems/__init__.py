"""What Problems has besides the table: its answers, and the level."""
