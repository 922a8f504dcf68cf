"""The records and the last games."""
