"""From SDL's events to gestures and intents."""
