"""Numbers to deals. Frozen: a change here, or in the order of its draws, changes what a number deals."""

LAST_NUMBER = 999_999_999
