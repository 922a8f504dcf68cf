"""The board, as the table and Review both show it."""
