"""A score sheet, with what has been written on it."""

from collections.abc import Iterator
from math import ceil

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

_TYPE, _LEADING, _PADDING, _MOST_IN_A_COLUMN = 8.5, 10, 4, 7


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
        return ((Piece(), marking) for marking in self.markings)

    def close_up(self) -> Scene:
        places = [place for place, marking in enumerate(self.markings) if marking.mark] or range(len(self.rows))
        rows, markings = zip(*((self.rows[place], self.markings[place]) for place in places[:4]), strict=True)
        return Sheet(rows, markings)

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """In as many columns as keep it short, and the room allows."""
        theme, pitch = style.theme, min(max(13.5 * style.scale, 11.5), 17)
        entries = max(
            20, *(text_width(entry, theme.fonts.numerals, _TYPE + 1) + 2 * _PADDING for _, entry in self.rows)
        )
        titles = [lines_of(name, theme.fonts.bold, _TYPE, room - entries - 2 * _PADDING) for name, _ in self.rows]
        names = max(text_width(text, theme.fonts.bold, _TYPE) for title in titles for text in title) + 2 * _PADDING
        each, pitch = names + entries, pitch + _LEADING * (max(map(len, titles)) - 1)
        columns = max(int(min(ceil(len(self.rows) / _MOST_IN_A_COLUMN), room / each)), 1)
        lines = ceil(len(self.rows) / columns)
        width, height = columns * each, lines * pitch
        corners = [(place // lines * each, height - (place % lines + 1) * pitch) for place in range(len(self.rows))]
        rows = (
            self._row(at, titles[at], names, entries, pitch, theme).at(*corner) for at, corner in enumerate(corners)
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

    def _row(
        self, place: int, title: list[str], name_width: float, entry_width: float, height: float, theme: Theme
    ) -> Drawing:
        (_, entry), fonts, colors = self.rows[place], theme.fonts, theme.colors
        is_marked, faint = bool(self.markings[place].mark), mix(WHITE, colors.quiet, 0.4)
        font = fonts.bold if is_marked or (self.has_total and place == len(self.rows) - 1) else fonts.regular
        tint, ink = (
            (mix(colors.highlight, WHITE, 0.3), colors.ink)
            if Mark.NEW in self.markings[place]
            else (None, colors.primary)
        )
        top = (height - _TYPE * CAP_HEIGHT + _LEADING * (len(title) - 1)) / 2
        nodes = (
            rectangle((0, 0, name_width + entry_width, height), 0, tint, faint, 0.4),
            line([(name_width, 0), (name_width, height)], faint, 0.4),
            *(text_at(_PADDING, top - at * _LEADING, text, font, _TYPE, colors.ink) for at, text in enumerate(title)),
            centred_text(name_width + entry_width / 2, height / 2, entry, fonts.numerals, _TYPE + 1, ink),
        )
        return Drawing(name_width + entry_width, height, nodes)
