"""What differs between languages: phrases, plurals, lists, numbers, casing, quotes and spacing."""
