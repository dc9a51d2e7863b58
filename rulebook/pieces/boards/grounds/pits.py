"""Two rows of pits, with a store at each end."""

from collections.abc import Iterator
from typing import ClassVar

from rulebook.drawing.color import BLACK, WHITE, mix
from rulebook.drawing.geometry import Area, Point, shift
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import box_outline, rectangle
from rulebook.pieces.boards.grounds.ground import WALNUT, Ground
from rulebook.pieces.boards.looks import BoardLook
from rulebook.source.boards.model import SpaceName

_OAK, _BETWEEN_ROWS, _PIT = "#D29A58", 1.46, 0.9


class PitsGround(Ground):
    pitches: ClassVar[tuple[float, float]] = (30, 32)
    piece_share: ClassVar[float] = 0.5
    least_for_lettering: ClassVar[float] = 15

    @classmethod
    def places(cls, look: BoardLook) -> dict[SpaceName, Point]:
        return {space.name: (space.x, space.y * _BETWEEN_ROWS / 2) for space in look.model.spaces}

    @property
    def area(self) -> Area:
        side = self.pitch * 0.66
        rim = self.pitch * _PIT / 2 + self.type_size * 1.2 if self.has_coordinates else side
        return self.around(side, rim, side, rim)

    @property
    def rounding(self) -> float:
        return self.pitch * 0.66

    def is_store(self, space: SpaceName) -> bool:
        return not self.model.named[space].column

    def floor(self, space: SpaceName) -> str:
        own = self.look.of_space[space].color
        return self.tint(own) if own else WHITE if self.theme.low_ink else mix(self.look.color or _OAK, WALNUT, 0.68)

    def nodes(self) -> Iterator[Node]:
        wood, pitch = self.look.color or _OAK, self.pitch
        yield from self.slab(wood, has_grain=True)
        for space in self.model.spaces:
            (x, y), floor = self.centres[space.name], self.floor(space.name)
            width, height = pitch * _PIT, pitch * (_PIT + _BETWEEN_ROWS * self.is_store(space.name))
            hollow = (x - width / 2, y - height / 2, width, height)
            if self.theme.low_ink:
                yield rectangle(hollow, width, floor, self.theme.colors.ink, 0.7)
            else:  # the far wall is in shadow, and the near lip catches the light
                yield rectangle((hollow[0], hollow[1] - pitch * 0.025, width, height), width, mix(wood, WHITE, 0.4))
                yield rectangle(hollow, width, mix(floor, BLACK, 0.25))
                lit = rectangle((0, -pitch * 0.09, width, height), width, floor)
                yield Group((lit,), shift(*hollow[:2]), box_outline(width, height, width))
            yield from self.printed_on(space, floor, width * 0.9)

    def coordinates(self) -> Iterator[Node]:
        """The names of the pits, on the rim."""
        wood = WHITE if self.theme.low_ink else self.look.color or _OAK
        for space in (space for space in self.shown if space.column):
            x, y = self.centres[space.name]
            outwards = (-1 if space.y else 1) * (self.pitch * _PIT / 2 + self.type_size * 0.6)
            yield self.lettering((x, y + outwards), str(space.name), mix(self.theme.ink_on(wood), wood, 0.12))
