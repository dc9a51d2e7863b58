"""Files to typed, frozen definitions, each value with its file, line and column."""
