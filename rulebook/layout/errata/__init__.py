"""The entries of an errata sheet."""
