"""The face of a card with a suit."""

from collections.abc import Iterator

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.geometry import scaling
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import polygon, rectangle
from rulebook.pieces.cards.suit_signs import suit_color, suit_sign
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT
from rulebook.type.shaping import size_to_fit

_NARROWEST_WITH_PIPS = 58


def _pairs(*heights: float) -> list[tuple[float, float]]:
    return [(side, height) for height in heights for side in (-1, 1)]


_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, 1), (0, -1)],
    "3": [(0, 1), (0, 0), (0, -1)],
    "4": _pairs(1, -1),
    "5": [*_pairs(1, -1), (0, 0)],
    "6": _pairs(1, 0, -1),
    "7": [*_pairs(1, 0, -1), (0, 0.5)],
    "8": [*_pairs(1, 0, -1), (0, 0.5), (0, -0.5)],
    "9": [*_pairs(1, 1 / 3, -1 / 3, -1), (0, 0)],
    "10": [*_pairs(1, 1 / 3, -1 / 3, -1), (0, 2 / 3), (0, -2 / 3)],
}
_CROWN = ((-14, 0), (-17, 19), (-7, 10), (0, 23), (7, 10), (17, 19), (14, 0))  # in hundredths of the width


def playing_card_face(rank: str, suit: str, width: float, height: float, theme: Theme) -> Iterator[Node]:
    """A small card has one large index and one suit, which read better than pips would."""
    font, color = theme.fonts.numerals, suit_color(suit, theme)
    if not rank:
        yield suit_sign(suit, width / 2, height / 2, width * 0.6, theme)
    elif width < _NARROWEST_WITH_PIPS:
        size = size_to_fit(rank, font, width * 0.44, width * 0.78)
        yield text_at(width * 0.11, height - width * 0.28 - size * CAP_HEIGHT / 2, rank, font, size, color)
        yield suit_sign(suit, width * 0.6, width * 0.39, width * 0.54, theme)
    else:
        yield from _middle(rank, suit, width, height, theme)
        size = size_to_fit(rank, font, width * 0.18, width * 0.17)
        index = (
            centred_text(width * 0.125, height - width * 0.15, rank, font, size, color),
            suit_sign(suit, width * 0.125, height - width * 0.31, width * 0.115, theme),
        )
        yield from (*index, Group(index, scaling(-1, width, height)))


def _middle(rank: str, suit: str, width: float, height: float, theme: Theme) -> Iterator[Node]:
    x, y, font, color = width / 2, height / 2, theme.fonts.numerals, suit_color(suit, theme)
    if rank in _PIPS:
        for across, up in _PIPS[rank]:
            size = width * (-0.185 if up < 0 else 0.185)
            yield suit_sign(suit, x + across * width * 0.17, y + up * height * 0.3, size, theme)
    elif rank in ("A", "1"):
        yield suit_sign(suit, x, y, width * 0.46, theme)
    else:
        tint = WHITE if theme.low_ink else mix(theme.colors.highlight, WHITE, 0.78)
        yield rectangle((width * 0.24, height * 0.15, width * 0.52, height * 0.7), width * 0.04, tint, color, 0.6)
        crown = [(x + across * width / 100, y + height * 0.12 + up * width / 100) for across, up in _CROWN]
        yield polygon(crown, theme.colors.highlight, color, width * 0.012)
        yield centred_text(x, y - height * 0.03, rank, font, size_to_fit(rank, font, width * 0.32, width * 0.44), color)
        yield suit_sign(suit, x, y - height * 0.235, width * 0.185, theme)
