"""Cards."""

from rulebook.document.scenes import Card
from rulebook.drawing.color import WHITE
from rulebook.figures.art import load_art
from rulebook.figures.canvas import Area, Canvas, begin_inside, empty_place, end, polygon, rounded
from rulebook.figures.figure import Figure, ink_on, mix
from rulebook.figures.fonts import SMALLEST_TYPE, draw_centred, size_to_fit, text_width
from rulebook.figures.playing_cards import paint_playing_card
from rulebook.figures.tiles import tile_figure, token_figure
from rulebook.source.theme import Theme

_HEIGHT, _TALL = 1.24, 1.36  # to a width of 1
ROUNDING = 0.1
NARROWEST_NAMED = 52


def has_room_for_names(cards: list[Card], width: float, theme: Theme) -> bool:
    return (
        width >= NARROWEST_NAMED
        and any(card.name for card in cards)
        and all(text_width(card.name, theme.fonts.bold, _name_size(width)) <= width * 0.92 for card in cards)
    )


def narrowest_for(card: Card, theme: Theme) -> float:
    """The width below which the card's face would not fit on it in legible type."""
    share = 0.7 if card.kind == "tokens" else 0.8
    return text_width(card.rank if card.suit else card.text, theme.fonts.numerals, SMALLEST_TYPE) / share


def _name_size(width: float) -> float:
    return min(max(width * 0.13, SMALLEST_TYPE), 19)


def card_figure(card: Card, width: float, theme: Theme, named: bool = False, printed_height: float = 0) -> Figure:
    """With a `printed_height`, it is a real card: it has no drawn edge, because it will be cut out."""
    if card.kind != "cards":
        return (tile_figure if card.kind == "tiles" else token_figure)(card, width, theme)
    height = printed_height or width * (_TALL if named or card.suit or card.face_down else _HEIGHT)
    margin, radius = width * 0.055, width * ROUNDING
    foot, face = width * 0.23 if named else margin, card.text
    tint = WHITE if theme.low_ink else card.color or theme.colors.tip
    ink = theme.colors.ink if card.art else ink_on(tint, theme)

    def type_size(share: float) -> float:
        return size_to_fit(face, theme.fonts.numerals, width * share, width * 0.78)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if not printed_height:
            shade, edge = (mix(WHITE, theme.colors.ink, share) for share in (0.22, 0.6 if theme.low_ink else 0.38))
            rounded(canvas, (x + width * 0.012, y - width * 0.028, width, height), radius, shade)
            rounded(canvas, (x, y, width, height), radius, WHITE, edge, 0.5)
        if card.face_down:
            _paint_back(
                canvas, (x + margin * 1.4, y + margin * 1.4, width - margin * 2.8, height - margin * 2.8), theme
            )
            return
        if card.suit and not card.art:
            paint_playing_card(canvas, card, (x, y, width, height), theme)
            return
        window = (x + margin, y + foot, width - 2 * margin, height - margin - foot)
        rounded(canvas, window, radius * 0.6, tint)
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


def pile_figure(top: Card | None, count: int, width: float, theme: Theme) -> Figure:
    """A few edges show that there are more cards under the top one."""
    card, step = card_figure(top or Card("", face_down=True), width, theme), width * 0.055

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if not top:
            empty_place(canvas, (x, y + 2 * step, card.width, card.height), width * ROUNDING, theme.colors.quiet)
            return
        radius = width * (0.5 if top.kind == "tokens" else ROUNDING)
        for depth in range(min(count - 1, 2), 0, -1):
            area = (x + depth * step, y + (2 - depth) * step, card.width, card.height)
            rounded(canvas, area, radius, WHITE, mix(WHITE, theme.colors.ink, 0.45), 0.5)
        card.paint(canvas, x, y + 2 * step)

    return Figure(card.width + 2 * step, card.height + 2 * step, paint)


def _paint_back(canvas: Canvas, area: Area, theme: Theme) -> None:
    _, _, width, height = area
    ground, primary, radius = WHITE if theme.low_ink else theme.colors.primary, theme.colors.primary, width * 0.06
    begin_inside(canvas, area, radius)
    rounded(canvas, (0, 0, width, height), radius, ground, primary)
    for x in (width * step / 3 for step in range(-4, 4)):
        for start, finish in ((0.0, height), (height, 0.0)):
            polygon(canvas, [(x, start), (x + width * 4 / 3, finish)], None, mix(primary, WHITE, 0.4), width * 0.022)
    end(canvas)


def _paint_portrait(canvas: Canvas, card: Card, window: Area, radius: float) -> None:
    assert card.art
    _, _, width, height = window
    picture = load_art(card.art).figure(width * 0.98, height * (0.9 if NARROWEST_NAMED <= width < 140 else 0.83))
    begin_inside(canvas, window, radius)
    picture.paint(canvas, (width - picture.width) * 0.7, 0)
    end(canvas)
