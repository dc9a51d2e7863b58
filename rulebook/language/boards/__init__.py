"""Boards in the rule language: the value that holds a position, typed positions, and the words for rules."""
