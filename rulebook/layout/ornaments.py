"""What a theme draws on a cover: its background, and the game's pieces on show."""

from collections.abc import Iterator, Sequence
from math import atan, cos, degrees, radians, sin

from msgspec.structs import replace

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.geometry import Point, rotation
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import clipped, disc, line, polygon, rectangle
from rulebook.pieces.cards.card import Card, has_room_for_names
from rulebook.pieces.dice.die import Die
from rulebook.source.theme import Theme

_TILTS = (12, -9, 17, -14, 7, -18)


def cover_backdrop(theme: Theme, width: float, height: float, slim: bool, bleed: float = 0) -> Node:
    """Fills the box from the origin. A slim one keeps its ornament to the edge. `bleed` will be cut off the top."""
    ground = [] if theme.low_ink else [rectangle((0, 0, width, height), 0, theme.colors.primary)]
    ornament = {"bunting": _bunting, "stripes": _lanes, "fan": _baize}[theme.ornament]
    return clipped([*ground, *ornament(theme, width, height - bleed, slim)], (0, 0, width, height))


def _bunting(theme: Theme, width: float, height: float, slim: bool) -> Iterator[Node]:
    colors = theme.colors
    for ring, radius in enumerate(() if theme.low_ink else (0.66, 0.52, 0.38), 1):
        yield disc(width / 2, height * (-1 if slim else 0.42), width * radius, mix(colors.primary, WHITE, 0.035 * ring))
    swags, size, sag = (4, 12.0, 7.0) if slim else (2, 30, 30) if height > width else (3, 19, 14)
    shrink = min(width / 612, 1)
    size, sag = size * shrink, sag * shrink
    span, flags = width / swags, round(width / swags / size / 1.3)
    tints = (colors.highlight, mix(mix(colors.accent, colors.highlight, 0.22), WHITE, 0.2), colors.panel)

    def cord(x: float) -> float:
        along = x % span / span
        return height - size * 0.3 - 4 * sag * along * (1 - along)

    for flag in range(swags * flags):
        x = (flag + 0.5) * span / flags
        fill, edge = (WHITE, colors.primary) if theme.low_ink else (tints[flag % 3], None)
        pennant = polygon([(-size / 2, 0), (size / 2, 0), (0, -size * 1.15)], fill, edge, size / 30)
        yield Group((pennant,), rotation(degrees(atan(cord(x + 0.5) - cord(x - 0.5))), x, cord(x)))
    yield line([(x, cord(x)) for x in (width * step / 120 for step in range(121))], theme.on_primary, size / 30)


def _lanes(theme: Theme, width: float, height: float, slim: bool) -> Iterator[Node]:
    colors = theme.colors
    if theme.low_ink:
        yield from (line([(0, y), (width, y)], colors.primary, 0.8) for y in (14, 18))
        return
    for lane in range(7, 0, -1):
        radius = 95 + lane * (34 if slim else 46)
        yield disc(width + 40, -50, radius + 1, mix(colors.primary, WHITE, 0.17))
        yield disc(width + 40, -50, radius, mix(colors.primary, colors.accent, 0.52 - lane * 0.065))
    square = width / (102 if slim else 68)
    for row in range(2):
        for column in range(round(width / square)):
            yield rectangle(
                (column * square, row * square, square, square), 0, colors.ink if (row + column) % 2 else WHITE
            )
    yield rectangle((0, 2 * square, width, square / 2.5), 0, colors.highlight)


def _baize(theme: Theme, width: float, height: float, slim: bool) -> Iterator[Node]:
    """A card table's cloth, with a row of diamonds along its foot."""
    colors, size, middle = theme.colors, width / 68, 9 if slim else 15
    if not theme.low_ink:
        weave = mix(colors.primary, WHITE, 0.045)
        for column in range(18):
            for row in range(int(height / size / 5.6) + 2):
                yield polygon(_diamond(column * size * 4, row * size * 5.6, size * 2, size * 2.8), weave)
        yield rectangle((0, 0, width, middle * 2), 0, mix(colors.primary, colors.ink, 0.5))
    yield line([(0, middle * 2), (width, middle * 2)], colors.highlight, 1.2)
    for step in range(35):
        reach = middle * (0.26 if step % 2 else 0.45)
        yield polygon(_diamond(step * size * 2, middle, reach * 0.72, reach), colors.highlight)


def _diamond(x: float, y: float, across: float, up: float) -> list[Point]:
    return [(x - across, y), (x, y + up), (x + across, y), (x, y - up)]


def card_fan(cards: Sequence[Card], theme: Theme, room: float, largest: float) -> Drawing:
    width = min(largest, room / (len(cards) * 0.93 + 0.45))
    named = has_room_for_names(cards, width, theme)
    drawings = [card.draw(width, theme, named) for card in cards]
    turn = min(7, 36 / len(cards))
    radius = width * 0.88 / radians(turn)
    angles = [(place - (len(cards) - 1) / 2) * turn for place in range(len(cards))]
    drop = radius * (1 - cos(radians(angles[0]))) + width / 2 * abs(sin(radians(angles[0])))
    fanned = (
        Group((drawing.at(-width / 2, radius),), rotation(-angle, room / 2, drop - radius))
        for drawing, angle in zip(drawings, angles, strict=True)
    )
    return Drawing(room, drawings[0].height + drop, tuple(fanned))


def tumbling_dice(dice: Sequence[Die], theme: Theme, room: float, largest: float) -> Drawing:
    size, nodes = min(largest, room / len(dice) / 1.42), []
    for place, die in enumerate(dice):
        solid = place % 2 == 1 and not (die.color or die.art)
        rim = WHITE if (solid or die.color) and not theme.low_ink else None
        drawing = replace(die, marked=solid).draw(size, theme, rim=rim)
        x, y = room / 2 + (place - (len(dice) - 1) / 2) * size * 1.42, size * (0.62 + place % 2 * 0.2)
        nodes.append(Group((drawing.at(-drawing.width / 2, -size / 2),), rotation(_TILTS[place % len(_TILTS)], x, y)))
    return Drawing(room, size * 1.44, tuple(nodes))
