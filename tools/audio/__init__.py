"""Tools that make the sound effects and voice clips in assets/."""
