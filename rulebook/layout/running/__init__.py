"""The pages of a long book, whose text runs on from column to column at one size of type."""
