"""Round tokens."""
