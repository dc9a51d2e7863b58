"""A table, with what lies on it."""

from collections.abc import Iterator
from typing import ClassVar

from rulebook.core.records import Record
from rulebook.drawing.nodes import Drawing
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import Card
from rulebook.pieces.marks import UNMARKED, Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tables.hands import Fan
from rulebook.pieces.tables.tricks import Trick


class Seat(Record):
    name: str
    hand: Fan | None = None
    belongings: tuple[Scene, ...] = ()
    out_word: str = ""  # for a player who is out
    has_won: bool = False
    team: int = 0  # from 1, in a game that has teams

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return (self.hand, *self.belongings) if self.hand else self.belongings


class Packet(Record):
    """Cards that pass between two seats, which are counted from the reader's."""

    giver: int
    receiver: int
    cards: tuple[Card, ...]


class CardTable(Scene):
    seats: tuple[Seat, ...]  # clockwise from the reader's
    middle: tuple[Scene, ...] = ()
    trick: Trick | None = None
    packets: tuple[Packet, ...] = ()
    label: str = ""
    detail: Scene | None = None  # what its close-up is cut from

    is_a_table: ClassVar[bool] = True

    def describe(self, words: Phrases) -> list[str]:
        names = [seat.name for seat in self.seats]
        sentences = [self.label, words.plain("alt_table", players=words.plain_list(names))]
        for team in sorted({seat.team for seat in self.seats} - {0}):
            partners = words.plain_list(seat.name for seat in self.seats if seat.team == team)
            sentences.append(words.plain("alt_team", players=partners))
        for seat in self.seats:
            said = [sentence for scene in seat.scenes for sentence in scene.describe(words)]
            if seat.out_word or seat.has_won:
                sentences.append(words.plain("alt_out" if seat.out_word else "alt_has_won", player=seat.name))
            sentences += [words.plain("alt_seat", player=seat.name, things=said[0]), *said[1:]] if said else []
        for packet in self.packets:
            cards, giver, receiver = Fan(packet.cards).contents(words), names[packet.giver], names[packet.receiver]
            sentences.append(words.plain("alt_passes", player=giver, cards=cards, receiver=receiver))
        return sentences + [sentence for scene in self._shared() for sentence in scene.describe(words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        from rulebook.pieces.tables.seating import draw_table  # which needs the classes here

        return style.with_heading(self.label, draw_table(self, style, room), room)

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        for scene in self._scenes():
            yield from scene.marked_pieces()
        yield from ((card, UNMARKED) for packet in self.packets for card in packet.cards)

    def moves(self, leaving: bool) -> set[int]:
        return {move for scene in self._scenes() for move in scene.moves(leaving)}

    @property
    def moves_within_rivals_seats(self) -> set[int]:
        """They are too short for an arrow."""
        return {
            move
            for seat in self.seats[1:]
            for scene in seat.belongings
            for move in (scene.moves(leaving=False) & seat.hand.moves(leaving=True) if seat.hand else ())
        }

    def close_up(self) -> Scene:
        """A refused card, the trick, or what has changed. With none of these it stays whole."""
        refused = (scene for scene in self._scenes() if scene.has(Mark.ILLEGAL))
        return next(refused, None) or self.trick or (self.detail if self.detail and self.detail.is_marked else self)

    @property
    def is_marked(self) -> bool:
        return bool(self.packets) or any(scene.is_marked for scene in self._scenes())

    @property
    def has_cards(self) -> bool:
        return True

    def _shared(self) -> tuple[Scene, ...]:
        return (*self.middle, self.trick) if self.trick else self.middle

    def _scenes(self) -> tuple[Scene, ...]:
        return (*(scene for seat in self.seats for scene in seat.scenes), *self._shared())
