"""What a theme paints on a cover: its background, and the game's pieces on show."""

from collections.abc import Sequence
from math import atan, cos, degrees, radians, sin

from msgspec.structs import replace

from rulebook.document.scenes import Card, Die
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Canvas, Point, begin_inside, disc, end, polygon, rounded, saved
from rulebook.figures.cards import card_figure, has_room_for_names
from rulebook.figures.dice import die_figure
from rulebook.figures.figure import Figure, mix
from rulebook.source.theme import Theme

_TILTS = (12, -9, 17, -14, 7, -18)


def paint_backdrop(canvas: Canvas, theme: Theme, width: float, height: float, slim: bool, bleed: float = 0) -> None:
    """Fills the box from the origin. A slim one keeps its ornament to the edge. `bleed` will be cut off the top."""
    begin_inside(canvas, (0, 0, width, height))
    if not theme.low_ink:
        rounded(canvas, (0, 0, width, height), 0, theme.colors.primary)
    {"bunting": _bunting, "lanes": _lanes, "baize": _baize}[theme.ornament](canvas, theme, width, height - bleed, slim)
    end(canvas)


def _bunting(canvas: Canvas, theme: Theme, width: float, height: float, slim: bool) -> None:
    colors = theme.colors
    for ring, radius in enumerate(() if theme.low_ink else (0.66, 0.52, 0.38), 1):
        disc(
            canvas, width / 2, height * (-1 if slim else 0.42), width * radius, mix(colors.primary, WHITE, 0.035 * ring)
        )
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
        with saved(canvas):
            canvas.translate(x, cord(x))
            canvas.rotate(degrees(atan(cord(x + 0.5) - cord(x - 0.5))))
            fill, edge = (WHITE, colors.primary) if theme.low_ink else (tints[flag % 3], None)
            polygon(canvas, [(-size / 2, 0), (size / 2, 0), (0, -size * 1.15)], fill, edge, size / 30)
    polygon(
        canvas, [(x, cord(x)) for x in (width * step / 120 for step in range(121))], None, theme.on_primary, size / 30
    )


def _lanes(canvas: Canvas, theme: Theme, width: float, height: float, slim: bool) -> None:
    colors = theme.colors
    if theme.low_ink:
        for line in (14, 18):
            polygon(canvas, [(0, line), (width, line)], None, colors.primary, 0.8)
        return
    for lane in range(7, 0, -1):
        radius = 95 + lane * (34 if slim else 46)
        disc(canvas, width + 40, -50, radius + 1, mix(colors.primary, WHITE, 0.17))
        disc(canvas, width + 40, -50, radius, mix(colors.primary, colors.accent, 0.52 - lane * 0.065))
    square = width / (102 if slim else 68)
    for row in range(2):
        for column in range(round(width / square)):
            rounded(
                canvas, (column * square, row * square, square, square), 0, colors.ink if (row + column) % 2 else WHITE
            )
    rounded(canvas, (0, 2 * square, width, square / 2.5), 0, colors.highlight)


def _baize(canvas: Canvas, theme: Theme, width: float, height: float, slim: bool) -> None:
    """A card table's cloth, with a row of diamonds along its foot."""
    colors, size = theme.colors, width / 68
    for column in range(0 if theme.low_ink else 18):
        for row in range(int(height / size / 5.6) + 2):
            centre = (column * size * 4, row * size * 5.6)
            polygon(canvas, _diamond(*centre, size * 2, size * 2.8), mix(colors.primary, WHITE, 0.045))
    middle = 9 if slim else 15
    if not theme.low_ink:
        rounded(canvas, (0, 0, width, middle * 2), 0, mix(colors.primary, colors.ink, 0.5))
    polygon(canvas, [(0, middle * 2), (width, middle * 2)], None, colors.highlight, 1.2)
    for step in range(35):
        reach = middle * (0.26 if step % 2 else 0.45)
        polygon(canvas, _diamond(step * size * 2, middle, reach * 0.72, reach), colors.highlight)


def _diamond(x: float, y: float, across: float, up: float) -> list[Point]:
    return [(x - across, y), (x, y + up), (x + across, y), (x, y - up)]


def card_fan(cards: Sequence[Card], theme: Theme, room: float, largest: float) -> Figure:
    width = min(largest, room / (len(cards) * 0.93 + 0.45))
    named = has_room_for_names(list(cards), width, theme)
    figures = [card_figure(card, width, theme, named) for card in cards]
    turn = min(7, 36 / len(cards))
    radius = width * 0.88 / radians(turn)
    angles = [(place - (len(cards) - 1) / 2) * turn for place in range(len(cards))]
    drop = radius * (1 - cos(radians(angles[0]))) + width / 2 * abs(sin(radians(angles[0])))

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for figure, angle in zip(figures, angles, strict=True):
            with saved(canvas):
                canvas.translate(x + room / 2, y + drop - radius)
                canvas.rotate(-angle)
                figure.paint(canvas, -width / 2, radius)

    return Figure(room, figures[0].height + drop, paint)


def tumbling_dice(dice: Sequence[Die], theme: Theme, room: float, largest: float) -> Figure:
    size = min(largest, room / len(dice) / 1.42)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for place, die in enumerate(dice):
            solid = place % 2 == 1 and not (die.color or die.art)
            figure = die_figure(
                replace(die, marked=solid),
                size,
                theme,
                rim=WHITE if (solid or die.color) and not theme.low_ink else None,
            )
            with saved(canvas):
                canvas.translate(
                    x + room / 2 + (place - (len(dice) - 1) / 2) * size * 1.42, y + size * (0.62 + place % 2 * 0.2)
                )
                canvas.rotate(_TILTS[place % len(_TILTS)])
                figure.paint(canvas, -figure.width / 2, -size / 2)

    return Figure(room, size * 1.44, paint)
