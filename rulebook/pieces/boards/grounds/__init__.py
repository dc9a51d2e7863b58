"""An empty board of each form, and where its spaces lie on the page."""
