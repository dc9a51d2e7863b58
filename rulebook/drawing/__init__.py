"""A picture as plain data, ways to combine pictures, and a game's own art."""
