"""Shisen-Sho: its rules, its dealer, and its searches with and without gravity."""
