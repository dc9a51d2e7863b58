"""Draws the parts of a view as they lie on a table: smaller, closer, and lettered for the felt."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.combining import column, pad, row
from rulebook.drawing.nodes import Drawing
from rulebook.pieces.cards.card import HEIGHT, Card
from rulebook.pieces.cards.pile import Pile
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.mark_drawings import empty_place
from rulebook.pieces.marks import DEPARTED, UNMARKED, Mark, arrow_ends
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tables.furniture import chip, count_disc, felt_label, in_a_bracket, on_a_mat, on_felt, with_badge
from rulebook.pieces.tables.hands import HELD, Fan
from rulebook.pieces.tables.spreads import spread
from rulebook.pieces.tables.tricks import PLAYED, Trick

_RIVALS_BACKS, _AT_A_SEAT = 0.64, 0.86  # of the usual width
_WIDEST_BACKS = 29
_MOST_BACKS, _MOST_PASSED_FACES = 13, 4


def _felt_style(style: PieceStyle) -> PieceStyle:
    """In it, ghosts and empty places show on the felt."""
    theme = style.theme
    return replace(style, theme=replace(theme, colors=replace(theme.colors, quiet=on_felt(theme))))


def centred_lines(drawings: Sequence[Drawing], gap: float, room: float) -> Drawing:
    """Side by side, in as many centred lines as the room makes necessary."""
    lines: list[list[Drawing]] = []
    for drawing in drawings:
        if lines and sum(each.width + gap for each in lines[-1]) + drawing.width <= room:
            lines[-1].append(drawing)
        else:
            lines.append([drawing])
    return column([row(line, gap, align=1) for line in lines], min(gap, 8))


def laid(scene: Scene, style: PieceStyle, room: float, is_at_a_seat: bool) -> Drawing:
    """Cards, piles and tokens have their labels beneath."""
    if isinstance(scene, Counter):
        return chip(scene, style.theme)
    felt = _felt_style(style)
    if is_at_a_seat:
        is_backs = all(isinstance(card, Card) and card.face_down for card, _ in scene.marked_pieces())
        share = _RIVALS_BACKS if is_backs else _AT_A_SEAT
        felt = replace(felt.scaled(share), cards=frozenset() if is_backs else felt.cards)
    if not (drawing := unlabelled(scene, felt, room)):
        return on_a_mat(scene.draw(style, room - 10), style.theme)
    if not (text := getattr(scene, "label", "")):
        return drawing
    label = felt_label(text, style.theme, drawing.width)
    if type(scene) is Cards and len(scene.pieces) > 1:  # or rows that lie side by side would run together
        label = in_a_bracket(label, drawing.width, on_felt(style.theme))
    return column([drawing, label], 3.5)


def unlabelled(scene: Scene, style: PieceStyle, room: float) -> Drawing | None:
    """None unless it is of cards or tokens. A pile of backs has its count."""
    if isinstance(scene, Pile):
        drawing = replace(scene, label="", covered=None).draw(style, room)
        for move in scene.arriving:
            drawing = named(drawing, arrow_ends(move)[1])
        if scene.count > 1 and scene.top and scene.top.face_down:
            return pad(with_badge(drawing, count_disc(scene.count, style.theme), 5), right=2)
        return drawing
    if isinstance(scene, Fan):
        return scene.fanned(scene.piece_size(style), style, room)
    if isinstance(scene, Trick):
        return replace(scene, label="").draw(style.scaled(1 / PLAYED), room)
    if type(scene) is not Cards:
        return None
    width = scene.piece_size(style)
    cards = list(zip(style.with_names_that_fit(scene.pieces, width), scene.markings, strict=True))
    return spread(cards, width, style.theme, room)


def backs_width(style: PieceStyle) -> float:
    return min(Card.usual_width(style.ease) * style.scale * _RIVALS_BACKS, _WIDEST_BACKS)


def waiting_place(width: float, style: PieceStyle) -> Drawing:
    """For a card that has yet to be played, or to arrive."""
    outline = empty_place((0, 0, width, width * HEIGHT), width * Card.rounding, _felt_style(style).theme)
    return named(Drawing(width, width * HEIGHT, (outline,)), OBSTACLE)


def held(hand: Fan, style: PieceStyle, room: float, is_reader: bool) -> Drawing:
    """A rival's backs are small. Arrows leave them from anywhere, since no card's place is known."""
    felt = _felt_style(style)
    if not all(card.face_down for card in hand.pieces):
        return hand.fanned(hand.piece_size(style.scaled(HELD) if is_reader else style), felt, room)
    staying = hand.without([place for place, marking in enumerate(hand.markings) if DEPARTED in marking])
    count, width = len(staying.pieces), backs_width(style)
    backs = (staying.without(range(count - _MOST_BACKS)) if count else hand).fanned(width, felt, room)
    if count > _MOST_BACKS:
        backs = with_badge(backs, count_disc(count, style.theme), width * HEIGHT / 2)
    for marking in hand.markings:
        backs = named(backs, arrow_ends(marking.move)[0]) if Mark.MOVED in marking else backs
    return backs


def passed(cards: Sequence[Card], style: PieceStyle, room: float) -> Drawing:
    """A whole hand is drawn as a few backs, with its count."""
    is_whole = len(cards) > (_MOST_PASSED_FACES if all(card.suit for card in cards) else 2)
    shown = tuple(card.turned_over() for card in cards[:3]) if is_whole else tuple(cards)
    fan = Fan(shown, "", (UNMARKED,) * len(shown))
    width = min(backs_width(style) * 1.2, _WIDEST_BACKS) if shown[0].face_down else fan.piece_size(style)
    drawing = fan.fanned(width, style, room)
    count = count_disc(len(cards), style.theme)
    return with_badge(drawing, count, 6) if len(cards) > len(shown) else drawing
