"""Turns SDL's events into gestures and intents."""
