"""The part `counter`."""

from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import pad, row
from rulebook.drawing.lettering import label
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.faces import face_of
from rulebook.pieces.part_kind import PartKind, Snapshot
from rulebook.pieces.scene import PieceStyle, Scene, sentence_about
from rulebook.source.view import PartKeys


class Counter(Scene):
    value: str
    label: str = ""

    shares_a_row: ClassVar[bool] = True
    is_small: ClassVar[bool] = True

    def describe(self, words: Phrases) -> list[str]:
        return [sentence_about(self.label, self.value, [], words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        theme = style.theme
        value = label(self.value, theme.colors.primary, theme.fonts.numerals, 12)
        content = pad(row([style.label(self.label), value], 5) if self.label else value, 4, 8, 4, 8)
        area = (0, 0, content.width, content.height)
        frame = rectangle(area, theme.corner, WHITE, mix(WHITE, theme.colors.quiet, 0.45), 0.6)
        return replace(content, nodes=(frame, *content.nodes))


class CounterKind(PartKind):
    keys = PartKeys("counter", "Draws this number or word.")

    def scene(self, snapshot: Snapshot) -> Counter | None:
        text = str(face_of(self.value(snapshot.state)))
        return Counter(text, snapshot.label) if text else None
