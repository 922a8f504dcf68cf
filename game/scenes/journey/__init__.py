"""The screens of the Journey."""
