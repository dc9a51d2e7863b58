"""Templates, Markdown and traces to a tree of plain blocks and scenes."""
