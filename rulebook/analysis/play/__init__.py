"""Ways to play a game and to check a position, which several of the questions share."""
