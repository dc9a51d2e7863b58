"""Cards."""

from reportlab.pdfgen.canvas import Canvas

from rulebook.document.scenes import Card
from rulebook.figures.art import load_art
from rulebook.figures.figure import WHITE, Figure, mix, rounded, saved
from rulebook.figures.fonts import BLACK, BOLD, SMALLEST_TYPE, draw_centred, text_width
from rulebook.source.theme import Colors

HEIGHT, NAMED_HEIGHT = 1.24, 1.36  # to a width of 1
ROUNDING = 0.1
NARROWEST_NAMED = 52
_RED_SUITS = frozenset("♥♦")


def card_height(width: float, named: bool) -> float:
    return width * (NAMED_HEIGHT if named else HEIGHT)


def has_room_for_names(cards: list[Card], width: float) -> bool:
    return (
        width >= NARROWEST_NAMED
        and any(card.name for card in cards)
        and all(text_width(card.name, BOLD, _name_size(width)) <= width * 0.92 for card in cards)
    )


def narrowest_for(card: Card) -> float:
    """The width below which the card's face would not fit on it in legible type."""
    return text_width(str(card.face), BLACK, SMALLEST_TYPE) / 0.8


def _name_size(width: float) -> float:
    return max(width * 0.13, SMALLEST_TYPE)


def card_figure(card: Card, width: float, colors: Colors, named: bool = False) -> Figure:
    height, margin, radius = card_height(width, named), width * 0.055, width * ROUNDING
    foot = width * 0.23 if named else margin
    face = str(card.face)
    ink = colors.warning if _RED_SUITS & set(face) else colors.ink

    def type_size(share: float) -> float:
        return max(min(width * share, width * 0.78 / max(text_width(face, BLACK, 1), 0.01)), SMALLEST_TYPE)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        rounded(canvas, (x + width * 0.012, y - width * 0.028, width, height), radius, mix(WHITE, colors.ink, 0.22))
        rounded(canvas, (x, y, width, height), radius, WHITE, mix(WHITE, colors.ink, 0.38), 0.5)
        window = (x + margin, y + foot, width - 2 * margin, height - margin - foot)
        rounded(canvas, window, radius * 0.6, card.color or colors.tip)
        if card.art:
            _paint_portrait(canvas, card, window, radius * 0.6)
            size = type_size(0.22 if named else 0.29)
            tab = max(size * 1.12, text_width(face, BLACK, size) + size * 0.4)
            corner = (x + margin * 0.6, y + height - margin * 0.6 - size * 1.12, tab, size * 1.12)
            rounded(canvas, corner, size * 0.4, WHITE)
            canvas.setFillColor(ink)
            draw_centred(canvas, corner[0] + tab / 2, corner[1] + size * 0.56, face, BLACK, size)
        else:
            canvas.setFillColor(ink)
            draw_centred(canvas, x + width / 2, window[1] + window[3] * 0.56, face, BLACK, type_size(0.5))
        if named:
            canvas.setFillColor(colors.ink)
            draw_centred(canvas, x + width / 2, y + foot * 0.52, card.name, BOLD, _name_size(width))

    return Figure(width, height, paint)


def _paint_portrait(canvas: Canvas, card: Card, window: tuple[float, float, float, float], radius: float) -> None:
    assert card.art
    x, y, width, height = window
    picture = load_art(card.art).figure(width * 0.98, height * (0.9 if width >= NARROWEST_NAMED else 0.83))
    with saved(canvas):
        outline = canvas.beginPath()
        outline.roundRect(x, y, width, height, radius)
        canvas.clipPath(outline, stroke=0)
        picture.paint(canvas, x + (width - picture.width) * 0.7, y)
