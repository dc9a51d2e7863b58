"""The kinds of piece that a picture can show."""
