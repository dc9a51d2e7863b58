"""What differs between languages: phrases, lists, casing and quotes."""
