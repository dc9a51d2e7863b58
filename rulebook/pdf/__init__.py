"""The document tree to pages."""
