"""Tiles and tokens."""

from rulebook.document.scenes import Card
from rulebook.drawing.color import WHITE
from rulebook.figures.art import load_art
from rulebook.figures.canvas import Canvas, disc, polygon, rounded
from rulebook.figures.figure import Figure, ink_on, mix
from rulebook.figures.fonts import draw_centred, size_to_fit
from rulebook.figures.playing_cards import draw_suit
from rulebook.source.theme import Theme

WOOD, DARK_WOOD = "#F3DDB0", "#8A5A2E"
TILE_HEIGHT = 1.36  # to a width of 1


def _paint_face(canvas: Canvas, piece: Card, x: float, y: float, room: float, ground: str, theme: Theme) -> None:
    """Centred on the point."""
    if piece.art:
        picture = load_art(piece.art).figure(room, room)
        picture.paint(canvas, x - picture.width / 2, y - picture.height / 2)
    elif piece.suit and not piece.rank:
        draw_suit(canvas, piece.suit, x, y, room * 0.8, theme)
    elif piece.text:
        size = size_to_fit(piece.text, theme.fonts.numerals, room * 0.82, room)
        draw_centred(canvas, x, y, piece.text, theme.fonts.numerals, size, ink_on(ground, theme))


def tile_figure(tile: Card, width: float, theme: Theme) -> Figure:
    """One that is face down lies flat, and shows only its edge."""
    body = tile.color or (WHITE if theme.low_ink else WOOD)
    edge, height, radius = mix(body, DARK_WOOD, 0.75), width * TILE_HEIGHT, width * 0.14

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if tile.face_down:
            rounded(canvas, (x, y, width, height * 0.3), radius * 0.7, mix(body, DARK_WOOD, 0.5), edge, 0.6)
            polygon(
                canvas, [(x + width * 0.2, y + height * 0.15), (x + width * 0.8, y + height * 0.15)], None, edge, 0.6
            )
            return
        rounded(canvas, (x, y, width, height), radius, mix(body, DARK_WOOD, 0.35), edge, 0.6)
        rounded(canvas, (x + 0.3, y + height * 0.1, width - 0.6, height * 0.9 - 0.3), radius, body)
        _paint_face(canvas, tile, x + width / 2, y + height * 0.56, width * 0.8, body, theme)

    return Figure(width, height, paint)


def tray(tiles: Figure, margin: float, theme: Theme) -> Figure:
    """The open box that a row of tiles stands in."""
    width, height = tiles.width + 2 * margin, tiles.height + 2 * margin

    def paint(canvas: Canvas, x: float, y: float) -> None:
        floor = WHITE if theme.low_ink else mix(theme.colors.primary, theme.colors.ink, 0.25)
        rounded(canvas, (x, y, width, height), margin, floor, DARK_WOOD, 1 if theme.low_ink else margin * 0.45)
        tiles.paint(canvas, x + margin, y + margin)

    return Figure(width, height, paint)


def token_figure(token: Card, width: float, theme: Theme) -> Figure:
    body = token.color or (WHITE if token.suit else theme.colors.highlight)
    edge, radius = mix(body, theme.colors.ink, 0.55), width / 2

    def paint(canvas: Canvas, x: float, y: float) -> None:
        disc(canvas, x + radius, y + radius - width * 0.06, radius, edge)
        disc(canvas, x + radius, y + radius, radius, body, edge, 0.6)
        if token.text or token.art:
            _paint_face(canvas, token, x + radius, y + radius, width * 0.7, body, theme)
        else:
            disc(canvas, x + radius, y + radius, radius * 0.66, None, mix(body, theme.colors.ink, 0.25), width * 0.035)

    return Figure(width, width, paint)
