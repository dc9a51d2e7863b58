"""The key that names the marks in some pictures."""

from collections.abc import Iterable

from rulebook.locale.phrases import Phrases
from rulebook.pieces.scene import Scene


def key_to(scenes: Iterable[Scene], words: Phrases) -> Scene | None:
    """None if they have no marks."""
    return None
