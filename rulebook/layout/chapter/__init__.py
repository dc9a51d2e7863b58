"""A chapter's blocks, rules and asides, as one column of boxes."""
