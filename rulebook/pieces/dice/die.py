"""One die, and its drawing."""

from math import cos, radians, sin

from rulebook.core.records import Record
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit, overlay
from rulebook.drawing.geometry import shift
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import disc, polygon, rectangle
from rulebook.pieces.marks import empty_place, highlight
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
_ROUNDING = 0.2


class Die(Record):
    face: int | str
    marked: bool = False
    pips: bool = True
    color: str | None = None
    symbol: str = ""  # printed in place of its face
    art: Art | None = None

    @property
    def shows_text(self) -> bool:
        return not self.art and bool(self.symbol or not self.pips or self.face not in _PIPS)

    def draw(self, size: float, theme: Theme, shadow: bool = True, rim: str | None = None) -> Drawing:
        """A marked die is solid and a plain one is white, so the two differ in greyscale too.

        A die with a look of its own keeps it, and is marked by a band.
        """
        solid = self.marked and not (self.color or self.art)
        body = theme.colors.accent if solid else self.color or WHITE
        edge = rim or (theme.colors.ink if body == WHITE else mix(body, theme.colors.ink, 0.35 if solid else 0.6))
        face = self._face(size, WHITE if solid else theme.ink_on(body), theme)
        width, nodes = face.width, list[Node]()
        if self.marked and not solid and not rim:
            nodes.append(highlight([(0, -size * 0.04, width, size * 1.04)], size * 0.09, theme))
        elif shadow:
            shade = mix(body, theme.colors.ink, 0.3 if body == WHITE else 0.45)
            nodes.append(rectangle((size * 0.02, -size * 0.07, width, size), size * _ROUNDING, shade))
        weight = max(size * (0.06 if rim else 0.036), 0.65)
        return Drawing(
            width, size, (*nodes, rectangle((0, 0, width, size), size * _ROUNDING, body, edge, weight), *face.nodes)
        )

    def draw_in_text(self, type_size: float, theme: Theme) -> tuple[Drawing, str]:
        """With the text to hide behind it, for searching and reading aloud."""
        return self.draw(type_size * 1.12, theme, shadow=False), "" if self.shows_text else str(self.face)

    def _face(self, size: float, ink: str, theme: Theme) -> Drawing:
        """As large as the die. A long word makes it wider."""
        if self.art:
            return overlay(Drawing(size, size), fit(art_drawing(self.art), size * 0.74, size * 0.74))
        if self.shows_text:
            text, font = self.symbol or str(self.face), theme.fonts.numerals
            type_size = max(size * (0.56 if len(text) < 3 else 0.36), SMALLEST_TYPE)
            width = max(size, text_width(text, font, type_size) + size * 0.25)
            return Drawing(width, size, (centred_text(width / 2, size / 2, text, font, type_size, ink),))
        radius = size * (0.12 if self.face == 1 else 0.1 if size < 16 else 0.09)
        pips = _PIPS[int(self.face)]
        discs = [disc(size * (0.5 + across * 0.235), size * (0.5 + up * 0.245), radius, ink) for across, up in pips]
        return Drawing(size, size, tuple(discs))


def empty_slot(size: float, theme: Theme) -> Drawing:
    return Drawing(size, size, (empty_place((0, 0, size, size), size * _ROUNDING, theme),))


def cube(size: float, theme: Theme) -> Drawing:
    """A die seen from a corner, so that no one face reads as a result."""
    radius, ink, nodes = size / 2, theme.colors.ink, list[Node]()
    corners = [(radius * cos(radians(90 + 60 * turn)), radius * sin(radians(90 + 60 * turn))) for turn in range(6)]
    for corner, face, shade in ((0, 1, 0), (2, 2, 0.07), (4, 3, 0.17)):
        one, far, other = corners[corner - 1], corners[corner], corners[corner + 1]
        pips = (disc(50 + across * 23, 50 + up * 23, 17 if face == 1 else 11.5, ink) for across, up in _PIPS[face])
        nodes.append(polygon([(0, 0), one, far, other], mix(WHITE, ink, shade), ink, size * 0.04))
        nodes.append(Group(tuple(pips), (one[0] / 100, one[1] / 100, other[0] / 100, other[1] / 100, 0, 0)))
    return Drawing(size * 0.88, size, (Group(tuple(nodes), shift(size * 0.44, radius)),))
