"""Scenes that belong to no one kind of piece: several scenes together, and a game's own picture."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from rulebook.drawing.anchors import anchors, with_arrows
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.combining import column, fit, pad, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import arrow
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import HEIGHT, Card
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.marks import Marking, arrow_ends
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle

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

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        return (pair for scene in self.scenes for pair in scene.marked_pieces())

    @property
    def is_marked(self) -> bool:
        return any(scene.is_marked for scene in self.scenes)

    @property
    def has_cards(self) -> bool:
        return any(scene.has_cards for scene in self.scenes)


class Stack(_Several):
    """From top to bottom. Scenes with a label at their side are flush left, and the others are centred."""

    label: str = ""

    def describe(self, words: Phrases) -> list[str]:
        return [self.label, *super().describe(words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        needed = tuple(scene for scene in self.scenes if style.ease or not scene.can_be_spared)
        if needed and needed != self.scenes:
            return replace(self, scenes=needed).draw(style, room)
        labels = [style.label(scene.side_label).width for scene in self.scenes if scene.side_label]
        aligned = replace(style, label_width=max(labels, default=0))
        drawings = [scene.draw(aligned if scene.side_label else style, room) for scene in self.scenes]
        width = max((drawing.width for drawing in drawings), default=0)
        # Arrows need room, but none leads to a counter.
        gaps = [8.4 + style.ease * (1 if any(map(_is_small, pair)) else 7) for pair in pairwise(self.scenes)]
        moves = sorted(self.moves(leaving=False))
        lefts = [
            0 if scene.side_label else (width - drawing.width) / 2
            for scene, drawing in zip(self.scenes, drawings, strict=True)
        ]
        if moves:
            lefts = self._near_their_targets(drawings, lefts, width)
        placed = [
            pad(drawing, 0, width - drawing.width - left, gap, left)
            for drawing, left, gap in zip(drawings, lefts, [*gaps, 0], strict=False)
        ]
        stack = column(placed, 0)
        if moves:
            stack = with_arrows(stack, map(arrow_ends, moves), style.theme.colors.primary, style.arrow_weight)
        return style.with_heading(self.label, stack, room)

    def with_trays_adjoining(self) -> "Stack":
        """A tray goes next to the part that its dice move to, so that arrows stay short."""
        scenes = list(self.scenes)
        for tray in self.scenes:
            if isinstance(tray, Dice) and (leaving := tray.moves(leaving=True)):
                here = scenes.index(tray)
                targets = [place for place, scene in enumerate(scenes) if leaving & scene.moves(leaving=False)]
                if targets and all(abs(target - here) > 1 for target in targets):
                    scenes.insert(targets[0] + (1 if targets[0] < here else -1), scenes.pop(here))
        return replace(self, scenes=tuple(scenes))

    def _near_their_targets(self, drawings: list[Drawing], lefts: list[float], width: float) -> list[float]:
        """A tray that has room to shift sideways stands where its arrows are straightest."""
        middles = {
            name: left + areas[0][0] + areas[0][2] / 2
            for drawing, left in zip(drawings, lefts, strict=True)
            for name, areas in anchors(drawing).items()
        }
        shifted = []
        for scene, drawing, left in zip(self.scenes, drawings, lefts, strict=True):
            is_loose = isinstance(scene, Dice) and not scene.side_label and not scene.slots
            ends = map(arrow_ends, scene.moves(leaving=True) if is_loose else ())
            offsets = [middles[tip] - middles[tail] for tail, tip in ends if tail in middles and tip in middles]
            shifted.append(min(max(left + sum(offsets) / (len(offsets) or 1), 0), width - drawing.width))
        return shifted


def _is_small(scene: Scene) -> bool:
    return all(map(_is_small, scene.scenes)) if isinstance(scene, Row) else scene.is_small


class Row(_Several):
    def draw(self, style: PieceStyle, room: float) -> Drawing:
        small = [scene.is_small for scene in self.scenes]
        gap, align = 6 if all(small) else 22 * style.scale, 0.4 if any(small) else 1
        return wrapped([scene.draw(style, room) for scene in self.scenes], gap, room, align)


class Stages(_Several):
    """One change, step by step, with an arrow from each stage to the next."""

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        # The arrows point at the first row of cards, which every stage has.
        drop = style.width_of(Card) * HEIGHT / 2 - 5
        if any(isinstance(scene, Stack) and scene.label for scene in self.scenes):
            drop += _HEADING_HEIGHT
        pointer = pad(Drawing(15, 10, (arrow((1, 5), (14, 5), style.theme.colors.primary, 2),)), top=drop)
        drawings = [drawing for scene in self.scenes for drawing in (pointer, scene.draw(style, room))]
        return wrapped(drawings[1:], 7, room, align=1)
