"""Scenes that belong to no one kind of piece: several scenes together, and a game's own picture."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from msgspec.structs import replace

from rulebook.drawing.anchors import OBSTACLE, anchors, with_bars
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.combining import column, fit, pad, row, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.routes import way_in
from rulebook.drawing.shapes import arrow
from rulebook.locale.phrases import Phrases
from rulebook.pieces.burst import Burst
from rulebook.pieces.cards.card import HEIGHT, Card
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.marks import Mark, Marking, arrow_ends
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle

_ART_HEIGHT = 34
_HEADING_HEIGHT = 16.5
_WIDEST_UNDER_A_BOARD = 300
_WIDEST_FOR_A_BURST = 140  # a picture that is narrower than a caption may grow to hold one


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

    @property
    def has_a_board(self) -> bool:
        return any(scene.has_a_board for scene in self.scenes)


class Stack(_Several):
    """From top to bottom. Scenes with a label at their side are flush left, and the others are centred."""

    label: str = ""
    burst: Burst | None = None  # it is drawn beside the tray, if there is room

    def describe(self, words: Phrases) -> list[str]:
        return [self.label, *super().describe(words), *(self.burst.describe(words) if self.burst else ())]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        needed = tuple(scene for scene in self.scenes if style.ease or not scene.can_be_spared)
        if needed and needed != self.scenes:
            return replace(self, scenes=needed).draw(style, room)
        labels = [style.label(scene.side_label).width for scene in self.scenes if scene.side_label]
        aligned = replace(style, label_width=max(labels, default=0))
        # Counters wrap under a board, or a row of everyone's would make the picture twice as wide.
        narrow = min(room, _WIDEST_UNDER_A_BOARD * style.scale) if self.has_a_board else room
        drawings = [
            scene.draw(aligned if scene.side_label else style, narrow if _is_small(scene) else room)
            for scene in self.scenes
        ]
        trays = [place for place, scene in enumerate(self.scenes) if isinstance(scene, Dice) and scene.is_loose]
        if self.burst and trays and style.ease:
            both = row([drawings[trays[0]], self.burst.draw(style, room)], style.gap * 1.6)
            if both.width <= min(room, max(_WIDEST_FOR_A_BURST * style.scale, *(each.width for each in drawings))):
                drawings[trays[0]] = both
        width = max((drawing.width for drawing in drawings), default=0)
        for place, scene in enumerate(self.scenes):
            if not scene.side_label:
                drawings[place] = pad(drawings[place], left=(width - drawings[place].width) / 2)
        if moves := sorted(self.moves(leaving=False)):
            for place in trays:
                drawings[place] = self._aimed(place, drawings, aligned, width) or drawings[place]
        # Arrows need room, but none leads to a counter.
        gaps = [8.4 + style.ease * (1 if any(map(_is_small, pair)) else 7) for pair in pairwise(self.scenes)]
        placed = [pad(each, 0, width - each.width, gap) for each, gap in zip(drawings, [*gaps, 0], strict=False)]
        stack = style.with_arrows(column(placed, 0), moves)
        if self.has(Mark.ILLEGAL):
            stack = with_bars(stack, style.theme.colors.warning, style.arrow_weight)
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

    def _aimed(self, place: int, drawings: list[Drawing], style: PieceStyle, width: float) -> Drawing | None:
        """The tray at this place, laid out so that its arrows are as straight as they can be."""
        tray, targets = cast(Dice, self.scenes[place]), dict[int, float]()
        for other, scene in enumerate(self.scenes):
            if other != place and (moves := tray.moves(leaving=True) & scene.moves(leaving=False)):
                found = anchors(drawings[other])
                tips = {move: found[tip][0] for move in moves if (tip := arrow_ends(move)[1]) in found}
                obstacles = found.get(OBSTACLE, [])
                targets |= {move: way_in(area, obstacles, from_below=other < place) for move, area in tips.items()}
        return tray.aimed_at(targets, style, width) if targets else None


def _is_small(scene: Scene) -> bool:
    return all(map(_is_small, scene.scenes)) if isinstance(scene, Row) else scene.is_small


def without_idle_counters(scene: Scene) -> Scene | None:
    if _is_small(scene) and not scene.is_marked:
        return None
    if not isinstance(scene, (Stack, Row)):
        return scene
    kept = tuple(filter(None, map(without_idle_counters, scene.scenes)))
    return Row(kept) if _is_small(scene) else replace(scene, scenes=kept)


class Row(_Several):
    def draw(self, style: PieceStyle, room: float) -> Drawing:
        small = [scene.is_small for scene in self.scenes]
        gap, align = 6 if all(small) else 22 * style.scale, 0.4 if any(small) else 1
        return wrapped([scene.draw(style, room) for scene in self.scenes], gap, room, align)


class Seats(Row):
    """One part, as each player has it."""

    seats: tuple[int, ...] = ()  # whose each is

    def close_up(self) -> Scene:
        """Each keeps its label, which says whose it is."""
        return Seats(tuple(_with_its_label(scene) for scene in self.scenes))


def _with_its_label(scene: Scene) -> Scene:
    label = getattr(scene, "label", "")
    return replace(scene.close_up(), label=label) if label else scene.close_up()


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
