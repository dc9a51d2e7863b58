"""Tiles that stand in a box."""
