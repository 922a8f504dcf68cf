"""Who sits where."""

PLAYER = 0
CPU = 1
