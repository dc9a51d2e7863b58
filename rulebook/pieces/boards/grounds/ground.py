"""What every form of board has in common when it is drawn."""

from collections.abc import Collection, Iterator
from math import dist
from typing import ClassVar

from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import BLACK, WHITE, contrast, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import Area, Point, shift
from rulebook.drawing.lettering import centred_text, text_outline
from rulebook.drawing.nodes import Group, Node, Outline, Path
from rulebook.drawing.shapes import box_outline, line, rectangle
from rulebook.pieces.boards import signs
from rulebook.pieces.boards.board_piece import emblem_at
from rulebook.pieces.boards.looks import BoardLook
from rulebook.pieces.label_lines import lines_of
from rulebook.source.boards.model import Space, SpaceName, Step
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

WALNUT, MAPLE, CREAM = "#4A2C1D", "#E6C185", "#FBF1D8"


class Ground:
    """An empty board, at one size. The spaces that are not `shown` get no lettering."""

    pitches: ClassVar[tuple[float, float]] = (18, 27)  # in a strip of examples: for a large board, and a small one
    piece_share: ClassVar[float] = 0.8  # of the pitch
    least_for_lettering: ClassVar[float] = 9  # the pitch at which its coordinates or numbers have room
    type_share: ClassVar[float] = 0.42
    shear: ClassVar[float] = 0  # how far its columns lean, for each unit down

    def __init__(
        self, look: BoardLook, theme: Theme, pitch: float, shown: Collection[SpaceName] = (), is_bare: bool = False
    ) -> None:
        """`pitch` is the distance between neighbours. One that `is_bare` has no coordinates."""
        self.look, self.model, self.theme, self.pitch, self.is_bare = look, look.model, theme, pitch, is_bare
        self.shown = [space for space in look.model.spaces if not shown or space.name in shown]
        self.idle_links: Collection[Step] = ()  # they are drawn faintly, so that a move stands out
        self.is_cropped = len(self.shown) < len(look.model.spaces)
        self.centres = {name: (x * pitch, -y * pitch) for name, (x, y) in self.places(look).items()}
        self.piece_size = pitch * self.piece_share
        self.type_size = max(min(pitch * self.type_share, 8 + pitch * 0.06), pitch * 0.22, SMALLEST_TYPE)
        self.weight = max(pitch * 0.03, 0.45)
        is_legible = pitch >= self.least_for_lettering and not is_bare and not look.is_placed
        self.has_coordinates = is_legible and (look.model.form == "pits" or all(space.column for space in self.shown))

    @classmethod
    def places(cls, look: BoardLook) -> dict[SpaceName, Point]:
        """In pitches, across and down."""
        return {space.name: (space.x, space.y) for space in look.model.spaces}

    @classmethod
    def widest_word(cls, look: BoardLook, theme: Theme) -> float:
        """Of those that must fit inside a space."""
        words = (word for _, space in look.spaces for word in space.label.split())
        return max((text_width(word, theme.fonts.bold, SMALLEST_TYPE) for word in words), default=0)

    @property
    def area(self) -> Area:
        raise NotImplementedError

    @property
    def silhouette(self) -> Path:
        x, y, width, height = self.area
        return Path(box_outline(width, height, self.rounding), x, y)

    @property
    def rounding(self) -> float:
        return self.pitch * 0.2

    def nodes(self) -> Iterator[Node]:
        raise NotImplementedError

    def coordinates(self) -> Iterator[Node]:
        """They may lie outside its area."""
        return iter(())

    def spot(self, space: SpaceName) -> Point:
        """Where a piece stands."""
        return self.centres[space]

    def chain_points(self, spaces: tuple[SpaceName, ...]) -> list[Point]:
        return list(map(self.spot, spaces))

    def around(self, left: float, bottom: float, right: float, top: float) -> Area:
        """What holds every centre, with these margins."""
        xs, ys = zip(*self.centres.values(), strict=True)
        return min(xs) - left, min(ys) - bottom, max(xs) - min(xs) + left + right, max(ys) - min(ys) + bottom + top

    def tint(self, color: str) -> str:
        """A space's own colour, which is paler in low ink."""
        return mix(color, WHITE, 0.6) if self.theme.low_ink else color

    def slab(self, color: str, has_grain: bool = False) -> Iterator[Node]:
        """The board's body, seen a little from the front."""
        x, y, width, height = area = self.area
        if self.theme.low_ink:
            yield rectangle(area, self.rounding, WHITE, self.theme.colors.ink, 0.8)
            return
        yield rectangle((x, y - self.pitch * 0.07, width, height), self.rounding, mix(color, BLACK, 0.32))
        yield rectangle(area, self.rounding, color, mix(color, BLACK, 0.25), 0.5)
        if has_grain:
            count = int(height / (self.pitch * 0.27)) + 1
            levels = ((step + step * 7 % 5 * 0.14) * height / count for step in range(count))
            waves = (_grain(width, level, self.pitch * (0.12 + step % 3 * 0.08)) for step, level in enumerate(levels))
            grain = tuple(Path(wave, 0, 0, None, mix(color, WALNUT, 0.09), self.weight * 0.8) for wave in waves)
            yield Group(grain, shift(x, y), box_outline(width, height, self.rounding))

    def lettering(self, point: Point, text: str, color: str, halo: str | None = None, size: float = 0) -> Node:
        """Centred on the point. A halo keeps it clear of what lies beneath."""
        font, size = self.theme.fonts.bold, size or self.type_size
        words = centred_text(*point, text, font, size, color)
        if not halo:
            return words
        x, y = point[0] - text_width(text, font, size) / 2, point[1] - size * CAP_HEIGHT / 2
        return Group((Path(text_outline(text, font, size), x, y, halo, halo, size * 0.24, True), words))

    def printed_on(self, space: Space, ground: str, room: float, label: str = "", align: float = 0.5) -> Iterator[Node]:
        """A space's art and its label, which is left out if it has no room. `align` runs from 0, at the foot, to 1."""
        look, (x, y), font = self.look.of_space[space.name], self.centres[space.name], self.theme.fonts.bold
        if look.art:
            art = fit(art_drawing(look.art), room * 0.86, room * 0.86)
            yield art.at(x - art.width / 2, y - art.height / 2)
        elif look.emblem and not look.label:
            yield watermark((x, y - room * 0.2 * (align != 0.5)), look.emblem, room * 0.17, ground, self.theme)
        if words := (label or look.label).split():
            size = max(min(size_to_fit(word, font, self.type_size, room * 0.9) for word in words), SMALLEST_TYPE)
            lines = lines_of(" ".join(words), font, size, room)
            spare = room * 0.94 - len(lines) * size
            if spare > -2 and all(text_width(each, font, size) <= room + 0.5 for each in lines):
                for place, text in enumerate(lines):
                    level = y + spare * (align - 0.5) + ((len(lines) - 1) / 2 - place) * size
                    halo = ground if look.art or self.model.links else None
                    yield self.lettering((x, level), text, self.theme.ink_on(ground), halo, size)

    def links(self) -> Iterator[Node]:
        """As dotted curves, where they are not ladders and snakes."""
        for start, end in self.model.links:
            if start != end:
                tip = self.centres[end]
                points = signs.arc(self.centres[start], tip, 0.16)
                points = [point for point in points if dist(point, tip) > self.pitch * 0.22] or points
                dots = line(points[:-3] or points, self.theme.colors.accent, self.weight * 2.4)
                yield Path(dots.outline, 0, 0, None, dots.stroke, dots.weight, True, (0.1, self.weight * 4.6))
                yield signs.way(points[-9:], self.piece_size * 0.8, self.theme, self.theme.colors.accent)

    def line_color(self, ground: str, strength: float = 0.42) -> str:
        if self.theme.low_ink:
            return self.theme.colors.quiet
        return mix(ground, BLACK if contrast(ground, BLACK) > 2.2 else WHITE, strength)

    def columns_and_rows(self) -> tuple[dict[str, float], dict[str, float]]:
        """The x of each letter, and the y of each number."""
        columns = {space.column: self.centres[space.name][0] for space in self.shown}
        return columns, {str(space.row): self.centres[space.name][1] for space in self.shown}


def watermark(point: Point, emblem: str, radius: float, ground: str, theme: Theme) -> Node:
    return emblem_at(*point, emblem, radius, mix(ground, theme.ink_on(ground), 0.45))


def _grain(width: float, level: float, swing: float) -> Outline:
    return Outline((("M", (0, level)), ("C", (width * 0.35, level + swing, width * 0.6, level - swing, width, level))))
