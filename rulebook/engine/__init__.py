"""State, legal moves, firing rules and chance."""
