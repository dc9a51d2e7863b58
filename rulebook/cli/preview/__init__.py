"""`build --preview`: the latest pages in a browser."""
