"""A game's own picture: the name of its file, and what it holds once that has been vetted."""

from __future__ import annotations

from pathlib import Path

from rulebook.core.positions import Located
from rulebook.core.problems import GameError, Problem
from rulebook.core.records import Record

SVG_SUFFIXES = (".svg", ".svgz")
MOST_SVG_BYTES = 50_000_000
EXPORT_AGAIN = "export it again from your drawing program"
TOO_INTRICATE = ("would take too long, or too much memory, to draw", "simplify it, or export it as a PNG")
ArtNote = tuple[str, str]  # a reason and a hint


class Art(Located):
    path: Path
    version: tuple[int, int]  # of the file, so that a picture that is saved again is another picture
    # Sets, which a walk through a document does not enter: these files are not pictures of the book's own.
    links: frozenset[tuple[str, Art]] = frozenset()  # the pictures that an SVG links to, by the address that it uses
    fonts: frozenset[Art] = frozenset()  # the game's font files that its text asks for

    def fault(self, reason: str, hint: str) -> GameError:
        return GameError(self._sentence(reason), self.position, hint)

    def note(self, reason: str, hint: str) -> Problem:
        return Problem(self._sentence(reason), self.position, hint, "note")

    def _sentence(self, reason: str) -> str:
        return f"The picture `{self.path.name}` {reason}."


class SvgSource(Record):
    """It refers to nothing outside itself, and fills whatever size it is given."""

    markup: bytes
    width: float
    height: float
    is_vector: bool = False  # otherwise resvg has to render it
    states_size: bool = False  # the units of a view box say nothing of how large it is meant to be
    fonts: tuple[str, ...] = ()  # the files for its text
    notes: tuple[ArtNote, ...] = ()


class Raster(Record):
    """Its pixels stay in the file until they are printed, since a photo's take hundreds of megabytes."""

    size: tuple[int, int]  # in pixels, upright
    notes: tuple[ArtNote, ...]


class Artwork(Record):
    art: Art
    digest: str  # of all that it is made from
    content: SvgSource | Raster
    width: float
    height: float

    @property
    def has_own_size(self) -> bool:
        return isinstance(self.content, Raster) or self.content.states_size

    @property
    def is_svg(self) -> bool:
        return isinstance(self.content, SvgSource)


class Undrawable(Exception):
    """Raised with the arguments of `Art.fault`, by code that has only a picture's bytes."""
