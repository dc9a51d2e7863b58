"""A rhombus or a hexagon of hexes. An edge that belongs to a player has their colour and their emblem."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from math import cos, radians, sin, sqrt
from typing import ClassVar

from rulebook.core.records import Record
from rulebook.drawing.color import BLACK, WHITE, contrast, mix
from rulebook.drawing.geometry import Area, Point
from rulebook.drawing.nodes import Group, Node, Outline, Path
from rulebook.drawing.shapes import polygon
from rulebook.pieces.boards.board_piece import BoardPiece, emblem_at
from rulebook.pieces.boards.grounds.ground import CREAM, MAPLE, WALNUT, Ground
from rulebook.pieces.boards.signs import hexagon
from rulebook.source.boards.model import SpaceName

_TIP, _BAND = 1 / sqrt(3), 0.86  # from a cell's centre to its corner, and to the board's rim


class _Side(Record):
    outwards: Point
    reach: float  # of its cells' centres, in that direction
    cells: tuple[SpaceName, ...]
    owner: BoardPiece | None


class HexesGround(Ground):
    pitches: ClassVar[tuple[float, float]] = (22, 26)
    piece_share: ClassVar[float] = 0.72
    shear: ClassVar[float] = _TIP

    @cached_property
    def _sides(self) -> list[_Side]:
        """Anticlockwise. The sharp corners of a rhombus are no sides."""
        is_hexagon = (self.model.keys.hexes or self.model.id).value.isdigit()
        sides = []
        for angle in range(30, 360, 60) if is_hexagon else (30, 90, 210, 270):
            across, up = cos(radians(angle)), sin(radians(angle))
            reaches = {name: x * across + y * up for name, (x, y) in self.centres.items()}
            reach = max(reaches.values())
            cells = tuple(name for name, own in reaches.items() if own > reach - self.pitch * 0.01)
            sides.append(_Side((across, up), reach, cells, self._owner(cells)))
        return sides

    def _owner(self, cells: tuple[SpaceName, ...]) -> BoardPiece | None:
        """The one player whose regions have the side, with or without its corners."""
        inner, seats = set(cells[1:-1] if len(cells) > 3 else cells), self.look.seats
        parts = (item for region in self.model.regions for item in enumerate(region.by_seat))
        owners = {seat for seat, spaces in parts if inner.issubset(spaces) and seat < len(seats)}
        return seats[owners.pop()] if len(owners) == 1 else None

    def _corners(self, margin: float) -> list[Point]:
        """The one at which each side ends."""
        corners = []
        for one, other in pairwise([*self._sides, self._sides[0]]):
            (a, b), (c, d) = one.outwards, other.outwards
            near, far = one.reach + margin * self.pitch, other.reach + margin * self.pitch
            corners.append(((near * d - far * b) / (a * d - b * c), (a * far - c * near) / (a * d - b * c)))
        return corners

    @cached_property
    def _rim(self) -> Outline:
        corners, segments = self._corners(_BAND), list[tuple[str, tuple[float, ...]]]()
        for place, corner in enumerate(corners):
            before, after = (self._towards(corner, corners[(place + step) % len(corners)]) for step in (-1, 1))
            handles = (((2 * corner[0] + x) / 3, (2 * corner[1] + y) / 3) for x, y in (before, after))
            segments += [("L" if place else "M", before), ("C", (*next(handles), *next(handles), *after))]
        return Outline((*segments, ("Z", ())))

    def _towards(self, corner: Point, other: Point) -> Point:
        across, up = other[0] - corner[0], other[1] - corner[1]
        share = min(self.pitch * 0.8 / sqrt(across**2 + up**2), 0.5)
        return corner[0] + across * share, corner[1] + up * share

    @property
    def silhouette(self) -> Path:
        return Path(self._rim)

    @property
    def area(self) -> Area:
        side = self.pitch * (1.06 if len(self._sides) == 4 else 0.92)
        return self.around(side, self.pitch * _BAND, side, self.pitch * _BAND)

    def nodes(self) -> Iterator[Node]:
        theme, pitch = self.theme, self.pitch
        has_pale_pieces = any(contrast(piece.color, CREAM) < 1.3 for piece in self.look.seats)
        field = self.look.color or (mix(MAPLE, CREAM, 0.15) if has_pale_pieces else CREAM)
        frame, field = (WHITE, WHITE) if theme.low_ink else (mix(WALNUT, "#B07A45", 0.5), field)
        if not theme.low_ink:
            yield Path(self._rim, 0, -pitch * 0.08, mix(frame, BLACK, 0.55))
        yield Path(self._rim, fill=frame)
        yield Group(tuple(self._edges()), clip=self._rim)
        yield Path(self._rim, 0, 0, None, theme.colors.ink, self.weight * 1.1)
        cell, seam = hexagon(_TIP * pitch), theme.colors.quiet if theme.low_ink else mix(field, WALNUT, 0.6)
        colors = {name: self.tint(look.color) if look.color else field for name, look in self.look.of_space.items()}
        yield from (Path(cell, *centre, colors[name], seam, self.weight, True) for name, centre in self.centres.items())
        yield from self.links()
        for space in self.shown:
            yield from self.printed_on(space, colors[space.name], pitch * 0.88)

    def _edges(self) -> Iterator[Node]:
        inner, outer = self._corners(0), self._corners(_BAND * 1.1)
        for place, side in enumerate(self._sides):
            if owner := side.owner:
                color = self.tint(owner.color)
                yield polygon([inner[place - 1], outer[place - 1], outer[place], inner[place]], color)
                for (x, y), (next_x, next_y) in pairwise(self.centres[cell] for cell in side.cells):
                    across, up = (share * self.pitch * 0.62 for share in side.outwards)
                    notch = ((x + next_x) / 2 + across, (y + next_y) / 2 + up)
                    yield emblem_at(*notch, owner.emblem, self.pitch * 0.145, self.theme.ink_on(color))

    def chain_points(self, spaces: tuple[SpaceName, ...]) -> list[Point]:
        """A chain between two of one player's edges runs out on to them."""
        points, owned = super().chain_points(spaces), [side for side in self._sides if side.owner]
        for first, last in ((one, other) for one in owned for other in owned if one is not other):
            if first.owner is last.owner and spaces[0] in first.cells and spaces[-1] in last.cells:
                ends = zip((points[0], points[-1]), (first.outwards, last.outwards), strict=True)
                start, end = ((x + a * self.pitch * 0.66, y + b * self.pitch * 0.66) for (x, y), (a, b) in ends)
                return [start, *points, end]
        return points

    def coordinates(self) -> Iterator[Node]:
        """Each carries on the line of its cells. On a hexagon the two would meet, so its numbers go on the right."""
        ink, reach = (
            self.theme.colors.ink,
            self.pitch * _BAND + self.type_size * (0.66 if len(self._sides) == 4 else 0.8),
        )
        side = 1 if len(self._sides) == 6 else -1
        tops = {space.column: self.centres[space.name] for space in reversed(self.shown)}
        ends = {space.row: self.centres[space.name] for space in self.shown[::side]}
        yield from (self.lettering((x - reach * _TIP, y + reach), text, ink) for text, (x, y) in sorted(tops.items()))
        for row, (x, y) in sorted(ends.items()):
            aside = reach * 2 * _TIP + self.type_size * 0.2 * (len(str(row)) - 1)
            yield self.lettering((x + side * aside, y), str(row), ink)
