"""The tree of blocks to pages of drawings, on any paper."""
