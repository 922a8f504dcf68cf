"""Mahjong Solitaire: its rules, its dealer, and its part of the search."""
