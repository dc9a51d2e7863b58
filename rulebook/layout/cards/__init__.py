"""Cards at their real size, and the card reference."""
