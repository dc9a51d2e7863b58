"""A piece on a board, and its drawing."""

from math import cos, radians, sin
from typing import ClassVar

from msgspec.structs import replace

from rulebook.core.memory import remembered
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import BLACK, WHITE, contrast, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import rotation, shift
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import disc, line, polygon, rectangle
from rulebook.pieces.boards import signs
from rulebook.pieces.color_names import IVORY
from rulebook.pieces.marks import NO_MARK, Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit

DISC, TILE, CROSS, RING, SEED, NO_PIECE = "disc", "tile", "cross", "ring", "seed", "none"
CROWN = "crown"
_LIKE_THE_CROSS = 1.6
_FADED = "#A9ABB3"


def _star(points: int, inner: float, turn: float = 90) -> tuple[tuple[float, float], ...]:
    corners = ((radians(turn + step * 180 / points), inner if step % 2 else 1) for step in range(2 * points))
    return tuple((cos(angle) * reach, sin(angle) * reach) for angle, reach in corners)


# Each seat has one, so that colour is never all that tells two sides apart.
EMBLEMS = {
    "triangle": ((0, 1), (-0.95, -0.68), (0.95, -0.68)),
    "square": ((-0.72, -0.72), (0.72, -0.72), (0.72, 0.72), (-0.72, 0.72)),
    "star": _star(5, 0.48),
    "diamond": ((0, 1.1), (-0.75, 0), (0, -1.1), (0.75, 0)),
    "dot": _star(9, 1),
    "bar": ((-1, -0.32), (1, -0.32), (1, 0.32), (-1, 0.32)),
}
_SHAPES = EMBLEMS | {CROWN: ((-1, -0.8), (-1.25, 0.7), (-0.5, 0.1), (0, 1), (0.5, 0.1), (1.25, 0.7), (1, -0.8))}


class BoardPiece(Piece):
    name: str = ""
    color: str = IVORY
    shape: str = DISC
    emblem: str = ""
    letter: str = ""  # in place of the emblem, where it is large enough to read
    art: Art | None = None
    is_on_a_hex: bool = False  # a highlight takes the shape of its space

    rounding: ClassVar[float] = 0.5

    @property
    def text(self) -> str:
        return self.name

    def draw(self, size: float, theme: Theme, /) -> Drawing:
        return Drawing(size, size, (self.at(size / 2, size / 2, size, theme),))

    def draw_marked(self, size: float, theme: Theme, marking: Marking, turn: int = 0) -> Drawing:
        """For the key."""
        middle = size / 2
        if Mark.LINE in marking:
            return Drawing(size * 2.2, size, (signs.band([[(size * 0.2, middle), (size * 2, middle)]], size, theme),))
        if Mark.SOWN in marking:
            return Drawing(size * 1.8, size, (signs.way(signs.arc((0, 2), (size * 1.8, 2), 0.33), size, theme),))
        return Drawing(size, size, (self.at(middle, middle, size, theme, marking.mark),))

    def arrow_color(self, theme: Theme) -> str:
        return theme.colors.ink

    def sample(self) -> Piece:
        return replace(self, name="", letter="", emblem="" if self.emblem == CROWN else self.emblem)

    def at(self, x: float, y: float, size: float, theme: Theme, mark: Mark = NO_MARK, number: int = 0) -> Group:
        """About its middle. `number` is the move that brought it."""
        return Group(_marked(self, size, theme, mark, number), shift(x, y))


def emblem_at(x: float, y: float, name: str, radius: float, color: str) -> Node:
    return polygon([(x + across * radius, y + up * radius) for across, up in _SHAPES[name]], color)


@remembered
def _marked(piece: BoardPiece, size: float, theme: Theme, mark: Mark, number: int) -> tuple[Node, ...]:
    if Mark.MOVED in mark:
        return (signs.ghost(size, theme),)
    if Mark.GONE in mark:
        piece = replace(piece, color=mix(_FADED, piece.color, 0.18))
    elif Mark.ILLEGAL in mark:
        piece = replace(piece, emblem="", letter="")
    is_bare_disc = piece.shape == DISC and not piece.art
    is_blank = is_bare_disc and (number or (Mark.FLIPPED in mark and piece.emblem != CROWN))
    nodes = [*_body(replace(piece, emblem="", letter="") if is_blank else piece, size, theme)]
    if Mark.NOTED in mark:
        nodes.insert(0, signs.glow(size, theme, piece.shape != NO_PIECE, piece.is_on_a_hex))
    if Mark.NEW in mark:
        is_tile = piece.shape == TILE and not piece.art
        ring = signs.ring(size * 0.9, theme, piece.color, 0.2) if is_tile else signs.ring(size, theme, piece.color)
        nodes.insert(0, ring)
    corner = size * 0.36
    if number and is_blank:
        nodes.append(_lettered(str(number), size, theme.ink_on(piece.color), theme))
    elif number:
        nodes.append(signs.numbered_disc(-corner, corner, number, size, theme))
    elif Mark.FLIPPED in mark and is_blank:
        nodes.append(signs.turning_arrow(0, 0, size * 0.25, theme.ink_on(piece.color)))
    elif Mark.FLIPPED in mark:
        nodes.append(disc(corner, corner, size * 0.29, WHITE, theme.colors.ink, 0.6))
        nodes.append(signs.turning_arrow(corner, corner, size * 0.16, theme.colors.ink))
    if Mark.GONE in mark:
        nodes.append(signs.minus_badge(corner, corner, size * 0.26, theme))
    if Mark.LEGAL in mark:
        nodes.append(signs.dot(size, theme))
    if Mark.ILLEGAL in mark:
        is_red = piece.shape != NO_PIECE and contrast(piece.color, theme.colors.warning) < _LIKE_THE_CROSS
        nodes += [disc(0, 0, size * 0.4, WHITE)] if is_red else []
        nodes.append(signs.cross(size * (0.8 if piece.shape == NO_PIECE else 0.56), theme))
    return tuple(nodes)


def _body(piece: BoardPiece, size: float, theme: Theme) -> list[Node]:
    radius, color = size / 2, piece.color
    if piece.art:
        art = fit(art_drawing(piece.art), size * 1.08, size * 1.08)
        return [art.at(-art.width / 2, -art.height / 2)]
    if piece.shape == CROSS:
        reach = radius * 0.62
        return [line([(-reach, -up), (reach, up)], color, size * 0.16) for up in (reach, -reach)]
    if piece.shape == RING:
        return [disc(0, 0, radius * 0.7, None, color, size * 0.15)]
    if piece.shape == SEED:
        bean = rectangle((-radius, -radius * 0.7, size, size * 0.7), radius, color, mix(color, BLACK, 0.55), 0.4)
        crease = line([(-radius * 0.45, 0), (radius * 0.45, 0)], mix(color, "#8A5A2B", 0.6), size * 0.08)
        return [Group((bean, crease), rotation(25))]
    if piece.shape == TILE:
        tile = rectangle(
            (-radius * 0.9, -radius * 0.9, size * 0.9, size * 0.9), size * 0.16, color, mix(color, BLACK, 0.6), 0.6
        )
        is_legible = piece.letter and size >= SMALLEST_TYPE * 1.2
        return [tile, *([_lettered(piece.letter, size, theme.ink_on(color), theme)] if is_legible else [])]
    return [] if piece.shape == NO_PIECE else _disc(piece, size, theme)


def _disc(piece: BoardPiece, size: float, theme: Theme) -> list[Node]:
    radius, color, ink = size / 2, piece.color, theme.ink_on(piece.color)
    is_dark = contrast(color, WHITE) > 7
    edge, weight = mix(color, BLACK, 0.6 if is_dark else 0.68), max(size * 0.036, 0.45)
    nodes: list[Node] = [disc(0, 0, radius - weight / 2, color, edge, weight)]
    if not theme.low_ink:  # a shadow beneath, and light from the top left
        lit = mix(color, WHITE, 0.1 if contrast(color, WHITE) > 1.3 else 0.75)
        nodes = [disc(0, -size * 0.045, radius, edge), *nodes, disc(-size * 0.035, size * 0.04, radius * 0.8, lit)]
    if piece.letter and size >= SMALLEST_TYPE * (0.9 + 0.3 * len(piece.letter)):
        return [*nodes, _lettered(piece.letter, size, ink, theme)]
    if piece.emblem:
        return [*nodes, emblem_at(0, 0, piece.emblem, radius * 0.46, ink)]
    return [*nodes, disc(0, 0, radius * 0.62, None, mix(color, WHITE if is_dark else BLACK, 0.26), weight * 0.8)]


def _lettered(text: str, size: float, color: str, theme: Theme) -> Node:
    font = theme.fonts.bold
    return centred_text(0, 0, text, font, max(size_to_fit(text, font, size * 0.6, size * 0.76), SMALLEST_TYPE), color)
