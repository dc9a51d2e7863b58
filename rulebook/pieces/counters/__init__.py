"""A number or word in a frame."""
