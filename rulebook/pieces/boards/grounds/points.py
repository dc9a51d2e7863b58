"""Points and lines, on wood or over the game's own art. Any board whose spaces are put in place by hand is drawn so."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, pairwise
from math import cos, dist, hypot, radians, sin
from typing import ClassVar

from rulebook.core.memory import remembered
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import Area, Point
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import clipped, disc, line, rectangle
from rulebook.pieces.boards.grounds.ground import CREAM, MAPLE, WALNUT, Ground, watermark
from rulebook.pieces.boards.looks import BoardLook
from rulebook.source.boards.model import Space, SpaceName
from rulebook.source.theme import Theme
from rulebook.type.shaping import text_width

_FEWEST_ACROSS, _MOST_ACROSS = 8, 22  # pitches, on a board that is laid out by hand


class PointsGround(Ground):
    pitches: ClassVar[tuple[float, float]] = (21, 30)
    piece_share: ClassVar[float] = 0.74
    line_share: ClassVar[float] = 0.06
    has_dots: ClassVar[bool] = True

    @classmethod
    def places(cls, look: BoardLook) -> dict[SpaceName, Point]:
        if not look.is_placed:
            return super().places(look)
        across, down = _units(look)
        return {space.name: (space.x * across, space.y * down) for space in look.model.spaces}

    @classmethod
    def widest_word(cls, look: BoardLook, theme: Theme) -> float:
        return 0  # its labels stand beside their points

    @property
    def _margin(self) -> float:
        return self.pitch * 0.62

    @cached_property
    def area(self) -> Area:
        if self.look.art:
            width, height = (100 * unit * self.pitch for unit in _units(self.look))
            return 0, -height, width, height
        margin = self._margin
        wide = margin + self.type_size * 0.9 if self.has_coordinates and not self.is_cropped else margin
        x, y, width, height = self.around(wide, wide, margin, margin)
        xs, ys = [x, x + width], [y, y + height]
        for text, (across, up) in self._labels:
            half = self._half_width(text) + 4
            xs += [across - half, across + half]
            ys += [up - self.type_size, up + self.type_size]
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    def nodes(self) -> Iterator[Node]:
        wood, pitch = WHITE if self.theme.low_ink else self.look.color or MAPLE, self.pitch
        ink = mix(self.theme.ink_on(wood), WALNUT, 0.9 if self.theme.ink_on(wood) != WHITE else 0)
        if self.look.art:
            yield clipped(fit(art_drawing(self.look.art), *self.area[2:]).nodes, self.area, self.rounding)
            yield rectangle(self.area, self.rounding, None, self.theme.colors.quiet, 0.6)
        else:
            yield from self.slab(wood, has_grain=True)
        if not self.look.art or self.model.runs:
            joins = [[self.centres[one], self.centres[other]] for one, other in self._joins]
            yield from (line(join, WHITE, pitch * 0.12) for join in joins if self.look.art)
            yield from (line(join, ink, pitch * self.line_share) for join in joins)
            yield from self.links()
        for space in self.model.spaces:
            yield from self._point(space, ink)
        for text, point in self._labels:
            yield self.lettering(
                point, text, self.theme.colors.ink if self.look.art else ink, WHITE if self.look.art else wood
            )

    def _point(self, space: Space, ink: str) -> Iterator[Node]:
        look, centre = self.look.of_space[space.name], self.centres[space.name]
        if look.color or look.art or self._is_numbered(space):
            fill = self.tint(look.color or CREAM)
            yield disc(*centre, self.pitch * 0.42, fill, ink, self.weight * 1.3)
            if look.art:
                art = fit(art_drawing(look.art), self.pitch * 0.6, self.pitch * 0.6)
                yield art.at(centre[0] - art.width / 2, centre[1] - art.height / 2)
            elif self._is_numbered(space) and space in self.shown and not self.is_bare:
                yield self.lettering(centre, str(space.name), self.theme.ink_on(fill))
            elif look.emblem:
                yield watermark(centre, look.emblem, self.pitch * 0.17, fill, self.theme)
        elif self.has_dots and (self.model.runs or not self.look.art):
            yield disc(*centre, self.pitch * 0.125, ink, WHITE if self.look.art else None, self.weight)

    def _is_numbered(self, space: Space) -> bool:
        return type(space.name) is int and not self.look.art

    @cached_property
    def _joins(self) -> list[tuple[SpaceName, SpaceName]]:
        if self.model.runs:
            return [pair for run in self.model.runs for pair in pairwise(run)]
        places = self.model.places
        return [
            (one, other) for one, near in self.model.neighbours.items() for other in near if places[one] < places[other]
        ]

    def _half_width(self, text: str) -> float:
        return text_width(text, self.theme.fonts.bold, self.type_size) / 2

    @cached_property
    def _labels(self) -> list[tuple[str, Point]]:
        """A point that no coordinates lead to is named, unless the game's art is there to do that."""
        labels: list[tuple[str, Point]] = []
        for space in () if self.is_bare else self.shown:
            needs_a_name = not (self.has_coordinates or self.look.art or self._is_numbered(space))
            if text := self.look.of_space[space.name].label or (str(space.name) if needs_a_name else ""):
                labels.append((text, self._clear_place(space.name, text, [point for _, point in labels])))
        return labels

    def _clear_place(self, name: SpaceName, text: str, taken: list[Point]) -> Point:
        """Beside its point and away from its lines; below it, where that is as good."""
        (x, y), gap, half = self.centres[name], self.piece_size * 0.7, self._half_width(text)
        others = [self.centres[other] for other in self.model.neighbours[name]]
        ways = [(a - x, b - y) for a, b in (*others, *(near for near in taken if dist(near, (x, y)) < 2 * self.pitch))]

        def crowding(angle: int) -> float:
            across, up = cos(radians(angle)), sin(radians(angle))
            is_off_the_art = bool(self.look.art) and not half < place(angle)[0] < self.area[2] - half
            return is_off_the_art + max([0.45, *((a * across + b * up) / (hypot(a, b) or 1) for a, b in ways)])

        def place(angle: int) -> Point:
            across, up = cos(radians(angle)), sin(radians(angle))
            return x + round(across) * half + across * gap, y + up * gap + round(up) * self.type_size * 0.5

        return place(min((270, 90, 0, 180, 315, 225, 45, 135), key=crowding))

    def coordinates(self) -> Iterator[Node]:
        columns, rows = self.columns_and_rows()
        wood = WHITE if self.is_cropped or self.theme.low_ink else self.look.color or MAPLE
        reach = self._margin + self.type_size * (0.85 if self.is_cropped else 0.2)
        color, level, side = self.theme.ink_on(wood), min(rows.values()) - reach, min(columns.values()) - reach
        yield from (self.lettering((x, level), text, color) for text, x in sorted(columns.items()))
        yield from (self.lettering((side, y), text, color) for text, y in rows.items())


class CrossingsGround(PointsGround):
    """A grid whose pieces stand where its lines cross."""

    pitches: ClassVar[tuple[float, float]] = (15.5, 26)
    piece_share: ClassVar[float] = 0.88
    line_share: ClassVar[float] = 0.04
    has_dots: ClassVar[bool] = False

    @cached_property
    def _joins(self) -> list[tuple[SpaceName, SpaceName]]:
        return [step for way in ("right", "down") for step in self.model.steps[way].items()]


@remembered
def _units(look: BoardLook) -> tuple[float, float]:
    """What one unit of `at` is in pitches, across and down. A pitch is the distance between the nearest spaces."""
    art = art_drawing(look.art) if look.art else None
    tall = art.height / art.width if art else 1
    points = [(space.x, space.y * tall) for space in look.model.spaces]
    extent = 100 * max(tall, 1) if art else max(max(axis) - min(axis) for axis in zip(*points, strict=True)) or 1
    nearest = min((dist(*pair) for pair in combinations(points, 2)), default=extent)
    pitch = min(max(nearest, extent / _MOST_ACROSS), extent / _FEWEST_ACROSS)
    return 1 / pitch, tall / pitch
