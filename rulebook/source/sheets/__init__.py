"""A deck of cards from a spreadsheet."""
