"""A score sheet, with what has been written on it."""

from math import ceil

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import line, rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.scene import PieceStyle, Scene, sentence_about
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT
from rulebook.type.shaping import text_width

_TYPE, _PADDING, _MOST_IN_A_COLUMN = 8.5, 4, 7


class Sheet(Scene):
    rows: tuple[tuple[str, str], ...]  # each name with what is written beside it
    label: str = ""
    marked: frozenset[int] = frozenset()
    has_total: bool = False

    def describe(self, words: Phrases) -> list[str]:
        entries = ", ".join(f"{name} {entry}" for name, entry in self.rows if entry) or words.plain("none")
        marked = [self.rows[place][0] for place in sorted(self.marked)]
        return [sentence_about(self.label, f"{words.plain('score_sheet')}: {entries}", marked, words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """In as many columns as keep it short, and the room allows."""
        theme, pitch = style.theme, min(max(13.5 * style.scale, 11.5), 17)
        names = max(text_width(name, theme.fonts.bold, _TYPE) for name, _ in self.rows) + 2 * _PADDING
        entries = max(
            20, *(text_width(entry, theme.fonts.numerals, _TYPE + 1) + 2 * _PADDING for _, entry in self.rows)
        )
        each = names + entries
        columns = max(int(min(ceil(len(self.rows) / _MOST_IN_A_COLUMN), room / each)), 1)
        lines = ceil(len(self.rows) / columns)
        width, height = columns * each, lines * pitch
        rows = (
            self._row(place, names, entries, pitch, theme).at(
                place // lines * each, height - (place % lines + 1) * pitch
            )
            for place in range(len(self.rows))
        )
        frames = (
            rectangle((column * each, 0, each, height), 0, None, theme.colors.quiet, 0.7) for column in range(columns)
        )
        paper = rectangle((0, 0, width, height), 0, WHITE)
        return style.with_heading(self.label, Drawing(width, height, (paper, *rows, *frames)))

    def _row(self, place: int, name_width: float, entry_width: float, height: float, theme: Theme) -> Drawing:
        (name, entry), fonts, colors = self.rows[place], theme.fonts, theme.colors
        is_marked, faint = place in self.marked, mix(WHITE, colors.quiet, 0.4)
        font = fonts.bold if is_marked or (self.has_total and place == len(self.rows) - 1) else fonts.regular
        tint, ink = (mix(colors.highlight, WHITE, 0.4), colors.ink) if is_marked else (None, colors.primary)
        nodes = (
            rectangle((0, 0, name_width + entry_width, height), 0, tint, faint, 0.4),
            line([(name_width, 0), (name_width, height)], faint, 0.4),
            text_at(_PADDING, (height - _TYPE * CAP_HEIGHT) / 2, name, font, _TYPE, colors.ink),
            centred_text(name_width + entry_width / 2, height / 2, entry, fonts.numerals, _TYPE + 1, ink),
        )
        return Drawing(name_width + entry_width, height, nodes)
