"""Generators for the pictures under assets/."""
