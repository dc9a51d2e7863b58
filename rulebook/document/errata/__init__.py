"""Compares two versions of a game as a player would, for `changes` and its errata sheet."""
