"""A list that runs down any number of columns."""

from rulebook.layout.boxes import Abreast, Box

_NEAR_ENOUGH = 4  # in points


class SharedColumns(Abreast):
    """As short as they can be."""

    def __init__(self, text: Box, count: int, gutter: float) -> None:
        self._text, self._count = text, count
        too_short, enough, parts = text.height / count - _NEAR_ENOUGH, text.height, [text]
        step = 4.0 * _NEAR_ENOUGH
        while enough - too_short > _NEAR_ENOUGH:
            room = min(too_short + step, (too_short + enough) / 2)
            if (tried := self._parts(room, count))[-1].height <= room:
                enough, parts = room, tried
            else:
                too_short, step = room, step * 2
        spare = [Box(text.width, 0)] * (count - len(parts))
        super().__init__([part.but(give=0) for part in (*parts, *spare)], gutter)

    def cut(self, room: float) -> tuple[Box, Box] | None:
        *parts, rest = self._parts(room, self._count + 1)
        if len(parts) < self._count:
            if rest.height > room:
                return None
            parts, rest = [*parts, rest], Box(rest.width, 0)
        head = Abreast([part.but(give=0) for part in parts], self.gap)
        return head.like(self), SharedColumns(rest, self._count, self.gap).like(self)

    def _parts(self, room: float, most: int) -> list[Box]:
        """All but the last fit the room."""
        parts = [self._text]
        while len(parts) < most and parts[-1].height > room and (halves := parts[-1].cut(room)):
            parts[-1:] = halves
        return parts


def kept_together(group: list[Box]) -> list[Box]:
    """A head and its entries, which may be parted only where that leaves two entries on each side."""
    return [
        box.but(keep_with_next=place < 2 or place == len(group) - 2) for place, box in enumerate(group[:-1])
    ] + group[-1:]


def column_width(width: float, count: int, gutter: float) -> float:
    return (width - gutter * (count - 1)) / count
