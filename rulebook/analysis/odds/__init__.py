"""Exact answers to a game's questions."""
