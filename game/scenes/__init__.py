"""One object for each screen."""
