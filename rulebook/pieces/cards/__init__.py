"""Cards, in a row or a pile."""
