"""A hand of cards, held in a fan."""

from collections.abc import Collection
from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.combining import pad
from rulebook.drawing.nodes import Drawing
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.marks import DEPARTED, UNMARKED, Mark, Marking
from rulebook.pieces.scene import sentence_about
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tables.spreads import spread

HELD = 1.18  # a hand is nearer to the eye than the cards on the table
_BADGE = 0.16  # of a refused card's width: how far its badge reaches above it
_SUITS = "♣♦♠♥"  # so that the colours alternate
_COURT = {"J": 11, "Q": 12, "K": 13, "A": 14}
_STANDING_OUT = Mark.ILLEGAL | Mark.NOTED


class Fan(Cards):
    chosen: frozenset[int] = frozenset()  # the places of the cards that are about to leave it

    most_in_a_close_up: ClassVar[int] = 6

    def describe(self, words: Phrases) -> list[str]:
        marked = ((card.spoken, marking) for card, marking in self.marked_pieces())
        clauses = [sentence_about(self.label, self.contents(words), marked, words)]
        if self.chosen:
            names = words.plain_list(self.pieces[place].spoken for place in sorted(self.chosen))
            clauses.append(words.plain("alt_chosen", pieces=names))
        return ["; ".join(clauses)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        width = self.piece_size(style.scaled(HELD))
        fan = pad(self.fanned(width, style, room), top=width * _BADGE if self.has(Mark.ILLEGAL) else 0)
        return style.with_heading(self.label, fan, room)

    def fanned(self, width: float, style: PieceStyle, room: float) -> Drawing:
        cards = list(zip(style.with_names_that_fit(self.pieces, width), self.markings, strict=True))
        marked = {place for place, marking in enumerate(self.markings) if _STANDING_OUT in marking}
        return spread(cards, width, style.theme, room, self.chosen | marked, is_fan=True)

    def without(self, places: Collection[int]) -> "Fan":
        kept = [place for place in range(len(self.pieces)) if place not in places]
        chosen = frozenset(new for new, old in enumerate(kept) if old in self.chosen)
        return replace(self.only([place in kept for place in range(len(self.pieces))]), chosen=chosen)

    def close_up(self) -> "Fan":
        """The cards that matter, among their nearest neighbours."""
        places = range(len(self.pieces))
        if any(Mark.MOVED in marking for marking in self.markings):
            return replace(self.without([at for at in places if Mark.MOVED not in self.markings[at]]), label="")
        telling = [place for place in places if place in self.chosen or self.markings[place].mark] or [0]
        nearest = sorted(places, key=lambda place: min(abs(place - other) for other in telling))
        most = self.most_in_a_close_up if all(card.suit for card in self.pieces) else 3
        return replace(self.without(nearest[most:]), label="")

    @property
    def is_marked(self) -> bool:
        return bool(self.chosen) or super().is_marked

    @property
    def can_be_spared(self) -> bool:
        return False

    @property
    def side_label(self) -> str:
        return ""


def fan_of(cards: list[Card], markings: tuple[Marking, ...], label: str) -> Fan:
    """Playing cards are sorted. A card that leaves for no place in the picture is lifted, and keeps its face."""
    held = list(zip(cards, markings, strict=True))
    if all(card.suit and card.rank for card in cards):
        held.sort(key=lambda pair: _order(pair[0]))
    held.sort(key=lambda pair: Mark.MOVED in pair[1] and bool(pair[1].move))  # an arrow then crosses no card
    chosen = frozenset(
        place
        for place, (card, marking) in enumerate(held)
        if DEPARTED in marking and not (marking.move or card.face_down)
    )
    marks = tuple(UNMARKED if place in chosen else marking for place, (_, marking) in enumerate(held))
    return Fan(tuple(card for card, _ in held), label, marks, chosen)


def _order(card: Card) -> tuple[int, int]:
    return _SUITS.index(card.suit), int(card.rank) if card.rank.isdecimal() else _COURT.get(card.rank, 11)
