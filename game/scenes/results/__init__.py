"""Screens about games that are over: the records, and a cleared day."""
