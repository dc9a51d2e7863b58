"""The sizes that the parts of one picture share, and their labels."""

from collections.abc import Iterable, Sequence
from math import inf

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.drawing.anchors import OBSTACLE, named, with_arrows
from rulebook.drawing.combining import column, pad, row, wrapped
from rulebook.drawing.lettering import LABEL_SIZE, label
from rulebook.drawing.nodes import Drawing
from rulebook.pieces.cards.card import Card, has_room_for_names
from rulebook.pieces.label_lines import lines_of
from rulebook.pieces.marks import arrow_ends
from rulebook.source.theme import Theme

_DIE_ALONE, _DIE_BESIDE_CARDS = 22.4, 18.8
_LABEL_GAP = 7
_LONG_LABEL = 130  # one that is wider than this and than its picture wraps, sooner than make the pieces shrink


class PieceStyle(Record):
    """Pieces grow with the scale. Labels keep their size."""

    theme: Theme
    scale: float = 1
    ease: float = 1  # the share of their full width that gutters and trays get: 0 at the smallest scale
    has_cards: bool = False
    cards: frozenset[Card] = frozenset()  # all in the picture, so that those of one kind get one size
    label_width: float = 0  # shared by the rows of a stack, so that their pieces line up

    @property
    def die_size(self) -> float:
        return (_DIE_BESIDE_CARDS + 2 * self.ease if self.has_cards else _DIE_ALONE) * self.scale

    @property
    def gap(self) -> float:
        """Between the pieces of a row."""
        return min(self.die_size * (0.18 + 0.04 * self.ease), 7)

    @property
    def arrow_weight(self) -> float:
        return min(1.5 * self.scale, 2)

    def scaled(self, share: float) -> "PieceStyle":
        return replace(self, scale=self.scale * share)

    def width_of(self, kind: type[Card], usual: type[Card] | None = None, with_names: bool = False) -> float:
        """The usual width for a kind of flat piece, or more if one of their faces needs it."""
        width = (usual or kind).usual_width(self.ease) * self.scale
        cards = (card for card in self.cards if type(card) is kind)
        return max([width, *(card.narrowest(self.theme, with_names and self.ease > 0) for card in cards)])

    def with_names_that_fit(self, cards: Iterable[Card], width: float) -> list[Card]:
        """Under art, names are printed only if all in the picture have room."""
        has_room = has_room_for_names(self.cards, width, self.theme)
        return [replace(card, name="") if card.art and not has_room else card for card in cards]

    def with_arrows(self, drawing: Drawing, moves: Sequence[int]) -> Drawing:
        ends = map(arrow_ends, moves)
        return with_arrows(drawing, ends, self.theme.colors.primary, self.arrow_weight) if moves else drawing

    def label(self, text: str, room: float = inf, align: float = 0.5) -> Drawing:
        """On several lines if it must be."""
        color, font = self.theme.colors.quiet, self.theme.fonts.bold
        lines = [label(line, color, font) for line in lines_of(text, font, LABEL_SIZE, room)]
        return named(column(lines, 2, align), OBSTACLE)

    def with_heading(self, text: str, drawing: Drawing, room: float) -> Drawing:
        room = min(room, max(drawing.width, _LONG_LABEL)) if self.ease else room
        return column([self.label(text, room), drawing], _LABEL_GAP) if text else drawing

    def room_beside(self, text: str, room: float, least: float) -> float:
        """What a side label leaves. If that is under `least`, the label goes above, and all the room is left."""
        left = room - max(self.label(text).width, self.label_width) - _LABEL_GAP
        return left if text and left >= least else room

    def with_side_label(self, text: str, drawing: Drawing, room: float) -> Drawing:
        if self.room_beside(text, room, drawing.width - 0.01) == room != inf or not text:
            return self.with_heading(text, drawing, room)
        name = self.label(text)
        return row([pad(name, right=max(self.label_width - name.width, 0)), drawing], _LABEL_GAP)

    def labelled_row(self, text: str, pieces: Sequence[Drawing], room: float) -> Drawing:
        inside = self.room_beside(text, room, max((piece.width for piece in pieces), default=0))
        return self.with_side_label(text, wrapped(pieces, self.gap, inside), room)
