"""Illustrated, verified rulebooks for tabletop games, from Markdown or one YAML description."""
