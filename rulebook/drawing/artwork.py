"""A game's own picture: the name of its file, and its content once that has been vetted."""

from pathlib import Path

from rulebook.core.positions import Located
from rulebook.core.problems import GameError
from rulebook.core.records import Record

FLATTEN_IT = "remove it in your drawing program, or export the picture as a PNG"


class Art(Located):
    path: Path
    version: tuple[int, int]  # of the file, so that a picture that is saved again is another picture

    def fault(self, reason: str, hint: str) -> GameError:
        return GameError(f"The picture `{self.path.name}` {reason}.", self.position, hint)


class Artwork(Record):
    art: Art
    data: bytes
    is_svg: bool  # otherwise a PNG or JPEG
    width: float
    height: float


class Undrawable(Exception):
    """Raised with the arguments of `Art.fault`, by code that has only a picture's bytes."""
