"""A game in another language: its messages, their gettext catalogue, and the game that prints them."""
