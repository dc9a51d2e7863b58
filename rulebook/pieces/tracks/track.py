"""A track of spaces, with pawns on it."""

from math import ceil

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column, row, wrapped
from rulebook.drawing.lettering import centred_text, label
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import disc, rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.marks import empty_place
from rulebook.pieces.scene import PieceStyle, Scene, sentence_about
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

_PAWN, _MOST_IN_A_ROW = 13.0, 13
_MORE_COLORS = ("#6B4FA0", "#3F7D3A", "#F4F4F4")
START = -1  # the place before the first space


class Track(Scene):
    spaces: tuple[str, ...]
    markers: tuple[tuple[str, int], ...]  # each name with its space
    label: str = ""
    marked: frozenset[int] = frozenset()

    def describe(self, words: Phrases) -> list[str]:
        spaces = {START: words.plain("alt_start"), **dict(enumerate(self.spaces))}
        pawns = (words.plain("alt_pawn", name=name, space=spaces[space]) for name, space in self.markers)
        return [sentence_about(self.label, words.plain_list(pawns), [], words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        theme = style.theme
        pawns = [_pawn(name, place, theme) for place, (name, _) in enumerate(self.markers)]
        standing: dict[int, list[Drawing]] = {}
        for pawn, (_, space) in zip(pawns, self.markers, strict=True):
            standing.setdefault(space, []).append(pawn)
        # With room for two from the start, the track seldom changes its size from one picture to the next.
        crowd = max([min(len(pawns), 2), *map(len, standing.values())])
        widest = max((text_width(name, theme.fonts.bold, SMALLEST_TYPE) for name in self.spaces), default=0)
        width, height = max(22 * style.scale, _PAWN + 4, widest + 5), 15 + crowd * (_PAWN + 1)

        def drawn(space: int) -> Drawing:
            here = column(standing.get(space, []), 1)
            return Drawing(
                width, height, (*self._space(space, width, height, theme), here.at((width - here.width) / 2, 13))
            )

        start = [drawn(START)] if START in standing else []
        spaces = [drawn(space) for space in range(len(self.spaces))]
        lines = ceil(len(spaces) / _MOST_IN_A_ROW) or 1
        room = min(room - (width + 2) * len(start), ceil(len(spaces) / lines) * (width + 2))
        key = [
            row([pawn, label(name, theme.colors.ink, theme.fonts.regular, 8.5)], 3)
            for pawn, (name, _) in zip(pawns, self.markers, strict=True)
        ]
        track = row([*start, wrapped(spaces, 2, room)], 2, align=1)
        return style.with_heading(self.label, column([track, wrapped(key, 9, room)], 6))

    def _space(self, space: int, width: float, height: float, theme: Theme) -> tuple[Node, ...]:
        if space == START:
            return (empty_place((0, 0, width, height), 3, theme),)
        tint = mix(theme.colors.highlight, WHITE, 0.4) if space in self.marked else WHITE
        return (
            rectangle((0, 0, width, height), 3, tint, mix(WHITE, theme.colors.quiet, 0.7), 0.6),
            centred_text(width / 2, 6.5, self.spaces[space], theme.fonts.bold, SMALLEST_TYPE, theme.colors.ink),
        )


def _pawn(name: str, place: int, theme: Theme) -> Drawing:
    """It carries an initial, so that colour is not all that tells pawns apart."""
    colors = (theme.colors.accent, theme.colors.primary, theme.colors.highlight, *_MORE_COLORS)
    body, radius = colors[place % len(colors)], _PAWN / 2
    initial = centred_text(radius, radius, name[:1], theme.fonts.numerals, SMALLEST_TYPE, theme.ink_on(body))
    return Drawing(_PAWN, _PAWN, (disc(radius, radius, radius, body, mix(body, theme.colors.ink, 0.6), 0.6), initial))
