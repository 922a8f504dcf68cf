"""How the tray is shown and taught."""
