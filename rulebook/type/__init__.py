"""Fonts, shaping, measuring and line breaking."""
