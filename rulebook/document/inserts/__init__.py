"""What the `::` lines of a chapter insert."""
