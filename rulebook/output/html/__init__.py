"""The web edition: one HTML file, written from the same blocks as the pages."""
