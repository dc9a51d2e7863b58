"""A theme's edges, ornaments, lines and markers."""
