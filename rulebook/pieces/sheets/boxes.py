"""Draws a section's boxes, with what is printed and written in them."""

from collections.abc import Iterator
from math import cos, dist, radians, sin

from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import BLACK, LEAST_CONTRAST, WHITE, contrast, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import Point
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import arrow, disc, line, polygon, rectangle
from rulebook.pieces.boards import signs
from rulebook.pieces.boards.grounds.ground import watermark
from rulebook.pieces.mark_drawings import HIGHLIGHTER
from rulebook.pieces.marks import Mark
from rulebook.pieces.sheets import pen
from rulebook.pieces.sheets.sections import HEXAGON, ROUND, SQUARE, Bonus, SheetSection, SheetSpot
from rulebook.source.score_sheet import CIRCLE, CROSS, SHADE, WRITE
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

_HEX_CORNERS = [(cos(radians(30 + 60 * corner)) * 1.155, sin(radians(30 + 60 * corner)) * 1.155) for corner in range(6)]


def legible(color: str) -> str:
    """Darkened until it can be read on a tint of itself."""
    while contrast(color, WHITE) < LEAST_CONTRAST * 1.2:
        color = mix(color, BLACK, 0.1)
    return color


def writable(color: str, theme: Theme) -> str:
    """Paled until a pen shows on it."""
    color = mix(color, WHITE, 0.6) if theme.low_ink else color
    while contrast(color, pen.BLUE) < 6:
        color = mix(color, WHITE, 0.2)
    return color


def icon(art: Art, size: float) -> Drawing:
    drawing = fit(art_drawing(art), size, size)
    return Drawing(size, size, (drawing.at((size - drawing.width) / 2, (size - drawing.height) / 2),))


def least_pitch(section: SheetSection, theme: Theme) -> float:
    """At which its labels fit their boxes, and leave room for the pen."""
    widest = max((text_width(cell.label, theme.fonts.bold, SMALLEST_TYPE) for cell in section.cells), default=0)
    if not widest:
        return 14
    return max(17.5, (widest + 4) / 0.88) * (1 if section.shape == SQUARE else 1.22)


class BoxPainter:
    """`pitch` is the distance between neighbours."""

    def __init__(self, section: SheetSection, pitch: float, theme: Theme) -> None:
        self._section, self._pitch, self._theme = section, pitch, theme
        self._ink = legible(section.color or theme.colors.primary)
        self._half = pitch * (0.47 if section.shape == HEXAGON else 0.41 if section.joins else 0.44)
        self._weight = min(max(pitch * 0.036, 0.65), 1.1)
        self._type = max(pitch * 0.31, SMALLEST_TYPE)

    def drawing(self) -> Drawing:
        section, pitch = self._section, self._pitch
        points = [self._place(cell.at) for cell in section.cells]
        tall = self._half * (1.155 if section.shape == HEXAGON else 1)
        extents = [(x - self._half, y - tall, x + self._half, y + tall) for x, y in points]
        nodes: list[Node] = [line([*map(self._place, ends)], self._ink, pitch * 0.13) for ends in section.joins]
        for hand, cell in sorted(enumerate(section.cells), key=lambda pair: bool(pair[1].mark)):  # a frame overlaps
            nodes += self._cell(cell, hand + len(section.name) * 7)
        nodes += map(self._link, section.links)
        for text, at in section.coordinates:
            (x, y), font = self._place(at), self._theme.fonts.bold
            nodes.append(centred_text(x, y, text, font, self._type, self._theme.colors.quiet))
            reach = text_width(text, font, self._type) / 2
            extents.append((x - reach, y - self._type * 0.4, x + reach, y + self._type * 0.4))
        for hand, bonus in enumerate(section.bonuses, len(section.name)):
            radius = max(pitch * 0.36, text_width(bonus.text, self._theme.fonts.numerals, SMALLEST_TYPE) / 2 + 1.8)
            end = max(x for x, _ in points) + self._half
            x, y = end + pitch * 0.22 + radius, -bonus.level * pitch
            nodes = [line([(end, y), (x, y)], self._ink, self._weight), *nodes, *self._bonus(bonus, x, radius, hand)]
            extents.append((x, y, x + radius + pitch * 0.1, y))
        lefts, bottoms, rights, tops = zip(*extents, strict=True)
        left, bottom = min(lefts), min(bottoms)
        return Drawing(max(rights) - left, max(tops) - bottom, (Drawing(0, 0, tuple(nodes)).at(-left, -bottom),))

    def _place(self, at: Point) -> Point:
        return at[0] * self._pitch, -at[1] * self._pitch

    def _shape(self, at: Point, half: float, fill: str, stroke: str | None = None) -> Node:
        x, y = at
        if self._section.shape == HEXAGON:
            return polygon(
                [(x + across * half, y + up * half) for across, up in _HEX_CORNERS], fill, stroke, self._weight
            )
        radius = half if self._section.shape == ROUND else half - self._half + self._pitch * 0.11
        return rectangle((x - half, y - half, 2 * half, 2 * half), radius, fill, stroke, self._weight)

    def _cell(self, cell: SheetSpot, hand: int) -> Iterator[Node]:
        at, half, colors = self._place(cell.at), self._half, self._theme.colors
        band = max(self._pitch * 0.1, 2.2)
        if Mark.NOTED in cell.mark:
            yield self._shape(at, half + band * 1.2, HIGHLIGHTER)
        if Mark.NEW in cell.mark:
            yield self._shape(at, half + band + 0.55, colors.ink)
            yield self._shape(at, half + band, colors.highlight)
        fill = writable(cell.color or WHITE, self._theme)
        is_bare = self._section.is_circled and cell.art and not cell.label  # a box would crowd the loop round an icon
        if cell.mark or cell.color or not is_bare:
            yield self._shape(at, half, fill, None if is_bare else self._ink)
        if cell.emblem:
            yield watermark((at[0] - half * 0.62, at[1] - half * 0.36), cell.emblem, half * 0.2, fill, self._theme)
        yield from self._printed(cell, at, self._ink if contrast(self._ink, fill) >= LEAST_CONTRAST else colors.ink)
        yield from self._written(cell, at, hand)

    def _printed(self, cell: SheetSpot, at: Point, ink: str) -> Iterator[Node]:
        (x, y), half, font, section = at, self._half, self._theme.fonts.bold, self._section
        if cell.art and section.is_circled and not cell.label:
            art = icon(cell.art, half * (1.15 if cell.pen else 1.6))
            yield art.at(x - art.width / 2, y - art.height / 2)
        elif cell.art:  # in the corner that the label leaves free
            inset = 0.92 if section.shape == SQUARE else 0.72
            left = x + half * (inset - 0.75) if cell.label or section.shape == SQUARE else x - half * 0.375
            yield icon(cell.art, half * 0.75).at(left, y + half * (0.92 - 0.75))
        if not cell.label:
            return
        size = size_to_fit(cell.label, font, self._pitch * 0.42 if section.is_circled else self._type, half * 1.5)
        if section.is_circled:
            yield centred_text(x, y, cell.label, font, size, ink)
        elif section.shape == SQUARE:
            inset = self._pitch * 0.085
            yield text_at(x - half + inset, y + half - inset - size * CAP_HEIGHT, cell.label, font, size, ink)
        else:
            yield centred_text(
                x,
                y + half * (0.7 if section.shape == ROUND else 0.8) - size * CAP_HEIGHT / 2,
                cell.label,
                font,
                size,
                ink,
            )

    def _written(self, cell: SheetSpot, at: Point, hand: int) -> Iterator[Node]:
        (x, y), half, section = at, self._half, self._section
        size = half * 1.2
        if (cell.label or cell.art) and not section.is_circled:  # it keeps clear of what is printed
            size = min(half * 1.84 - self._type * CAP_HEIGHT - self._pitch * 0.13, half * 1.05)
            size *= 1 if section.shape == SQUARE else 0.82
            x += half * (0.24 if cell.label else -0.2) * (section.shape == SQUARE)
            y += size / 2 - half * (0.76 if section.shape == SQUARE else 0.7)
        if cell.pen == CROSS:
            yield pen.cross(x, y, size, hand)
        elif cell.pen == CIRCLE:
            yield pen.loop(*at, half * (0.78 if cell.label else 0.96), hand)
        elif cell.pen == SHADE:
            yield pen.scribble(x, y, size * 1.1, hand)
        elif cell.pen == WRITE:
            yield pen.writing(x, y, cell.entry, size, (half - abs(x - at[0])) * 1.75, self._theme, hand)
        if Mark.ILLEGAL in cell.mark:
            yield Drawing(0, 0, (signs.cross(size * 1.15, self._theme),)).at(x, y)

    def _link(self, ends: tuple[Point, Point]) -> Node:
        (x, y), (to_x, to_y) = start, end = self._place(ends[0]), self._place(ends[1])
        share = self._half * 0.8 / dist(start, end)
        across, up = (to_x - x) * share, (to_y - y) * share
        return arrow((x + across, y + up), (to_x - across, to_y - up), self._theme.colors.accent, self._weight * 1.5)

    def _bonus(self, bonus: Bonus, x: float, radius: float, hand: int) -> Iterator[Node]:
        theme, y = self._theme, -bonus.level * self._pitch
        fill, ink = (WHITE, self._ink) if theme.low_ink else (self._ink, WHITE)
        if bonus.mark:
            yield disc(x, y, radius * 1.3, theme.colors.highlight)
        yield disc(x, y, radius, fill, self._ink, self._weight)
        size = size_to_fit(bonus.text, theme.fonts.numerals, self._pitch * 0.42, radius * 1.5)
        yield centred_text(x, y, bonus.text, theme.fonts.numerals, size, ink)
        if bonus.is_earned:
            yield pen.loop(x, y, radius * 1.32, hand)
