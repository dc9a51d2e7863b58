"""Spaces with pawns on them."""
