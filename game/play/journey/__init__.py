"""The Journey: its stops, which of them are open, and their stars."""
