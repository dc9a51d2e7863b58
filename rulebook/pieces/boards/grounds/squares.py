"""A board of squares, in a frame that carries its coordinates."""

from collections.abc import Iterator

from rulebook.drawing.color import WHITE, contrast, mix
from rulebook.drawing.geometry import Area
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.pieces.boards.board_piece import DISC
from rulebook.pieces.boards.grounds.ground import CREAM, MAPLE, WALNUT, Ground

_FELT, _ICE, _CHEQUER = "#2F8463", "#E3EEF7", "#94602F"


class SquaresGround(Ground):
    @property
    def _frame(self) -> float:
        """On the two sides that have coordinates."""
        return self.type_size * 1.34 if self.has_coordinates and not self.is_cropped else self._rim

    @property
    def _rim(self) -> float:
        return self.pitch * 0.17

    @property
    def _letters_are_below(self) -> bool:
        return self.model.keys.first_row == "bottom"

    @property
    def area(self) -> Area:
        wide, narrow = self.pitch / 2 + self._frame, self.pitch / 2 + self._rim
        return (
            self.around(wide, wide, narrow, narrow)
            if self._letters_are_below
            else self.around(wide, narrow, narrow, wide)
        )

    def _field(self) -> str:
        """Felt, unless the pieces are written, or would be lost on it, or the spaces have colours to set off."""
        look = self.look
        if self.theme.low_ink:
            return WHITE
        if look.color or look.is_written_on or look.is_chequered:
            return look.color or mix(CREAM, MAPLE, 0.4 * look.is_chequered)
        if any(space.color or space.art or space.label for _, space in look.spaces):
            return mix(MAPLE, CREAM, 0.6)
        pieces = (*look.seats, *(piece for _, piece in look.kinds))
        if not any(piece.art or contrast(piece.color, _FELT) < 1.6 for piece in pieces):
            return _FELT
        return _ICE if any(contrast(piece.color, MAPLE) < 1.2 and piece.shape == DISC for piece in pieces) else MAPLE

    def nodes(self) -> Iterator[Node]:
        yield from self.slab(WALNUT)
        field, pitch = self._field(), self.pitch
        colors = dict.fromkeys(self.centres, field)
        if self.look.is_chequered:
            dark = mix(field, _CHEQUER, 0.2 if self.theme.low_ink else 0.7)
            colors |= dict.fromkeys(self.model.spaces_of_regions["dark"], dark)
        colors |= {name: self.tint(look.color) for name, look in self.look.spaces if look.color}
        for name, (x, y) in self.centres.items():
            square = (x - pitch / 2, y - pitch / 2, pitch, pitch)
            yield rectangle(square, 0, colors[name], self.line_color(field), self.weight)
        yield from self.links()
        for space in self.shown:
            yield from self.printed_on(space, colors[space.name], pitch * 0.92)

    def coordinates(self) -> Iterator[Node]:
        columns, rows = self.columns_and_rows()
        reach = self.pitch / 2 + self.type_size * 0.67 + (self.pitch * 0.26 if self.is_cropped else 0)
        color = self.theme.colors.ink if self.is_cropped or self.theme.low_ink else CREAM
        level = min(rows.values()) - reach if self._letters_are_below else max(rows.values()) + reach
        yield from (self.lettering((x, level + self.type_size * 0.04), text, color) for text, x in columns.items())
        yield from (self.lettering((min(columns.values()) - reach, y), text, color) for text, y in rows.items())
