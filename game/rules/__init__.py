"""What is legal and what it scores. No I/O, no global random state, no clock."""
