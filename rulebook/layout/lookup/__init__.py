"""The contents and the index."""
