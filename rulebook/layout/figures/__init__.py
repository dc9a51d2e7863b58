"""Tables, score tracks, charts, the pieces in the box, and pages to write on."""
