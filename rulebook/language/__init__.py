"""Checks and compiles expressions, statements and the {{ }} in text."""
