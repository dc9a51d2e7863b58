"""Tries to make the book lie: finds what could be wrong while every example still passes."""
