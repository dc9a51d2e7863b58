"""What can be done only once the whole book has been read: numbers, references, contents, glossary and index."""
