"""Choosing a board and a deal."""
