"""A designed face at the size of a picture: its art, its value and its name."""

from collections.abc import Iterator

from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import rotation
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import clipped, rectangle
from rulebook.pieces.cards.card_colors import CardColors, card_colors
from rulebook.pieces.cards.picture_window import centred_on_ink, pennant, picture_window
from rulebook.pieces.cards.sides import Front
from rulebook.pieces.label_lines import lines_of
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

_MARGIN = 0.05  # to a width of 1
_LEADING = 1.08
_MOST_LINES = 3
_STRIP = SMALLEST_TYPE + 2  # for a name that runs up the side
_USUAL_WIDTH, _WIDEST_FOR_A_NAME = 38, 54


def width_for_name(front: Front, theme: Theme) -> float:
    """The width at which its name fits under its picture, within reason."""
    widths = range(_USUAL_WIDTH, _WIDEST_FOR_A_NAME, 2)
    fitting = (width for width in widths if 0 < len(_name_lines(front.title, width, theme)) < _MOST_LINES)
    return next(fitting, _WIDEST_FOR_A_NAME if front.title else _USUAL_WIDTH)


def index_width(front: Front, width: float, theme: Theme) -> float:
    """How much of its left side must show for it to be known."""
    return width * _MARGIN + (_pennant_width(front.value, width, theme) + width * 0.04 if front.value else _STRIP + 1)


def small_face(front: Front, width: float, height: float, theme: Theme, named: bool, covered: bool) -> Iterator[Node]:
    """With no value to tell it by, a card that is covered, or has no room beneath, has its name up its side."""
    margin, colors, font = width * _MARGIN, card_colors(front, theme), theme.fonts.bold
    area = (margin, margin, inner := width - 2 * margin, top := height - 2 * margin)
    size, lines = _name_size(width), _name_lines(front.title, width, theme) if named and not covered else []
    is_upright = not (front.value or lines) and (covered or (named and not front.art))
    foot, left = len(lines) * size * _LEADING + size * 0.3 if lines else 0, _STRIP if is_upright else 0
    nodes: list[Node] = [picture_window(front, (left, foot, inner - left, top - foot), theme)]
    if lines or is_upright:
        band = (0, 0, left, top) if is_upright else (0, 0, inner, foot)
        nodes.append(rectangle(band, 0, colors.band, colors.gold, 0.5))
    for place, words in enumerate(reversed(lines)):
        nodes.append(centred_text(inner / 2, size * (0.73 + place * _LEADING), words, font, size, colors.on_band))
    if is_upright:
        words = _shortened(front.title, top - 4, theme)
        name = text_at(-text_width(words, font, SMALLEST_TYPE), 0, words, font, SMALLEST_TYPE, colors.on_band)
        nodes.append(Group((name,), rotation(90, (left + SMALLEST_TYPE * CAP_HEIGHT) / 2 - 0.4, top - 2.5)))
    if front.value:
        across, size = _pennant_width(front.value, width, theme), _value_size(front.value, width, theme)
        x, drop = width * 0.02, size * 1.12
        edge = colors.deep if colors.band == WHITE else colors.cream
        nodes.append(pennant((x, top - drop, across, drop + 1), size * 0.3, colors.band, edge, 0.55))
        nodes.append(
            centred_on_ink(x + across / 2, top - size * 0.6, front.value, theme.fonts.display, size, colors.on_band)
        )
    if front.cost and not covered:
        nodes += _cost(front, inner, top, colors, theme)
    yield clipped(nodes, area, width * 0.055)
    yield rectangle(area, width * 0.055, None, colors.deep, 0.5)


def ghost_name(front: Front, width: float, height: float, theme: Theme) -> Node:
    """For the outline where it was."""
    lines, size, font = _name_lines(front.title, width, theme), _name_size(width), theme.fonts.bold
    if not lines:
        lines, size = [_shortened(front.title, width * 0.86, theme)], SMALLEST_TYPE
    heights = (height / 2 + ((len(lines) - 1) / 2 - place) * size * _LEADING for place in range(len(lines)))
    placed = zip(lines, heights, strict=True)
    return Group(tuple(centred_text(width / 2, y, words, font, size, theme.colors.quiet) for words, y in placed))


def _cost(front: Front, right: float, top: float, colors: CardColors, theme: Theme) -> Iterator[Node]:
    """Only if it is short, and leaves the value its corner."""
    size, font = max(right * 0.19, SMALLEST_TYPE), theme.fonts.display
    down = size * 1.3
    across = max(text_width(front.cost, font, size) + size * 0.4, down)
    if across <= right * 0.45:
        yield rectangle((right - 1 - across, top - 1 - down, across, down), down, colors.coin, colors.deep, 0.5)
        yield centred_on_ink(
            right - 1 - across / 2, top - 1 - down / 2, front.cost, font, size, theme.ink_on(colors.coin)
        )


def _name_size(width: float) -> float:
    return max(width * 0.13, SMALLEST_TYPE)


def _name_lines(name: str, width: float, theme: Theme) -> list[str]:
    """None, if it does not fit."""
    font, size, room = theme.fonts.bold, _name_size(width), width * (1 - 2 * _MARGIN) - 2.5
    lines = lines_of(name, font, size, room) if name else []
    return lines if len(lines) <= _MOST_LINES and all(text_width(words, font, size) <= room for words in lines) else []


def _shortened(name: str, room: float, theme: Theme) -> str:
    cuts = (name if end == len(name) else f"{name[:end].rstrip()}…" for end in range(len(name), 0, -1))
    return next((cut for cut in cuts if text_width(cut, theme.fonts.bold, SMALLEST_TYPE) <= room), "")


def _value_size(value: str, width: float, theme: Theme) -> float:
    return size_to_fit(value, theme.fonts.display, width * 0.25, width * 0.34)


def _pennant_width(value: str, width: float, theme: Theme) -> float:
    size = _value_size(value, width, theme)
    return max(text_width(value, theme.fonts.display, size) + size * 0.3, size)
