"""The part `cards`."""

from rulebook.drawing.combining import row
from rulebook.drawing.nodes import Drawing
from rulebook.language.values import Value
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import Card, common_width, has_room_for_names
from rulebook.pieces.faces import holds, places_of, without
from rulebook.pieces.marks import highlighted
from rulebook.pieces.part_kind import RowKind, Snapshot
from rulebook.pieces.scene import PieceStyle, Scene, sentence_about
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys

FACE_DOWN = Key(EXPRESSION, "Whether its cards show their backs. For a grid, the cells that do.", "face_down")
_MOST_OVERLAPPING = 10


class Cards(Scene):
    cards: tuple[Card, ...]
    label: str = ""
    marked: frozenset[int] = frozenset()

    def describe(self, words: Phrases) -> list[str]:
        up = [spoken_card(card) for card in self.cards if not card.face_down]
        parts = []
        if any(up):
            parts.append(words.plain(self.cards[0].alt_phrase, cards=words.plain_list(up)))
        elif up:
            parts.append(words.plain("alt_plain_tokens", count=len(up)))
        if down := len(self.cards) - len(up):
            parts.append(words.plain("alt_face_down", count=down))
        marked = (name for place in sorted(self.marked) if (name := spoken_card(self.cards[place])))
        return [sentence_about(self.label, ", ".join(parts), marked, words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        drawings = self.each_drawn(style)
        if all(card.face_down for card in self.cards):  # backs tell nothing, so they overlap
            starts = range(0, len(drawings), _MOST_OVERLAPPING)
            drawings = [row(drawings[start : start + _MOST_OVERLAPPING], -drawings[0].width * 0.7) for start in starts]
        return style.labelled_row(self.label, drawings, room)

    def each_drawn(self, style: PieceStyle) -> list[Drawing]:
        if not self.cards:
            return []
        theme = style.theme
        width = common_width(self.cards, self.cards[0].usual_width * style.scale, theme)
        named = has_room_for_names(self.cards, width, theme)
        return [
            highlighted(card.when_marked(theme).draw(width, theme, named), theme, width if card.is_round else 0)
            if place in self.marked
            else card.draw(width, theme, named)
            for place, card in enumerate(self.cards)
        ]

    @property
    def has_cards(self) -> bool:
        return any(not card.is_round for card in self.cards)

    @property
    def side_label(self) -> str:
        return self.label


class CardsKind(RowKind):
    keys = PartKeys("cards", "Draws these cards in a row.", (FACE_DOWN,))

    def row(self, pieces: tuple[Value, ...], marked: list[Value], snapshot: Snapshot) -> Cards | None:
        is_down = self.option("face_down", snapshot.state, False)
        cards = [self.context.appearances.card(self.component, value) for value in pieces]
        shown = tuple(card.turned_over() if is_down else card for card in cards)
        return Cards(shown, snapshot.label, places_of(pieces, marked)) if pieces else None

    def unasked_marks(self, pieces: tuple[Value, ...], snapshot: Snapshot) -> list[Value]:
        """The cards that have joined the row."""
        earlier = self.pieces(snapshot.before) if self.is_shown(snapshot.before) else ()
        return without(pieces, earlier) if earlier and holds(pieces, earlier) else []


def spoken_card(card: Card) -> str:
    return f"{card.face} {card.name}".strip()
