"""Scenes that belong to no one kind of piece: several scenes together, and a game's own picture."""

from msgspec.structs import replace

from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.combining import column, fit, pad, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import arrow
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import Card
from rulebook.pieces.scene import PieceStyle, Scene

_ART_HEIGHT = 34
_HEADING_HEIGHT = 16.5


class Illustration(Scene):
    art: Art

    def describe(self, words: Phrases) -> list[str]:
        return []

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        return fit(art_drawing(self.art), _ART_HEIGHT * style.scale * 1.6, _ART_HEIGHT * style.scale)


class _Several(Scene):
    scenes: tuple[Scene, ...]

    def describe(self, words: Phrases) -> list[str]:
        return [sentence for scene in self.scenes for sentence in scene.describe(words)]

    @property
    def has_cards(self) -> bool:
        return any(scene.has_cards for scene in self.scenes)


class Stack(_Several):
    """From top to bottom. Scenes with a label at their side are flush left, and the others are centred."""

    label: str = ""

    def describe(self, words: Phrases) -> list[str]:
        return [self.label, *super().describe(words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        labels = [style.label(scene.side_label).width for scene in self.scenes if scene.side_label]
        aligned = replace(style, label_width=max(labels, default=0))
        drawings = [scene.draw(aligned if scene.side_label else style, room) for scene in self.scenes]
        width = max((drawing.width for drawing in drawings), default=0)
        placed = [
            pad(drawing, right=width - drawing.width) if scene.side_label else drawing
            for scene, drawing in zip(self.scenes, drawings, strict=True)
        ]
        return style.with_heading(self.label, column(placed, 7 + 2 * style.scale))


class Row(_Several):
    def draw(self, style: PieceStyle, room: float) -> Drawing:
        small = [scene.is_small for scene in self.scenes]
        gap, align = 6 if all(small) else 22 * style.scale, 0.4 if any(small) else 1
        return wrapped([scene.draw(style, room) for scene in self.scenes], gap, room, align)


class Stages(_Several):
    """One change, step by step, with an arrow from each stage to the next."""

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        # The arrows point at the first row of cards, which every stage has.
        drop = Card.usual_width * style.scale * 0.62 - 5
        if any(isinstance(scene, Stack) and scene.label for scene in self.scenes):
            drop += _HEADING_HEIGHT
        pointer = pad(Drawing(15, 10, (arrow((1, 5), (14, 5), style.theme.colors.primary, 2),)), top=drop)
        drawings = [drawing for scene in self.scenes for drawing in (pointer, scene.draw(style, room))]
        return wrapped(drawings[1:], 7, room, align=1)
