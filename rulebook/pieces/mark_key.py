"""The key that names the marks in some pictures."""

from collections.abc import Iterable
from typing import ClassVar

from rulebook.drawing.combining import pad, row, wrapped
from rulebook.drawing.lettering import label
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import arrow
from rulebook.locale.phrases import Phrases
from rulebook.pieces.arrangements import Row
from rulebook.pieces.mark_drawings import gold_frame
from rulebook.pieces.marks import Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle

_SAMPLE = 10.5


class KeyEntry(Scene):
    """It keeps its size at any scale."""

    mark: Mark
    sample: Piece
    word: str

    is_small: ClassVar[bool] = True

    def describe(self, words: Phrases) -> list[str]:
        return [self.word]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        theme, is_ghost = style.theme, self.mark is Mark.MOVED
        sample = self.sample.draw_marked(_SAMPLE, theme, Marking(self.mark))
        if self.mark is Mark.COMPLETE:
            sample = row([Piece().draw(_SAMPLE * 0.8, theme)] * 3, 1)
            frame = gold_frame([(0, 0, sample.width, sample.height)], 1.8, theme, 1, edge=0.6)
            sample = Drawing(sample.width, sample.height, (frame, *sample.nodes))
        elif is_ghost:
            sample = row([sample, Drawing(8, 0, (arrow((0, 0), (8, 0), self.sample.arrow_color(theme), 1.1),))], 1.5)
        return row([pad(sample, 1, 1.5, 1, 1.5), label(self.word, theme.colors.ink, theme.fonts.regular)], 3.5)


class MarkKey(Row):
    def draw(self, style: PieceStyle, room: float) -> Drawing:
        return wrapped([entry.draw(style, room) for entry in self.scenes], 9, room)


def key_to(scenes: Iterable[Scene], words: Phrases) -> MarkKey | None:
    """None if they have no marks. Each mark is shown on the first kind of piece that has it."""
    samples: dict[Mark, Piece] = {}
    for scene in scenes:
        for piece, marking in scene.marked_pieces():
            for mark in marking.mark:
                samples.setdefault(mark, piece)
    entries = tuple(KeyEntry(mark, samples[mark].sample(), mark.word(words)) for mark in Mark if mark in samples)
    return MarkKey(entries) if entries else None
