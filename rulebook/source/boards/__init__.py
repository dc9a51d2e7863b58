"""A board as a component: its keys, and the one model that every shape of board is read into."""
