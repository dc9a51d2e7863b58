"""Rows and columns of cards."""
