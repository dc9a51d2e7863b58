"""Reads a chapter: Markdown, with its `::` lines."""
