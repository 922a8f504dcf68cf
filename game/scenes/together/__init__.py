"""Take turns, races and codes."""
