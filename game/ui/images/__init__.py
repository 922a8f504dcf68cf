"""Atlases, shapes, the table's cloth and the landscapes."""
