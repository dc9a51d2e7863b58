"""A score sheet as it stands in a game."""
