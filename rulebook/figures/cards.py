"""Cards."""

from rulebook.document.scenes import Card
from rulebook.figures.art import load_art
from rulebook.figures.canvas import Area, Canvas, begin_inside, end, rounded
from rulebook.figures.figure import Figure, mix
from rulebook.figures.fonts import SMALLEST_TYPE, draw_centred, text_width
from rulebook.source.theme import WHITE, Theme

HEIGHT, NAMED_HEIGHT = 1.24, 1.36  # to a width of 1
ROUNDING = 0.1
NARROWEST_NAMED = 52
_RED_SUITS = frozenset("♥♦")


def card_height(width: float, named: bool) -> float:
    return width * (NAMED_HEIGHT if named else HEIGHT)


def has_room_for_names(cards: list[Card], width: float, theme: Theme) -> bool:
    return (
        width >= NARROWEST_NAMED
        and any(card.name for card in cards)
        and all(text_width(card.name, theme.fonts.bold, _name_size(width)) <= width * 0.92 for card in cards)
    )


def narrowest_for(card: Card, theme: Theme) -> float:
    """The width below which the card's face would not fit on it in legible type."""
    return text_width(str(card.face), theme.fonts.numerals, SMALLEST_TYPE) / 0.8


def _name_size(width: float) -> float:
    return min(max(width * 0.13, SMALLEST_TYPE), 19)


def card_figure(card: Card, width: float, theme: Theme, named: bool = False, printed_height: float = 0) -> Figure:
    """With a `printed_height`, it is a real card: it has no drawn edge, because it will be cut out."""
    height, margin, radius = printed_height or card_height(width, named), width * 0.055, width * ROUNDING
    foot = width * 0.23 if named else margin
    face = str(card.face)
    ink = theme.colors.warning if _RED_SUITS & set(face) else theme.colors.ink

    def type_size(share: float) -> float:
        return max(
            min(width * share, width * 0.78 / max(text_width(face, theme.fonts.numerals, 1), 0.01)), SMALLEST_TYPE
        )

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if not printed_height:
            shade, edge = (mix(WHITE, theme.colors.ink, share) for share in (0.22, 0.6 if theme.low_ink else 0.38))
            rounded(canvas, (x + width * 0.012, y - width * 0.028, width, height), radius, shade)
            rounded(canvas, (x, y, width, height), radius, WHITE, edge, 0.5)
        window = (x + margin, y + foot, width - 2 * margin, height - margin - foot)
        rounded(canvas, window, radius * 0.6, WHITE if theme.low_ink else card.color or theme.colors.tip)
        if card.art:
            _paint_portrait(canvas, card, window, radius * 0.6)
            size = type_size(0.17 if printed_height else 0.22 if named else 0.29)
            tab = max(size * 1.12, text_width(face, theme.fonts.numerals, size) + size * 0.4)
            corner = (x + margin * 0.6, y + height - margin * 0.6 - size * 1.12, tab, size * 1.12)
            rounded(canvas, corner, size * 0.4, WHITE)
            draw_centred(canvas, corner[0] + tab / 2, corner[1] + size * 0.56, face, theme.fonts.numerals, size, ink)
        else:
            middle = window[1] + window[3] * 0.56
            draw_centred(canvas, x + width / 2, middle, face, theme.fonts.numerals, type_size(0.5), ink)
        if named:
            size = min(_name_size(width), width * 0.92 / max(text_width(card.name, theme.fonts.bold, 1), 0.01))
            draw_centred(canvas, x + width / 2, y + foot * 0.52, card.name, theme.fonts.bold, size, theme.colors.ink)

    return Figure(width, height, paint)


def _paint_portrait(canvas: Canvas, card: Card, window: Area, radius: float) -> None:
    assert card.art
    _, _, width, height = window
    picture = load_art(card.art).figure(width * 0.98, height * (0.9 if NARROWEST_NAMED <= width < 140 else 0.83))
    begin_inside(canvas, window, radius)
    picture.paint(canvas, (width - picture.width) * 0.7, 0)
    end(canvas)
