"""Score sheets as they stand in a game: a list of entries, or a player's own sheet of boxes."""
