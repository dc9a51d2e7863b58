"""Words, measured, broken into lines and set."""
