"""What a table is drawn with, besides its pieces. All of it is edged in ink or white, to survive greyscale."""

from collections.abc import Iterable, Sequence
from colorsys import rgb_to_hsv

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import BLACK, WHITE, mix
from rulebook.drawing.combining import column, overlay, pad, row
from rulebook.drawing.geometry import Area
from rulebook.drawing.lettering import centred_text, label
from rulebook.drawing.nodes import Drawing, Group
from rulebook.drawing.shapes import disc, line, polygon, rectangle
from rulebook.pieces.cards.card import Card
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.label_lines import lines_of
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE

_GREEN, _BLUE, _WOOD, _CREAM = "#27775F", "#3F5F94", "#A66B37", "#FFF8E6"
MAT = "mat"
_WIDEST_WORDS = 64
_CROWN = ((0, 0), (0, 0.78), (0.28, 0.42), (0.5, 0.9), (0.72, 0.42), (1, 0.78), (1, 0))
_POINTER = ((0.1, 0), (0.1, 0.9), (0.9, 0.45))
_TEAM_SIGNS = (  # a table has room for four teams
    (((0.1, 0.05), (0.1, 0.85), (0.9, 0.85), (0.9, 0.05)), "#3F9BE0"),
    (((0, 0.45), (0.5, 0.95), (1, 0.45), (0.5, -0.05)), "#F07F2A"),
    (((0.25, 0.02), (0, 0.45), (0.25, 0.88), (0.75, 0.88), (1, 0.45), (0.75, 0.02)), "#B377D9"),
    (((0, 0.88), (1, 0.88), (0.5, 0)), "#8CC63F"),
)


def on_felt(theme: Theme) -> str:
    """The colour of words and lines there."""
    return theme.colors.ink if theme.low_ink else WHITE


def felt_under(pieces: Iterable[Piece], theme: Theme) -> str:
    """Green, unless the cards' backs are."""
    back = next((piece.back.color for piece in pieces if isinstance(piece, Card)), None) or theme.colors.primary
    hue, _, _ = rgb_to_hsv(*bytes.fromhex(back[1:]))
    return _BLUE if 80 < hue * 360 < 175 else _GREEN


def table_top(area: Area, radius: float, rim: float, felt: str, theme: Theme) -> Group:
    x, y, width, height = area

    def inset(by: float, fill: str | None, stroke: str | None = None, weight: float = 0.6) -> Group:
        return Group((rectangle((x + by, y + by, width - 2 * by, height - 2 * by), radius - by, fill, stroke, weight),))

    if theme.low_ink:
        return Group((inset(0, WHITE, theme.colors.quiet, 0.9), inset(rim, None, theme.colors.quiet, 0.5)))
    shadow = rectangle((x + 0.4, y - 1.3, width, height), radius, mix(WHITE, theme.colors.ink, 0.2))
    wood = (inset(0, _WOOD, mix(_WOOD, BLACK, 0.3), 0.5), inset(rim * 0.42, None, mix(_WOOD, WHITE, 0.36), rim * 0.13))
    return Group((shadow, *wood, inset(rim, mix(felt, BLACK, 0.26)), inset(rim * 1.36, felt)))


def _words(text: str, color: str, theme: Theme, size: float = SMALLEST_TYPE, room: float = _WIDEST_WORDS) -> Drawing:
    font = theme.fonts.bold
    return column([label(each, color, font, size) for each in lines_of(text, font, size, room)], 1)


def felt_label(text: str, theme: Theme, room: float) -> Drawing:
    return named(_words(text, on_felt(theme), theme, room=max(room, _WIDEST_WORDS * 0.7)), OBSTACLE)


def in_a_bracket(label: Drawing, span: float, color: str) -> Drawing:
    """Its arms reach out under a row that is `span` wide, if that is wider than the label."""
    width, y = max(span, label.width), label.height - 5
    reach = (width - label.width) / 2 - 3
    arms = ([(end, y + 3), (end, y), (abs(end - reach), y)] for end in (0, width) if reach > 2)
    bracket = Drawing(width, label.height, tuple(line(points, color, 0.6) for points in arms))
    return named(overlay(bracket, label), OBSTACLE)


def _pill(content: Drawing, across: float, up: float, fill: str, edge: str, weight: float = 0.6) -> Drawing:
    inside = pad(content, up, across, up, across)
    ground = rectangle((0, 0, inside.width, inside.height), min(inside.height / 2, 9), fill, edge, weight)
    return named(Drawing(inside.width, inside.height, (ground, *inside.nodes)), OBSTACLE)


def _sign(corners: Sequence[tuple[float, float]], size: float, color: str, edge: str | None = None) -> Drawing:
    return Drawing(size, size * 0.9, (polygon([(x * size, y * size) for x, y in corners], color, edge, 0.5),))


def name_plate(
    name: str, theme: Theme, scale: float, is_reader: bool, has_won: bool, out_word: str, team: int
) -> Drawing:
    """The reader's is dark. A player who is out has their name struck through, and partners share a sign."""
    ink, size = theme.colors.ink, max(10 * min(scale, 1.2), SMALLEST_TYPE + 0.5)
    is_dark = is_reader and not out_word
    color = WHITE if is_dark else ink
    parts = [_words(name, color, theme, size)]
    if out_word:
        (words,) = parts
        stroke = line([(-1, words.height * 0.46), (words.width + 1, words.height * 0.46)], ink, 0.6)
        struck = Drawing(words.width, words.height, (*words.nodes, stroke))
        parts = [column([struck, label(out_word, ink, theme.fonts.italic, SMALLEST_TYPE)], 0.5)]
    if team:
        corners, tint = _TEAM_SIGNS[(team - 1) % len(_TEAM_SIGNS)]
        parts.insert(0, _sign(corners, size * 0.8, tint, color))
    if has_won:
        parts.insert(0, _sign(_CROWN, size * 0.9, theme.colors.highlight, color))
    fill = ink if is_dark else mix(WHITE, ink, 0.16) if out_word else _CREAM
    return _pill(row(parts, 2.5), size * 0.58, size * 0.3, fill, WHITE if is_dark else ink, 0.7)


def chip(counter: Counter, theme: Theme) -> Drawing:
    """A counter, small enough for every seat to have some."""
    ink = theme.colors.ink
    parts = [label(counter.value, ink, theme.fonts.bold, 9)]
    if counter.label:
        lines = lines_of(counter.label, theme.fonts.regular, SMALLEST_TYPE, _WIDEST_WORDS)
        parts.insert(0, column([label(each, ink, theme.fonts.regular, SMALLEST_TYPE) for each in lines], 1))
    whole = _pill(row(parts, 2.6), 4, 1.5, WHITE, mix(WHITE, ink, 0.6), 0.5)
    if not counter.change:
        return whole
    fill = theme.colors.highlight if counter.change.startswith("+") else mix(WHITE, ink, 0.16)
    return row([whole, _pill(_words(counter.change, ink, theme), 2.8, 2, fill, ink, 0.5)], -2)


def order_disc(number: int, theme: Theme, radius: float) -> Drawing:
    figure = centred_text(radius, radius, str(number), theme.fonts.bold, max(radius * 1.3, SMALLEST_TYPE), WHITE)
    return Drawing(2 * radius, 2 * radius, (disc(radius, radius, radius, theme.colors.ink, WHITE, 0.6), figure))


def crown_disc(theme: Theme, radius: float) -> Drawing:
    ink = theme.colors.ink
    ground = Drawing(2 * radius, 2 * radius, (disc(radius, radius, radius - 0.3, theme.colors.highlight, ink, 0.6),))
    return overlay(ground, _sign(_CROWN, radius * 1.1, ink))


def count_disc(count: int, theme: Theme) -> Drawing:
    figure = _words(str(count), theme.colors.ink, theme)
    return _pill(figure, max(6 - figure.width / 2, 2.2), 2, WHITE, theme.colors.ink)


def with_badge(drawing: Drawing, badge: Drawing, up: float) -> Drawing:
    """On its right edge, with its middle at this height."""
    placed = badge.at(drawing.width - badge.width * 0.66, up - badge.height / 2)
    return Drawing(drawing.width, drawing.height, (*drawing.nodes, placed))


def tab_height(width: float) -> float:
    return max(width * 0.27, SMALLEST_TYPE + 3)


def with_tab(card: Drawing, word: str, leads: bool, wins: bool, theme: Theme) -> Drawing:
    """A triangle for the lead, a crown for the winner, and the word if it has room."""
    width, height, ink = card.width, tab_height(card.width), theme.colors.ink
    signs = [_sign(corners, height * 0.52, ink) for corners, has in ((_POINTER, leads), (_CROWN, wins)) if has]
    content = row([*signs, label(word, ink, theme.fonts.bold, max(height * 0.66, SMALLEST_TYPE))], 1.8)
    content = content if content.width <= width - 3 else row(signs, 3)
    fill = theme.colors.highlight if wins else mix(WHITE, _GREEN, 0.16)
    tab = rectangle((0, card.height - 4, width, height + 4), width * 0.09, fill, ink, 0.6)
    head = named(overlay(Drawing(width, height), content), OBSTACLE).at(0, card.height)
    return Drawing(width, card.height + height, (tab, head, *card.nodes))


def on_a_mat(drawing: Drawing, theme: Theme) -> Drawing:
    """For a part whose lines and words are made for paper."""
    inside = pad(drawing, 5, 5, 5, 5)
    mat = rectangle((0, 0, inside.width, inside.height), 5, WHITE, mix(WHITE, theme.colors.ink, 0.5), 0.5)
    return named(Drawing(inside.width, inside.height, (mat, *inside.nodes)), MAT)
