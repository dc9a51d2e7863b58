"""Is there a short example of this? The search behind `rulebook find`."""
