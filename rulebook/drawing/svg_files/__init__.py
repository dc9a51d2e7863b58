"""Reads a game's own SVG: as shapes where they can be drawn exactly, and otherwise through resvg."""
