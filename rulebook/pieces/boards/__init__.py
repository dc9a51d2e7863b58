"""Diagrams of boards: the board itself, what lies on it, and marks for what has happened."""
