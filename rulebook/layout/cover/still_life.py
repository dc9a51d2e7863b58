"""The game's pieces, arranged for a cover that has no scene."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, radians, sqrt

from rulebook.document.blocks import plain_text
from rulebook.document.cover_blocks import Cover
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column, fit
from rulebook.drawing.geometry import rotation, scaling, transformed_area
from rulebook.drawing.nodes import Drawing, Group, Node, Path
from rulebook.drawing.shapes import disc, outline_of, polygon
from rulebook.layout.boxes import Box, Column, Drawn
from rulebook.pieces.cards.card import Card, has_room_for_names
from rulebook.pieces.dice.die import Die
from rulebook.pieces.scene import Scene, scene_drawing
from rulebook.source.theme import Theme

_TILTS = (14, -12, 20, -17, 8, -22)
_BOARD_TILT = 7
_SMALLEST_DIE, _SMALLEST_CARD = 16, 28  # under these their faces cannot be read
_MOST_IN_A_FAN = 6
_SPREAD, _OVERLAPPED = 0.95, 0.5
# A cube's edges as they are seen: across its front, up, and away.
_ACROSS, _UP, _AWAY = (0.91, -0.14), (0.0, 0.94), (0.41, 0.31)
_PAWN = outline_of(
    "M-30 0C-32 14 -12 22 -10 56L-18 58C-22 62 -18 68 -12 68"
    "L12 68C18 68 22 62 18 58L10 56C12 22 32 14 30 0C20 -7 -20 -7 -30 0Z"
)


def pieces_box(cover: Cover, theme: Theme, width: float, height: float) -> Box:
    """As wide as the room and no taller. A cover with no room for its pieces goes without."""
    if height < _SMALLEST_DIE * 2:
        return Box(width, 0)
    if cover.art:
        return Drawn(fit(art_drawing(cover.art), width, height), width, alt=plain_text(cover.title))
    if cover.board:
        return Drawn(_board_with_dice(cover, cover.board, theme, width, height), width, alt=cover.descriptions[2])
    share = 0.66 if cover.dice and height > 150 else 1
    fan = _card_fans(cover.cards, theme, width, height * share) if cover.cards else None
    boxes = [Drawn(fan, width, alt=cover.descriptions[0])] if fan else []
    left_over = height - (fan.height if fan else 0)
    if cover.dice and (dice := _tumbling(cover.dice, cover.dice_are_cubes, theme, width, left_over)):
        boxes.append(Drawn(dice, width, alt=cover.descriptions[1]))
    return Column(boxes or [Drawn(fit(_pawns(cover.seats, theme), width * 0.85, height * 0.72), width)], width)


def _board_with_dice(cover: Cover, board: Scene, theme: Theme, width: float, height: float) -> Drawing:
    """It lies askew, and a die or two have come to rest on its corner."""

    def askew(scale: float) -> Drawing:
        drawing = scene_drawing(board, theme, scale)
        return _gathered([(drawing, _BOARD_TILT, 0, 0, 0)])

    trial = askew(1)
    lying = fit(askew(round(min(width / trial.width, height / trial.height), 2)), width, height)
    size = min(lying.width, lying.height, height * 0.8) * 0.5
    dice = _tumbling(cover.dice[:2], cover.dice_are_cubes, theme, size * 1.3, size) if cover.dice else None
    return Drawing(lying.width, lying.height, (*lying.nodes, *([dice.at(lying.width - dice.width, 0)] if dice else [])))


def _card_fans(cards: Sequence[Card], theme: Theme, room: float, height: float) -> Drawing | None:
    """Spread out in one or two rows, unless overlapping lets the cards be much larger."""

    def fanned(rows: int, step: float, width: float) -> Drawing:
        named = step == _SPREAD and has_room_for_names(cards, width, theme)
        drawings = [card.draw(width, theme, named) for card in cards]
        ends = [len(cards) * row // rows for row in range(rows + 1)]
        return column([_fan(drawings[start:end], step) for start, end in pairwise(ends)], 0)

    def widest(rows: int, step: float) -> float:
        trial = fanned(rows, step, 60)
        return 60 * min(room / trial.width, height * 0.92 / trial.height, 2.2)

    ways = [(1, _SPREAD), (1, _OVERLAPPED), *([(2, _SPREAD)] if len(cards) > _MOST_IN_A_FAN else [])]
    widths = {way: width for way in ways if (width := widest(*way)) >= _SMALLEST_CARD}
    best = max(widths, key=lambda way: widths[way] * (1 if way[1] == _SPREAD else 0.7), default=None)
    return fanned(*best, widths[best]) if best else None


def _fan(cards: Sequence[Drawing], step: float) -> Drawing:
    """`step` is how much of each card shows."""
    turn = min(13, 60 / len(cards)) * (0.6 if step == _SPREAD else 1)
    pivot = cards[0].width * (step / radians(turn) - 0.7)
    return _gathered([(card, ((len(cards) - 1) / 2 - place) * turn, 0, 0, pivot) for place, card in enumerate(cards)])


def _tumbling(dice: Sequence[Die], are_cubes: bool, theme: Theme, room: float, height: float) -> Drawing | None:
    """In staggered rows, as near to a round heap as the room allows."""
    pitch = 1.5

    def size_in(rows: int) -> float:
        return min(room / ceil(len(dice) / rows), height / rows) / pitch

    rows = max(range(1, ceil(sqrt(len(dice))) + 1), key=size_in)
    size = min(size_in(rows) * 0.88, max(height * 0.45, _SMALLEST_DIE))
    if size < _SMALLEST_DIE:
        return None
    drawings = [
        die.draw(size * 1.15, theme) if die.art or die.shows_text or not are_cubes else _cube(die, place, theme, size)
        for place, die in enumerate(dice)
    ]
    step, placed = max(each.width for each in drawings) + size * 0.2, []
    for row in range(rows):
        places = range(len(dice) * row // rows, len(dice) * (row + 1) // rows)
        for seat, place in enumerate(places):
            x = (seat - (len(places) - 1) / 2) * step + (row % 2 * size * 0.25 if len(dice) % rows == 0 else 0)
            y = size * (-row * pitch * 1.03 + seat % 2 * 0.16)
            placed.append((drawings[place], _TILTS[place % len(_TILTS)], x, y, -drawings[place].height / 2))
    heap = _gathered(placed, slack=0.86)
    if heap.width > room * 1.1:  # dice with long words on them
        return _tumbling(dice[:-1], are_cubes, theme, room, height) if len(dice) > 1 else None
    return Drawing(heap.width, min(heap.height, height), (heap.at(0, min(height - heap.height, 0) / 2),))


def _cube(die: Die, place: int, theme: Theme, size: float) -> Drawing:
    """With its own face to the front."""
    body = die.color or (theme.colors.accent if place % 3 == 1 and not theme.low_ink else WHITE)
    front, ink = int(die.face), theme.colors.ink
    top, side = [face for face in (5, 3, 1) if face not in (front, 7 - front)][:2]

    def corner(across: float, up: float, away: float) -> tuple[float, float]:
        x, y = (across * _ACROSS[axis] + up * _UP[axis] + away * _AWAY[axis] for axis in (0, 1))
        return x * size, (y + 0.14) * size

    def face(number: int, color: str, axes: tuple[float, ...], origin: tuple[float, float]) -> Node:
        drawing = Die(number, color=color).draw(size, theme, shadow=False, rim=seam)
        return Group(drawing.nodes, (axes[0], axes[1], axes[2], axes[3], *origin))

    seam, middle = mix(body, ink, 0.24), corner(0.5, 0.5, 0.5)
    hull = [corner(*each) for each in ((0, 0, 0), (1, 0, 0), (1, 0, 1), (1, 1, 1), (0, 1, 1), (0, 1, 0))]
    core = [(x + (middle[0] - x) * 0.2, y + (middle[1] - y) * 0.2) for x, y in hull]
    nodes = (
        polygon(core, ink, theme.deep, size * 0.36),
        polygon(core, seam, seam, size * 0.29),
        face(top, mix(body, ink, 0.05), (*_ACROSS, *_AWAY), corner(0, 1, 0)),
        face(side, mix(body, ink, 0.14), (*_AWAY, *_UP), corner(1, 0, 0)),
        face(front, body, (*_ACROSS, *_UP), corner(0, 0, 0)),
    )
    return Drawing(size * 1.32, size * 1.39, nodes)


def _pawns(count: int, theme: Theme) -> Drawing:
    """One for each player, for a game that has neither dice nor cards."""
    colors, placed = theme.colors, []
    tints = (colors.accent, WHITE, colors.primary, mix(colors.accent, WHITE, 0.5))
    for place in range(count):
        tint, lean = WHITE if theme.low_ink else tints[place], (place - (count - 1) / 2) * 9
        parts = (Path(_PAWN, 32, 6, tint, theme.deep, 3, True), disc(32, 90, 20, tint, theme.deep, 3))
        pawn = Drawing(64, 112, (*parts, disc(25, 97, 4.5, mix(tint, WHITE, 0.6))))
        placed.append((pawn, -lean, lean * 7.6, (cos(radians(lean)) - 1) * 300, 0.0))
    return _gathered(placed)


def _gathered(placed: Sequence[tuple[Drawing, float, float, float, float]], slack: float = 1) -> Drawing:
    """Each drawing is lifted above a point and turned about it: its angle, the point's x and y, and the lift.

    `slack` is the share of a drawing that counts as its size, for one with empty corners.
    """
    nodes, areas = [], []
    for drawing, angle, x, y, lift in placed:
        turn, wide, tall = rotation(angle, x, y), drawing.width * slack, drawing.height * slack
        nodes.append(Group((drawing.at(-drawing.width / 2, lift),), turn))
        areas.append(transformed_area((-wide / 2, lift + (drawing.height - tall) / 2, wide, tall), turn))
    left, bottom = min(area[0] for area in areas), min(area[1] for area in areas)
    right, top = max(area[0] + area[2] for area in areas), max(area[1] + area[3] for area in areas)
    return Drawing(right - left, top - bottom, (Group(tuple(nodes), scaling(1, -left, -bottom)),))
