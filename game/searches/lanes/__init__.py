"""Plays hundreds of games of one position at once, one in each bit of a Python integer.

Every value here is a set of *lanes*. `gone[tile]` holds the lanes in which that tile has left, so a rule such as
"nothing on top, and one side clear" is a few ANDs and ORs that decide it for all lanes together. The interpreter's
cost per operation is far above the cost of a few hundred more bits, which makes the extra games nearly free.

This works for boards on which taking a pair never blocks another.
With gravity each lane has a position of its own, as in `falling.py`.
"""
