"""Dice, rolled or not."""
