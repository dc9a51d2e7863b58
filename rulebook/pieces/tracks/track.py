"""A track of spaces, with pawns on it."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column, pad, row, wrapped
from rulebook.drawing.lettering import centred_text, label
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import disc, rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.mark_drawings import empty_place, with_marks
from rulebook.pieces.marks import DEPARTED, Marking
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene, sentence_about
from rulebook.pieces.style import PieceStyle
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

_PAWN, _MOST_IN_A_ROW = 13.0, 13
_MORE_COLORS = ("#6B4FA0", "#3F7D3A", "#F4F4F4")
START = -1  # the place before the first space


class Pawn(Piece):
    """It carries an initial, so that colour is not all that tells pawns apart."""

    name: str
    seat: int
    color: str | None = None

    rounding: ClassVar[float] = 0.5

    @property
    def text(self) -> str:
        return self.name[:1]

    def draw(self, size: float, theme: Theme, /) -> Drawing:
        colors = (theme.colors.accent, theme.colors.primary, theme.colors.highlight, *_MORE_COLORS)
        body, radius = self.color or colors[self.seat % len(colors)], size / 2
        initial = centred_text(radius, radius, self.text, theme.fonts.numerals, SMALLEST_TYPE, theme.ink_on(body))
        return Drawing(size, size, (disc(radius, radius, radius, body, mix(body, theme.colors.ink, 0.6), 0.6), initial))

    def sample(self) -> Piece:
        return Pawn("", self.seat, self.color)


class Track(Scene):
    spaces: tuple[str, ...]
    pawns: tuple[tuple[Pawn, int, Marking], ...]  # each with its space; one that has moved is there twice
    markings: tuple[Marking, ...]  # one for each space
    label: str = ""

    def describe(self, words: Phrases) -> list[str]:
        spaces = {START: words.plain("alt_start"), **dict(enumerate(self.spaces))}
        told = [
            (words.plain("alt_pawn", name=pawn.name, space=spaces[at]), marking) for pawn, at, marking in self.pawns
        ]
        standing = words.plain_list(text for text, marking in told if DEPARTED not in marking)
        return [sentence_about(self.label, standing, [*told, *zip(self.spaces, self.markings, strict=True)], words)]

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        yield from ((pawn, marking) for pawn, _, marking in self.pawns)
        yield from ((Piece(), marking) for marking in self.markings)

    def close_up(self) -> Scene:
        """The stretch that has the marks, if that is short."""
        marked = [at for _, at, marking in self.pawns if marking.mark]
        marked += [at for at, marking in enumerate(self.markings) if marking.mark]
        if not marked or min(marked) == START:
            return replace(self, label="")
        first, last = min(marked), max(marked) + 1
        pawns = tuple((pawn, at - first, marking) for pawn, at, marking in self.pawns if first <= at < last)
        return Track(self.spaces[first:last], pawns, self.markings[first:last])

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        theme, present = style.theme, [(pawn, at) for pawn, at, marking in self.pawns if DEPARTED not in marking]
        # With room for two from the start, the track seldom changes its size from one picture to the next.
        crowd = max([min(len(present), 2), *Counter(at for _, at in present).values()])
        standing: dict[int, list[Drawing]] = {}
        for pawn, space, marking in sorted(self.pawns, key=lambda item: DEPARTED in item[2]):
            if len(standing.get(space, ())) < crowd and (style.ease or space != START or DEPARTED not in marking):
                standing.setdefault(space, []).insert(
                    0 if marking.move else crowd, pawn.draw_marked(_PAWN, theme, marking)
                )
        widest = max((text_width(name, theme.fonts.bold, SMALLEST_TYPE) for name in self.spaces), default=0)
        width, height = max(22 * style.scale, _PAWN + 4, widest + 5), 15 + crowd * (_PAWN + 1)

        def drawn(space: int) -> Drawing:
            here = column(standing.get(space, []), 1)
            here = pad(here, bottom=crowd * (_PAWN + 1) - 1 - here.height)
            return Drawing(
                width, height, (*self._space(space, width, height, theme), here.at((width - here.width) / 2, 13))
            )

        start = [drawn(START)] if START in standing else []
        spaces = [drawn(space) for space in range(len(self.spaces))]
        lines = ceil(len(spaces) / _MOST_IN_A_ROW) or 1
        room = min(room - (width + 2) * len(start), ceil(len(spaces) / lines) * (width + 2))
        key = [
            named(
                row([pawn.draw(_PAWN, theme), label(pawn.name, theme.colors.ink, theme.fonts.regular, 8.5)], 3),
                OBSTACLE,
            )
            for pawn, _ in present
        ]
        track = row([*start, wrapped(spaces, 2, room)], 2, align=1)
        return style.with_heading(self.label, column([track, wrapped(key, 9, room)], 6), room)

    def _space(self, space: int, width: float, height: float, theme: Theme) -> tuple[Node, ...]:
        if space == START:
            return (empty_place((0, 0, width, height), 3, theme),)
        name = centred_text(width / 2, 6.5, self.spaces[space], theme.fonts.bold, SMALLEST_TYPE, theme.colors.ink)
        ground = rectangle((0, 0, width, height), 3, WHITE, mix(WHITE, theme.colors.quiet, 0.7), 0.6)
        return ground, with_marks(Drawing(width, 12, (name,)), self.markings[space], theme, 3).at(0, 0)
