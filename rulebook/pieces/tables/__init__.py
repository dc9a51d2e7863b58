"""The table: its seats, hands and tricks, and the cards that pass round it."""
