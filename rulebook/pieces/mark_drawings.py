"""How each mark is drawn, on a piece of any kind. Each has a shape of its own, so none depends on colour."""

from collections.abc import Sequence
from math import cos, radians, sin

from rulebook.drawing.anchors import OBSTACLE, REFUSED, named
from rulebook.drawing.color import WHITE
from rulebook.drawing.combining import shrunk
from rulebook.drawing.geometry import Area, rotation
from rulebook.drawing.greying import greyed
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Drawing, Group, Node, Path
from rulebook.drawing.shapes import box_outline, disc, line, rectangle
from rulebook.pieces.marks import Mark, Marking, arrow_ends
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit

HIGHLIGHTER = "#52B7F0"  # in every theme, since gold and red have meanings of their own
_TILTS = (17, -14, 21, -18)


def with_marks(piece: Drawing, marking: Marking, theme: Theme, radius: float, is_recolored: bool = False) -> Drawing:
    """What goes round a piece. One that `is_recolored` for its mark needs no band.

    A complete line has one frame for all its pieces, which their scene draws.
    """
    width, height = piece.width, piece.height
    area, size = (0, 0, width, height), min(width, height, 26)
    under: list[Node] = []
    over: list[Node] = []
    if Mark.NOTED in marking:
        rim = size * 0.06 if Mark.EARLIER in marking else 0  # or the glow would pass for a dark die's edge
        glow = max(size * 0.115, 1.9) + rim * 0.7
        under.append(rectangle(_grown(area, glow), radius + glow * 0.6, HIGHLIGHTER))
        if rim:
            over.append(rectangle(_grown(area, rim * 0.3), radius + rim * 0.3, None, WHITE, rim))
    if Mark.NEW in marking and not is_recolored:
        under.append(gold_frame([area], max(size * 0.075, 1.4), theme, radius, edge=0.5))
    elif Mark.EARLIER in marking and not is_recolored:
        under.append(rectangle(_grown(area, size * 0.09), radius + size * 0.09, theme.colors.ink))
    if Mark.NEW in marking:
        over.append(sparks(width - radius * 0.3, height - radius * 0.3, size, theme))
    if Mark.ILLEGAL in marking:
        grow = size * 0.05
        under.append(rectangle(_grown(area, grow), radius + grow, None, theme.colors.warning, max(size * 0.07, 1)))
        badge = max(size * 0.23, 3.6)
        over.append(cross_badge(width - badge * 0.35, height + badge * 0.35, badge, theme))
    return named(Drawing(width, height, (*under, *piece.nodes, *over)), OBSTACLE)


def with_anchor(piece: Drawing, marking: Marking, area: Area | None = None) -> Drawing:
    """For its arrow, if it is one end of a move, or for its bar."""
    if Mark.ILLEGAL in marking:
        return named(piece, REFUSED, area)
    tail, tip = arrow_ends(marking.move)
    return named(piece, tail if Mark.MOVED in marking else tip, area) if marking.move else piece


def ghost(width: float, height: float, radius: float, face: Node | str, theme: Theme) -> Drawing:
    """The place that a piece has left, which still holds its value."""
    if isinstance(face, str):
        font = theme.fonts.bold
        size = size_to_fit(face, font, min(width, height) * (0.52 if len(face) < 3 else 0.28), width * 0.8)
        face = centred_text(width / 2, height / 2, face, font, size, theme.colors.quiet)
    weight = min(max(width * 0.04, 0.6), 0.9)
    outline = Path(box_outline(width, height, radius), 0, 0, None, theme.colors.quiet, weight, dashes=(2.4, 1.7))
    return Drawing(width, height, (outline, face))


def tipped(piece: Drawing, turn: int, theme: Theme) -> Drawing:
    """Grey and falling, within the room that it had. Neighbours that differ in `turn` fall differently."""
    width, height, small = piece.width, piece.height, shrunk(greyed(piece), 0.84, SMALLEST_TYPE)
    tilt = _TILTS[turn % len(_TILTS)] * min(width / height, height / width)
    place = rotation(tilt, width / 2, height * (0.42 - turn % 2 * 0.04))
    streaks = (
        line([(width * x, height * 0.97), (width * x, height * 0.97 + length * width)], theme.colors.quiet, 0.7)
        for x, length in ((0.36, 0.12), (0.52, 0.19))
    )
    return Drawing(width, height, (*streaks, Group((small.at(-small.width / 2, -small.height / 2),), place)))


def sparks(x: float, y: float, size: float, theme: Theme) -> Group:
    """Off a top right corner."""
    rays = ((cos(radians(angle)), sin(radians(angle))) for angle in (98, 56, 14))
    near, far, weight = size * 0.13, size * 0.13 + max(size * 0.15, 2.2), max(size * 0.045, 0.7)
    ends = [[(x + across * near, y + up * near), (x + across * far, y + up * far)] for across, up in rays]
    return Group(tuple(line(points, theme.colors.ink, weight) for points in ends))


def cross_badge(x: float, y: float, radius: float, theme: Theme) -> Group:
    reach = radius * 0.38
    strokes = (line([(x - reach, y - up), (x + reach, y + up)], WHITE, radius * 0.3) for up in (reach, -reach))
    return Group((disc(x, y, radius, theme.colors.warning, WHITE, radius * 0.16), *strokes))


def gold_frame(areas: Sequence[Area], spread: float, theme: Theme, radius: float, edge: float = 0.9) -> Group:
    """One band, outlined in ink, to go behind all the areas."""
    bands = (
        rectangle(_grown(area, grow), radius + grow, color)
        for grow, color in ((spread + edge, theme.colors.ink), (spread, theme.colors.highlight))
        for area in areas
    )
    return Group(tuple(bands))


def empty_place(area: Area, radius: float, theme: Theme) -> Path:
    """Dotted, since dashes are for a piece that has moved."""
    x, y, width, height = area
    return Path(box_outline(width, height, radius), x, y, None, theme.colors.quiet, 0.8, True, (0.1, 2.2))


def _grown(area: Area, by: float) -> Area:
    x, y, width, height = area
    return x - by, y - by, width + 2 * by, height + 2 * by
