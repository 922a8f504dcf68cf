"""Reads layout files, with one reader for each format and one validator for all."""
