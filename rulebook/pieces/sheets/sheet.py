"""A score sheet, with what has been written on it."""

from collections.abc import Iterator
from math import ceil
from typing import ClassVar

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import line, rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.label_lines import lines_of
from rulebook.pieces.mark_drawings import with_marks
from rulebook.pieces.marks import Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene, sentence_about
from rulebook.pieces.style import PieceStyle
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT
from rulebook.type.shaping import text_width

_SMALLEST, _LARGEST, _LEADING = 8.5, 12, 1.18  # of its type
_PADDING, _MOST_IN_A_COLUMN, _IN_A_CLOSE_UP = 4, 7, 4


class SheetBox(Piece):
    """It stands for a sheet's entries in the key."""

    is_filled: bool = False

    rounding: ClassVar[float] = 0

    def draw(self, size: float, theme: Theme, /) -> Drawing:
        width, height = size * 1.9, size * 0.85
        box = rectangle((0, 0, width, height), 0, _tint(theme) if self.is_filled else WHITE, theme.colors.quiet, 0.6)
        return Drawing(width, height, (box, line([(size * 1.1, 0), (size * 1.1, height)], theme.colors.quiet, 0.4)))

    def when_marked(self, marking: Marking, theme: Theme) -> Piece:
        return SheetBox(is_filled=True) if Mark.NEW in marking else self

    def sample(self) -> Piece:
        return self


class Sheet(Scene):
    rows: tuple[tuple[str, str], ...]  # each name with what is written beside it
    markings: tuple[Marking, ...]  # one for each row
    label: str = ""
    has_total: bool = False

    def describe(self, words: Phrases) -> list[str]:
        entries = ", ".join(f"{name} {entry}" for name, entry in self.rows if entry) or words.plain("none")
        marked = zip((name for name, _ in self.rows), self.markings, strict=True)
        return [sentence_about(self.label, f"{words.plain('score_sheet')}: {entries}", marked, words)]

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        return ((SheetBox(), marking) for marking in self.markings)

    def close_up(self) -> Scene:
        """The marked rows, among their neighbours if there is room."""
        marked = [place for place, marking in enumerate(self.markings) if marking.mark] or [0]
        nearest = sorted(range(len(self.rows)), key=lambda place: min(abs(place - other) for other in marked))
        places = sorted(nearest[:_IN_A_CLOSE_UP])
        return Sheet(tuple(self.rows[place] for place in places), tuple(self.markings[place] for place in places))

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """In as many columns as keep it short, and the room allows."""
        theme, pitch = style.theme, min(max(13.5 * style.scale, 11.5), 19)
        size = min(max(pitch * 0.72, _SMALLEST), _LARGEST)
        figures = (text_width(entry, theme.fonts.numerals, size + 1) + 2 * _PADDING for _, entry in self.rows)
        entries = max(size * 2.35, *figures)
        titles = [lines_of(name, theme.fonts.bold, size, room - entries - 2 * _PADDING) for name, _ in self.rows]
        names = max(text_width(text, theme.fonts.bold, size) for title in titles for text in title) + 2 * _PADDING
        each, pitch = names + entries, pitch + size * _LEADING * (max(map(len, titles)) - 1)
        columns = max(int(min(ceil(len(self.rows) / _MOST_IN_A_COLUMN), room / each)), 1)
        lines = ceil(len(self.rows) / columns)
        width, height = columns * each, lines * pitch
        corners = [(place // lines * each, height - (place % lines + 1) * pitch) for place in range(len(self.rows))]
        rows = (
            self._row(at, titles[at], size, (names, entries, pitch), theme).at(*corner)
            for at, corner in enumerate(corners)
        )
        marks = (
            with_marks(Drawing(entries, pitch), marking, theme, 0, is_recolored=True).at(x + names, y)
            for marking, (x, y) in zip(self.markings, corners, strict=True)
            if marking.mark
        )
        frames = (
            rectangle((column * each, 0, each, height), 0, None, theme.colors.quiet, 0.7) for column in range(columns)
        )
        paper = rectangle((0, 0, width, height), 0, WHITE)
        return style.with_heading(
            self.label, named(Drawing(width, height, (paper, *rows, *frames, *marks)), OBSTACLE), room
        )

    def _row(self, place: int, title: list[str], size: float, box: tuple[float, float, float], theme: Theme) -> Drawing:
        """`box` has the widths of its name and its entry, and its height."""
        (_, entry), fonts, colors = self.rows[place], theme.fonts, theme.colors
        (name_width, entry_width, height), marking = box, self.markings[place]
        font = fonts.bold if marking.mark or (self.has_total and place == len(self.rows) - 1) else fonts.regular
        tint, ink = (_tint(theme), colors.ink) if Mark.NEW in marking else (None, colors.primary)
        faint, leading = mix(WHITE, colors.quiet, 0.4), size * _LEADING
        top = (height - size * CAP_HEIGHT + leading * (len(title) - 1)) / 2
        nodes = (
            rectangle((0, 0, name_width + entry_width, height), 0, tint, faint, 0.4),
            line([(name_width, 0), (name_width, height)], faint, 0.4),
            *(text_at(_PADDING, top - at * leading, text, font, size, colors.ink) for at, text in enumerate(title)),
            centred_text(name_width + entry_width / 2, height / 2, entry, fonts.numerals, size + 1, ink),
        )
        return Drawing(name_width + entry_width, height, nodes)


def _tint(theme: Theme) -> str:
    return mix(theme.colors.highlight, WHITE, 0.3)
