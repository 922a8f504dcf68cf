"""Settings, backups, and files that the player brings."""
