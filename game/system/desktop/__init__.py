"""Windows, macOS and Linux."""
