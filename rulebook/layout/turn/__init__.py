"""The picture of the turn, and the notes beneath it."""
