"""Help and reference pages."""
