"""Pieces that stand in a line of text."""

from rulebook.document.scenes import Card, Die
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Canvas, rounded
from rulebook.figures.dice import die_figure, shows_text
from rulebook.figures.figure import Figure, ink_on, mix
from rulebook.figures.fonts import CAP_HEIGHT, SMALLEST_TYPE, draw_centred, draw_text, text_width
from rulebook.figures.playing_cards import draw_suit, suit_color
from rulebook.figures.tiles import DARK_WOOD, WOOD
from rulebook.source.theme import Theme


def inline_figure(piece: Die | Card, type_size: float, theme: Theme) -> tuple[Figure, str]:
    """The figure, and what to hide behind it for searching and reading aloud."""
    if isinstance(piece, Die):
        return die_figure(piece, type_size * 1.12, theme, shadow=False), "" if shows_text(piece) else str(piece.face)
    return _chip(piece, type_size, theme), ""


def _chip(card: Card, type_size: float, theme: Theme) -> Figure:
    """Too small for a picture, so it has only the piece's colour and what is written on it."""
    size, height, font = max(type_size * 0.86, SMALLEST_TYPE), type_size * 1.18, theme.fonts.numerals
    text = card.rank if card.suit else card.text
    words, sign = text_width(text, font, size), size * 0.86 * bool(card.suit)
    width = max(words + sign + size * 0.44, height * (1 if card.kind == "tokens" else 0.82))
    body = WHITE if theme.low_ink else card.color or (WOOD if card.kind == "tiles" else WHITE)
    edge = DARK_WOOD if card.kind == "tiles" else mix(body, theme.colors.ink, 0.6)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        rounded(canvas, (x, y, width, height), height / 2 if card.kind == "tokens" else 2, body, edge, 0.55)
        left, ink = x + (width - words - sign) / 2, suit_color(card.suit, theme) if card.suit else ink_on(body, theme)
        draw_centred(canvas, left + words / 2, y + height / 2, text, font, size, ink)
        if card.suit:
            draw_text(canvas, left + words, y + (height - size * CAP_HEIGHT) / 2, card.suit, font, size, None)
            draw_suit(
                canvas, card.suit, left + words + sign * (0.54 if text else 0.5), y + height / 2, size * 0.78, theme
            )

    return Figure(width, height, paint)
