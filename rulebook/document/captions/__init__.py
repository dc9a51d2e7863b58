"""The words under an example’s pictures."""
