"""English plurals, for the tool's own messages. A book's text follows the book's language instead."""


def noun_for(number: int, noun: str) -> str:
    """The form that follows `number`: "page" for 1, and "pages" for any other."""
    return noun if number == 1 else f"{noun}s"


def counted(number: int, noun: str) -> str:
    """Such as "1 page" or "3 pages"."""
    return f"{number} {noun_for(number, noun)}"
