"""Home and the calendar."""
