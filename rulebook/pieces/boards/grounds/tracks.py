"""A track: a line, a loop or winding rows. A link that leads on is a ladder, and one that leads back is a snake."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, pi, sin, sqrt
from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.color import BLACK, WHITE, mix
from rulebook.drawing.geometry import Area, Point
from rulebook.drawing.nodes import Group, Node, Path
from rulebook.drawing.shapes import disc, line, polygon, rectangle
from rulebook.pieces.boards.grounds.ground import CREAM, MAPLE, WALNUT, Ground
from rulebook.pieces.boards.looks import BoardLook
from rulebook.source.boards.model import FORWARD, SpaceName
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

_LONGEST_LINE, _LONGEST_NAMED_LINE = 12, 8
_SNAKES = ("#4E9A55", "#D2673F", "#8A6BB8")
_LEAST_FOR_A_NAME = 29  # so that a pawn has room beneath it


class TrackGround(Ground):
    pitches: ClassVar[tuple[float, float]] = (23, 27)
    piece_share: ClassVar[float] = 0.58
    least_for_lettering: ClassVar[float] = 15
    type_share: ClassVar[float] = 0.27

    @classmethod
    def places(cls, look: BoardLook) -> dict[SpaceName, Point]:
        """A line that is too long for a page winds down it."""
        model, count = look.model, len(look.model.spaces)
        longest = _LONGEST_LINE if type(model.spaces[0].name) is int else _LONGEST_NAMED_LINE
        if model.keys.loop or model.keys.winding or count <= longest:
            return super().places(look)
        width = max(ceil(count / ceil(count / min(longest, 10))), ceil(sqrt(count)))
        rows = ((space.name, *divmod(place, width)) for place, space in enumerate(model.spaces))
        return {name: (width - 1 - along if row % 2 else along, row) for name, row, along in rows}

    @classmethod
    def widest_word(cls, look: BoardLook, theme: Theme) -> float:
        words = (word for name in look.model.named if isinstance(name, str) for word in name.split())
        widths = (max(text_width(word, theme.fonts.bold, SMALLEST_TYPE), _LEAST_FOR_A_NAME) for word in words)
        return max([super().widest_word(look, theme), *widths])

    @property
    def area(self) -> Area:
        return self.around(*[self.pitch * 0.64] * 4)

    def spot(self, space: SpaceName) -> Point:
        """Clear of its number, or of its name."""
        x, y = self.centres[space]
        if not self._has_lettering:
            return x, y
        return (x + self.pitch * 0.1, y - self.pitch * 0.16) if type(space) is int else (x, y - self.pitch * 0.18)

    @property
    def _has_lettering(self) -> bool:
        return self.pitch >= self.least_for_lettering * (1.3 if self.is_bare else 1)

    def nodes(self) -> Iterator[Node]:
        theme, pitch = self.theme, self.pitch
        frame = self.look.color or mix(theme.colors.primary, WHITE, 0.08)
        yield from self.slab(frame)
        if self.model.keys.loop and not self.model.keys.winding and not theme.low_ink:
            middle = self.around(*[-pitch * 0.62] * 4)
            yield from [rectangle(middle, pitch * 0.12, mix(frame, WHITE, 0.8))] if min(middle[2:]) > 0 else []
        plain = (WHITE, WHITE) if theme.low_ink else (CREAM, mix(CREAM, MAPLE, 0.5))
        colors = {
            name: self.tint(look.color) if look.color else plain[place % 2]
            for place, (name, look) in enumerate(self.look.of_space.items())
        }
        steps = [
            (self.centres[one], self.centres[other]) for one, other in self.model.steps[FORWARD].items() if one != other
        ]
        seam = theme.colors.quiet if theme.low_ink else mix(MAPLE, WALNUT, 0.3)
        # The path is one ribbon, so the board shows only as a wall between its rows.
        half = pitch * 0.455
        for (x, y), (far_x, far_y) in (step for step in steps if dist(*step) < pitch * 1.6):
            ribbon = (min(x, far_x) - half, min(y, far_y) - half, abs(x - far_x) + 2 * half, abs(y - far_y) + 2 * half)
            yield rectangle(ribbon, pitch * 0.1, WHITE if theme.low_ink else seam)
        for name, (x, y) in self.centres.items():
            yield rectangle(
                (x - half, y - half, 2 * half, 2 * half), pitch * 0.1, colors[name], seam, self.weight * 0.8
            )
        yield from self._pointers(steps)
        yield from self.links()
        for space in self.shown:
            ground, (x, y) = colors[space.name], self.centres[space.name]
            is_numbered = type(space.name) is int
            name = "" if is_numbered or self.look.of_space[space.name].label else str(space.name)
            yield from self.printed_on(space, ground, 2 * half, name, 0.3 if is_numbered else 1)
            if is_numbered and self._has_lettering:
                across = text_width(str(space.name), theme.fonts.bold, self.type_size) / 2 + pitch * 0.06
                corner = (x - half + across, y + half - self.type_size * 0.56)
                yield self.lettering(
                    corner, str(space.name), theme.ink_on(ground), ground if self.model.links else None
                )

    def _pointers(self, steps: list[tuple[Point, Point]]) -> Iterator[Node]:
        """At the start, and wherever the track turns."""
        headings = [(round((b[0] - a[0]) / dist(a, b)), round((b[1] - a[1]) / dist(a, b))) for a, b in steps]
        for ((x, y), (far_x, far_y)), (earlier, (across, up)) in zip(steps, pairwise([(0, 0), *headings]), strict=True):
            if earlier != (across, up) and dist((x, y), (far_x, far_y)) < self.pitch * 1.6:
                x, y, reach = (x + far_x) / 2, (y + far_y) / 2, self.pitch * 0.085
                barbs = [(x - reach * (across + up * side), y - reach * (up - across * side)) for side in (1.2, -1.2)]
                yield polygon([(x + across * reach, y + up * reach), *barbs], WALNUT)

    def links(self) -> Iterator[Node]:
        places = self.model.places
        for count, (start, end) in enumerate(
            sorted(self.model.links, key=lambda link: places[link[0]] > places[link[1]])
        ):
            one, other = self.spot(start), self.spot(end)
            if start != end:
                color = self.tint(_SNAKES[count % len(_SNAKES)])
                link = self._ladder(one, other) if places[start] < places[end] else self._snake(one, other, color)
                yield _faded(link) if (start, end) in self.idle_links else link

    def _ladder(self, foot: Point, top: Point) -> Group:
        length, pitch = dist(foot, top), self.pitch
        rails = [[(0, side), (length, side)] for side in (pitch * 0.12, -pitch * 0.12)]
        count = max(round(length / (pitch * 0.24)), 2)
        rungs = [[((step + 0.5) * length / count, side) for (_, side), _ in rails] for step in range(count)]
        wood = WHITE if self.theme.low_ink else "#C8904E"
        pens = ((mix(WALNUT, MAPLE, 0.15), pitch * 0.075), (wood, pitch * 0.04))
        return _along(foot, top, [line(points, *pen) for pen in pens for points in (*rungs, *rails)])

    def _snake(self, head: Point, tail: Point, color: str) -> Group:
        length, pitch, edge = dist(head, tail), self.pitch, mix(color, BLACK, 0.55)
        waves = max(round(length / pitch * 0.9), 2)
        shares = [step / (waves * 10) for step in range(waves * 10 + 1)]
        spine = [
            (share * length, sin(share * waves * pi) * pitch * 0.16 * min(share * waves * 2, 1)) for share in shares
        ]
        girths = [pitch * 0.1 * min((1 - share) * 2.6 + 0.08, 1) for share in shares]
        flanks = [[(x, y + side * girth) for (x, y), girth in zip(spine, girths, strict=True)] for side in (1, -1)]
        spots = (disc(*spine[at], girths[at] * 0.42, mix(color, WHITE, 0.65)) for at in range(4, len(spine) - 3, 3))
        eyes = [(-pitch * 0.03, side * pitch * 0.06) for side in (1, -1)]
        nodes = [
            polygon([*flanks[0], *reversed(flanks[1])], color, edge, self.weight * 0.8),
            *spots,
            line([(-pitch * 0.15, 0), (-pitch * 0.27, 0)], self.theme.colors.warning, self.weight),
            rectangle(
                (-pitch * 0.18, -pitch * 0.13, pitch * 0.36, pitch * 0.26), pitch, color, edge, self.weight * 0.8
            ),
            *(disc(*eye, pitch * 0.04, WHITE) for eye in eyes),
            *(disc(*eye, pitch * 0.02, BLACK) for eye in eyes),
        ]
        return _along(head, tail, nodes)


def _faded(link: Group) -> Group:
    def pale(color: str | None) -> str | None:
        return color and mix(color, CREAM, 0.55)

    paths = (path for path in link.children if isinstance(path, Path))
    return replace(
        link, children=tuple(replace(path, fill=pale(path.fill), stroke=pale(path.stroke)) for path in paths)
    )


def _along(start: Point, end: Point, nodes: Sequence[Node]) -> Group:
    """The nodes are drawn from the origin, along the x axis."""
    across, up = ((end[axis] - start[axis]) / dist(start, end) for axis in (0, 1))
    return Group(tuple(nodes), (across, up, -up, across, *start))
