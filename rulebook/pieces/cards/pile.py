"""The part `pile`."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.anchors import CLOSED, OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import rectangle
from rulebook.language.values import State, Value
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.row import FACE_DOWN
from rulebook.pieces.faces import as_pieces
from rulebook.pieces.holdings import Family
from rulebook.pieces.mark_drawings import empty_place
from rulebook.pieces.marks import DEPARTED, UNMARKED, Mark, Marking, arrow_ends
from rulebook.pieces.part_kind import PartKind, Snapshot
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene, sentence_about
from rulebook.pieces.style import PieceStyle
from rulebook.source.view import PartKeys

_BLANK = Card("", face_down=True)


class Pile(Scene):
    top: Card | None
    count: int
    label: str = ""
    marking: Marking = UNMARKED  # of the top card
    covered: Card | None = None  # the card that a new top has just hidden
    leaving: tuple[int, ...] = ()  # the moves that start here
    is_closed: bool = False  # to a refused card
    arriving: tuple[int, ...] = ()  # the moves that end here, on top or beneath

    shares_a_row: ClassVar[bool] = True

    def describe(self, words: Phrases) -> list[str]:
        if not self.top:
            return [sentence_about(self.label, words.plain("none"), [], words)]
        phrase = "alt_face_down" if self.top.face_down else "alt_pile"
        text = words.plain(phrase, count=self.count, card=self.top.spoken)
        return [sentence_about(self.label, text, [(self.top.spoken, self.marking)], words)]

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        yield self.top or _BLANK, self.marking
        if self.covered:
            yield self.covered, UNMARKED

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """A few edges show that there are more cards under the top one."""
        theme, top = style.theme, self.top or _BLANK
        width = style.width_of(type(top), with_names=True)
        card, step, radius = (
            top.draw_marked(width, theme, Marking(self.marking.mark)),
            width * 0.055,
            width * top.rounding,
        )
        nodes: list[Node] = []
        if self.covered:
            left = width * (0.62 + 0.2 * style.ease)
            nodes.append(self.covered.draw(width, theme).at(0, 2 * step))
        else:
            left = 0
            for depth in range(min(self.count - 1, 2), 0, -1):
                area = (depth * step, (2 - depth) * step, card.width, card.height)
                nodes.append(rectangle(area, radius, WHITE, mix(WHITE, theme.colors.ink, 0.45), 0.5))
        size = (card.width + (left or 2 * step), card.height + 2 * step)
        beneath = named(Drawing(*size, tuple(nodes)), OBSTACLE, (0, 2 * step, left, card.height) if left else None)
        face = card.at(left, 2 * step) if self.top else empty_place((0, 2 * step, width, card.height), radius, theme)
        pile = Drawing(*size, (*beneath.nodes, face))
        for move in self.leaving:
            pile = named(pile, arrow_ends(move)[0])
        if self.marking.move:
            pile = named(pile, arrow_ends(self.marking.move)[1], (left, 2 * step, width, card.height) if left else None)
        return style.with_heading(self.label, named(pile, CLOSED) if self.is_closed else pile, room)

    def moves(self, leaving: bool) -> set[int]:
        return set(self.leaving) if leaving else super().moves(leaving)

    def close_up(self) -> Scene:
        """An empty place means nothing without its label."""
        return replace(self, label="") if self.top else self


class PileKind(PartKind):
    keys = PartKeys("pile", "Draws these cards as a pile, with the last on top.", (FACE_DOWN,))
    family = Family.FLAT

    def pieces(self, state: State) -> tuple[Value, ...]:
        value = self.value(state)
        return as_pieces(value) if value else ()

    def scene(self, snapshot: Snapshot) -> Pile:
        present = [holding for holding in snapshot.holdings if DEPARTED not in holding.marking]
        leaving = tuple(holding.marking.move for holding in snapshot.holdings if Mark.MOVED in holding.marking)
        arriving = tuple(holding.marking.move for holding in present if holding.marking.move)
        pile = Pile(
            None, len(present), snapshot.label, leaving=leaving, is_closed=snapshot.is_closed, arriving=arriving
        )
        if not present:
            return pile
        *under, top = (self.card(holding.value) for holding in present[-2:])
        if top.face_down or self.option("face_down", snapshot.state, False):
            return replace(pile, top=top.turned_over(), marking=present[-1].marking)
        (marking,) = snapshot.markings([present[-1].value], [present[-1].marking])
        return replace(pile, top=top, marking=marking, covered=under[0] if under and Mark.NEW in marking else None)
