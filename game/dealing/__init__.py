"""Turns numbers into deals. It is frozen: any change here changes what a number deals."""

LAST_NUMBER = 999_999_999
