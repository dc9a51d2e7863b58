"""The picture of the turn, from its steps and from play."""
