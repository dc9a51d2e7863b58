"""The face of a card with a suit."""

from rulebook.document.scenes import Card
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Area, Canvas, disc, polygon, rounded, shape
from rulebook.figures.figure import mix
from rulebook.figures.fonts import draw_centred, size_to_fit, text_width
from rulebook.source.theme import Theme

_RED = "#C4262E"
_STEM = "0 0 m 3 -28 8 -42 17 -50 c -17 -50 l -8 -42 -3 -28 0 0 c h"
# In a square from -50 to 50.
_OUTLINES = {
    "♥": "0 -48 m -14 -26 -48 -6 -48 20 c -48 38 -36 47 -24 47 c -12 47 -3 40 0 27 c "
    "3 40 12 47 24 47 c 36 47 48 38 48 20 c 48 -6 14 -26 0 -48 c h",
    "♦": "0 50 m 11 31 24 14 39 0 c 24 -14 11 -31 0 -50 c -11 -31 -24 -14 -39 0 c -24 14 -11 31 0 50 c h",
    "♠": "0 50 m 14 28 46 12 46 -12 c 46 -26 35 -33 24 -33 c 13 -33 5 -26 0 -16 c "
    f"-5 -26 -13 -33 -24 -33 c -35 -33 -46 -26 -46 -12 c -46 12 -14 28 0 50 c h {_STEM}",
    "♣": f"0 16 m 12 -4 l -12 -4 l h {_STEM}",
}
_CLUB_LEAVES = ((0, 27), (-26, -9), (26, -9))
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


def suit_color(suit: str, theme: Theme) -> str:
    return _RED if suit in "♥♦" else theme.colors.ink


def draw_suit(canvas: Canvas, suit: str, x: float, y: float, size: float, theme: Theme) -> None:
    """Centred on the point. A negative size turns it upside down."""
    color = suit_color(suit, theme)
    shape(canvas, _OUTLINES[suit], x, y, size / 100, color)
    for across, up in _CLUB_LEAVES if suit == "♣" else ():
        disc(canvas, x + across * size / 100, y + up * size / 100, abs(size) * 0.23, color)


def paint_playing_card(canvas: Canvas, card: Card, area: Area, theme: Theme) -> None:
    """A small card has one large index and one suit, which read better than pips would."""
    x, y, width, height = area
    if not card.rank:
        draw_suit(canvas, card.suit, x + width / 2, y + height / 2, width * 0.6, theme)
    elif width < _NARROWEST_WITH_PIPS:
        size = _index_size(card, width * 0.44, width * 0.78, theme)
        middle = x + width * 0.11 + text_width(card.rank, theme.fonts.numerals, size) / 2
        color = suit_color(card.suit, theme)
        draw_centred(canvas, middle, y + height - width * 0.28, card.rank, theme.fonts.numerals, size, color)
        draw_suit(canvas, card.suit, x + width * 0.6, y + width * 0.39, width * 0.54, theme)
    else:
        _paint_middle(canvas, card, area, theme)
        _paint_index(canvas, card, area, theme)
        canvas.addLiteral(f"q -1 0 0 -1 {2 * x + width:.2f} {2 * y + height:.2f} cm ")
        _paint_index(canvas, card, area, theme)
        canvas.addLiteral("Q")


def _index_size(card: Card, size: float, room: float, theme: Theme) -> float:
    return size_to_fit(card.rank, theme.fonts.numerals, size, room)


def _paint_index(canvas: Canvas, card: Card, area: Area, theme: Theme) -> None:
    x, y, width, height = area
    size, color = _index_size(card, width * 0.18, width * 0.17, theme), suit_color(card.suit, theme)
    draw_centred(canvas, x + width * 0.125, y + height - width * 0.15, card.rank, theme.fonts.numerals, size, color)
    draw_suit(canvas, card.suit, x + width * 0.125, y + height - width * 0.31, width * 0.115, theme)


def _paint_middle(canvas: Canvas, card: Card, area: Area, theme: Theme) -> None:
    x, y, width, height = area
    middle_x, middle_y, color = x + width / 2, y + height / 2, suit_color(card.suit, theme)
    if card.rank in _PIPS:
        for across, up in _PIPS[card.rank]:
            size = width * 0.185 * (-1 if up < 0 else 1)
            draw_suit(canvas, card.suit, middle_x + across * width * 0.17, middle_y + up * height * 0.3, size, theme)
    elif card.rank in ("A", "1"):
        draw_suit(canvas, card.suit, middle_x, middle_y, width * 0.46, theme)
    else:
        frame = (x + width * 0.24, y + height * 0.15, width * 0.52, height * 0.7)
        rounded(
            canvas,
            frame,
            width * 0.04,
            WHITE if theme.low_ink else mix(theme.colors.highlight, WHITE, 0.78),
            color,
            0.6,
        )
        crown = ((-14, 0), (-17, 19), (-7, 10), (0, 23), (7, 10), (17, 19), (14, 0))
        points = [
            (middle_x + across * width / 100, middle_y + height * 0.12 + up * width / 100) for across, up in crown
        ]
        polygon(canvas, points, theme.colors.highlight, color, width * 0.012)
        size = _index_size(card, width * 0.32, width * 0.44, theme)
        draw_centred(canvas, middle_x, middle_y - height * 0.03, card.rank, theme.fonts.numerals, size, color)
        draw_suit(canvas, card.suit, middle_x, middle_y - height * 0.235, width * 0.185, theme)
