"""One die, and its drawing."""

from math import cos, radians, sin
from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit, overlay
from rulebook.drawing.geometry import shift
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import disc, polygon, rectangle
from rulebook.pieces.marks import Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

_CORNERS = ((-1, 1), (1, -1), (1, 1), (-1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


class Die(Piece):
    face: int | str
    pips: bool = True
    color: str | None = None
    symbol: str = ""  # printed in place of its face
    art: Art | None = None

    rounding: ClassVar[float] = 0.22

    @property
    def text(self) -> str:
        return self.symbol or str(self.face)

    @property
    def spoken(self) -> str:
        return str(self.face)

    @property
    def shows_text(self) -> bool:
        return not self.art and bool(self.symbol or not self.pips or self.face not in _PIPS)

    def draw(self, size: float, theme: Theme, /, shadow: bool = True, rim: str | None = None) -> Drawing:
        """Its lower edge is in shade, as if it were seen a little from the front."""
        body, ink = self.color or WHITE, theme.colors.ink
        face, radius = self._face(size, theme.ink_on(body), theme), size * self.rounding
        area, weight = (0, 0, face.width, size), max(size * (0.06 if rim else 0.045), 0.65)
        if not shadow or theme.low_ink:
            return Drawing(face.width, size, (rectangle(area, radius, body, rim or ink, weight), *face.nodes))
        side = rectangle(area, radius, mix(body, ink, 0.16 if theme.ink_on(body) == ink else 0.5))
        top = rectangle((0, size * 0.09, face.width, size * 0.91), radius, body)
        return Drawing(face.width, size, (side, top, rectangle(area, radius, None, rim or ink, weight), *face.nodes))

    def when_marked(self, marking: Marking, theme: Theme) -> Piece:
        """One with a look of its own keeps it."""
        if self.color or self.art or Mark.NEW | Mark.EARLIER not in marking:
            return self
        return replace(self, color=theme.colors.highlight if Mark.NEW in marking else theme.colors.primary)

    def ghost_face(self, drawing: Drawing, theme: Theme) -> Node | str:
        if not self.art:
            return self.text
        size = drawing.height
        return overlay(Drawing(size, size), fit(art_drawing(self.art), size / 2, size / 2)).at(0, 0)

    def sample(self) -> Piece:
        return Die(1, color=self.color or (WHITE if self.art else None))

    def draw_in_text(self, type_size: float, theme: Theme) -> tuple[Drawing, str]:
        """With the text to hide behind it, for searching and reading aloud."""
        return self.draw(type_size * 1.12, theme, shadow=False), "" if self.shows_text else str(self.face)

    def _face(self, size: float, ink: str, theme: Theme) -> Drawing:
        """As large as the die. A long word makes it wider."""
        if self.art:
            return overlay(Drawing(size, size), fit(art_drawing(self.art), size * 0.74, size * 0.74))
        if self.shows_text:
            text, font = self.text, theme.fonts.numerals
            type_size = max(size * (0.56 if len(text) < 3 else 0.36), SMALLEST_TYPE)
            width = max(size, text_width(text, font, type_size) + size * 0.25)
            return Drawing(width, size, (centred_text(width / 2, size / 2, text, font, type_size, ink),))
        radius = size * (0.12 if self.face == 1 else 0.1 if size < 16 else 0.093)
        pips = _PIPS[int(self.face)]
        discs = [disc(size * (0.5 + across * 0.235), size * (0.515 + up * 0.235), radius, ink) for across, up in pips]
        return Drawing(size, size, tuple(discs))


class SpareDie(Piece):
    """It is not rolled yet."""

    def draw(self, size: float, theme: Theme, /) -> Drawing:
        return _cube(size * 0.95, theme)


def _cube(size: float, theme: Theme) -> Drawing:
    """A die seen from a corner, so that no one face reads as a result."""
    radius, ink, nodes = size / 2, theme.colors.ink, list[Node]()
    corners = [(radius * cos(radians(90 + 60 * turn)), radius * sin(radians(90 + 60 * turn))) for turn in range(6)]
    for corner, face, shade in ((0, 1, 0), (2, 2, 0.07), (4, 3, 0.17)):
        one, far, other = corners[corner - 1], corners[corner], corners[corner + 1]
        pips = (disc(50 + across * 23, 50 + up * 23, 17 if face == 1 else 11.5, ink) for across, up in _PIPS[face])
        nodes.append(polygon([(0, 0), one, far, other], mix(WHITE, ink, shade), ink, size * 0.04))
        nodes.append(Group(tuple(pips), (one[0] / 100, one[1] / 100, other[0] / 100, other[1] / 100, 0, 0)))
    return Drawing(size * 0.88, size, (Group(tuple(nodes), shift(size * 0.44, radius)),))
