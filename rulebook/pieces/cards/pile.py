"""The part `pile`."""

from typing import ClassVar

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import rectangle
from rulebook.language.values import State, Value
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import ROUNDING, Card, common_width
from rulebook.pieces.cards.row import FACE_DOWN, spoken_card
from rulebook.pieces.faces import as_pieces
from rulebook.pieces.marks import empty_place, highlighted
from rulebook.pieces.part_kind import PartKind, Snapshot
from rulebook.pieces.scene import PieceStyle, Scene, sentence_about
from rulebook.source.view import PartKeys


class Pile(Scene):
    top: Card | None
    count: int
    label: str = ""
    marked: bool = False

    shares_a_row: ClassVar[bool] = True

    def describe(self, words: Phrases) -> list[str]:
        text = words.plain("none")
        if self.top:
            phrase = "alt_face_down" if self.top.face_down else "alt_pile"
            text = words.plain(phrase, count=self.count, card=spoken_card(self.top))
        return [sentence_about(self.label, text, [], words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """A few edges show that there are more cards under the top one."""
        theme, top = style.theme, self.top or Card("", face_down=True)
        width = common_width([top], top.usual_width * style.scale, theme)
        card, step = top.draw(width, theme), width * 0.055
        nodes: list[Node] = []
        for depth in range(min(self.count - 1, 2), 0, -1):
            area = (depth * step, (2 - depth) * step, card.width, card.height)
            radius = width * (0.5 if top.is_round else ROUNDING)
            nodes.append(rectangle(area, radius, WHITE, mix(WHITE, theme.colors.ink, 0.45), 0.5))
        if self.top:
            nodes.append(card.at(0, 2 * step))
        else:
            nodes.append(empty_place((0, 2 * step, card.width, card.height), width * ROUNDING, theme))
        pile = Drawing(card.width + 2 * step, card.height + 2 * step, tuple(nodes))
        return style.with_heading(self.label, highlighted(pile, theme) if self.marked else pile)

    @property
    def has_cards(self) -> bool:
        return True


class PileKind(PartKind):
    keys = PartKeys("pile", "Draws these cards as a pile, with the last on top.", (FACE_DOWN,))

    def pieces(self, state: State) -> tuple[Value, ...]:
        value = self.value(state)
        return as_pieces(value) if value else ()

    def scene(self, snapshot: Snapshot) -> Pile:
        pieces, is_down = self.pieces(snapshot.state), self.option("face_down", snapshot.state, False)
        if not pieces:
            return Pile(None, 0, snapshot.label)
        top, earlier = self.context.appearances.card(self.component, pieces[-1]), self.pieces(snapshot.before)
        if is_down:
            return Pile(top.turned_over(), len(pieces), snapshot.label)
        is_new = bool(earlier) and pieces[:-1] == earlier
        return Pile(top, len(pieces), snapshot.label, is_new or pieces[-1] in snapshot.marked)
