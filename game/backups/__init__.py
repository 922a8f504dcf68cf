"""Back up and Restore, with no window. `docs/together.md` describes them as a player sees them."""
