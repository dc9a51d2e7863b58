"""Covers: a whole page, or a title block."""
