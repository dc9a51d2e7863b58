"""Columns of boxes to pages, and pages to the sheets of each edition."""
