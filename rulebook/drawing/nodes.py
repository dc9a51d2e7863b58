"""A picture as plain data, which any writer can turn into a file."""

from __future__ import annotations

from rulebook.core.records import Record
from rulebook.drawing.artwork import Artwork
from rulebook.drawing.geometry import IDENTITY, Transform
from rulebook.drawing.meaning import Meaning
from rulebook.type.fonts import FontName
from rulebook.type.pen import Segment as Segment
from rulebook.type.typeface import Glyph


class Outline(Record):
    segments: tuple[Segment, ...]


class Path(Record):
    """An outline, with its origin at `x` and `y`. Many paths share one outline."""

    outline: Outline
    x: float = 0
    y: float = 0
    fill: str | None = None
    stroke: str | None = None
    weight: float = 1
    has_round_ends: bool = False  # and corners
    dashes: tuple[float, ...] = ()


class Glyphs(Record):
    """From a point on the baseline. With no colour they are hidden, and are there to be searched and read aloud."""

    glyphs: tuple[Glyph, ...]
    font: FontName
    size: float
    x: float
    y: float
    color: str | None

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)


class Image(Record):
    """A game's own picture at its natural size, with its bottom left corner on the origin."""

    artwork: Artwork


class Group(Record):
    """Later children cover earlier ones. The clip is in the children's coordinates."""

    children: tuple[Node, ...]
    transform: Transform = IDENTITY
    clip: Outline | None = None
    meaning: Meaning | None = None


Node = Path | Glyphs | Image | Group


class Drawing(Record):
    """The origin is its bottom left corner. Its size is the room that it takes: a shadow may reach beyond."""

    width: float
    height: float
    nodes: tuple[Node, ...] = ()

    def at(self, x: float, y: float) -> Group:
        return Group(self.nodes, (1, 0, 0, 1, x, y))
