"""Reads the choices of a move as things that a sentence can name: dice, cards, cells and players."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from rulebook.core.records import Record
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.captions.transfers import has_card_words
from rulebook.document.context import Context
from rulebook.engine.rules import Choices, Rule
from rulebook.language.names import PLAYER
from rulebook.language.prose import words as number_word
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Player, State, Subset, Value
from rulebook.locale.casing import printed_id
from rulebook.locale.english import article, is_plural, noun_of
from rulebook.locale.printed_names import printed_words
from rulebook.locale.spacing import spaced
from rulebook.pieces.faces import as_pieces, face_of, holds
from rulebook.pieces.grids.kind import cells_in
from rulebook.pieces.guessed_view import is_suited

_MOST_LISTED = 12


class Chosen(Record):
    """One choice of a move."""

    name: str  # as words
    value: Value
    kind: str  # cell, dice, player, flag, pieces (held or drawn as cards), card (only named), or other
    text: Inlines  # the value alone
    is_all: bool = False  # every die that there was to choose
    phrase: Inlines = ()  # for cards, with their articles; and for a choice that the viewer does not see


def names_in(expressions: Collection[str]) -> set[str]:
    return {name for expression in expressions for name in re.findall(r"\w+", expression)}


class ChoiceReader:
    def __init__(self, context: Context, dice_variables: Collection[str]) -> None:
        self._context, self._words = context, context.words
        self.dice_variables = names_in(dice_variables)
        self._copies = context.program.names.columns.get("count", dict[Value, Value]())  # of each card from a sheet

    def chosen(self, rule: Rule, choices: Choices, state: State) -> list[Chosen]:
        return [self._read(rule, place, value, state) for place, value in enumerate(choices)]

    def _read(self, rule: Rule, place: int, value: Value, state: State) -> Chosen:
        name, options = noun_of(rule.choice_names[place]), rule.choose[place].code
        reads = self._context.compiler.reads_through_terms(options)
        if "cells()" in reads and list(cells_in(value)) == [value]:
            return Chosen(name, value, "cell", self._words("cell", row=value[0], column=value[1]))
        if isinstance(value, (Player, bool)):
            return Chosen(name, value, "flag" if isinstance(value, bool) else "player", self.piece(value))
        # A refused choice is as the example wrote it, and so is never a `Subset`.
        is_a_card = is_suited(value) and not options.text.value.startswith("subsets(")
        is_several = bool(rule.choose[place].count) or ("subsets()" in reads and not is_a_card)
        is_subset = isinstance(value, Subset) or (type(value) is tuple and is_several)
        pieces = value if is_subset else (value,) if is_suited(value) else as_pieces(value)
        pools = {variable: pool for variable, pool in self.lists(state, state[PLAYER]).items() if variable in reads}
        dice = [pool for variable, pool in pools.items() if variable in self.dice_variables]
        offers_dice = re.fullmatch(r"(?:(?:subsets|distinct|sorted)\()*(\w+)\)*", options.text.value.strip())
        if dice and (is_subset or (offers_dice and offers_dice[1] in self.dice_variables)):
            is_all = len(pieces) > 2 and any(len(pool) == len(pieces) and holds(pool, pieces) for pool in dice)
            return Chosen(name, value, "dice", self.dice(pieces) or self._words("none"), is_all)
        is_held = is_subset or is_suited(value) or any(holds(pool, pieces) for pool in pools.values())
        is_card = bool(pieces) and all(isinstance(piece, str) and piece in self._copies for piece in pieces)
        phrase = self.cards(pieces) if pieces and (is_card or (is_held and has_card_words(rule))) else ()
        kind = "pieces" if is_held else "card" if is_card else "other"
        if kind == "card" and len(pieces) == 1:
            phrase = (Span("the\u00a0"), *self.pieces(pieces))
        return Chosen(name, value, kind, self.pieces(pieces) or self._words("none"), phrase=phrase)

    def unseen(self, choice: Chosen) -> Chosen:
        """With no more than can be seen from across the table."""
        count = len(choice.value) if isinstance(choice.value, Subset) else 1
        phrase: Inlines = ()
        if choice.kind in ("pieces", "dice") and count:
            phrase = self.counted(count, *(("card", "cards") if choice.kind == "pieces" else ("die", "dice")))
        return Chosen(choice.name, "", "unseen", self._words("alt_face_down", count=count), phrase=phrase)

    def counted(self, count: int, one: str = "card", many: str = "cards") -> Inlines:
        return (Span(f"a {one}" if count == 1 else f"{number_word(count)} {many}"),)

    def cards(self, values: Sequence[Value]) -> Inlines:
        """In English: "the 3 and 7", or "the Host, a Poet and two Valet cards"."""
        if not all(isinstance(value, str) and len(value) > 1 and not rank_and_suit(value) for value in values):
            return (Span("the\u00a0"), *self.pieces(values))
        phrases = []
        for name, count in Counter(values).items():
            is_one_of_many = self._copies.get(name, 1) != 1 and not is_plural(name)
            start = number_word(count) if count > 1 else article(name) if is_one_of_many else "the"
            start = "" if count == 1 and re.match("(?i)(the|an?) ", name) else f"{start}\u00a0"
            end = " cards" if count > 1 else ""
            phrases.append((Span(start + plain_text(self.piece(name)) + end),))
        return self.listed(phrases)

    def lists(self, state: State, player: Player) -> dict[str, tuple[Value, ...]]:
        """The shared variables that hold lists, and those of the player."""
        names = self._context.program.names
        slots = names.slots | {name: player.base + slot for name, slot in names.seat_slots.items()}
        return {name: state[slot] for name, slot in slots.items() if isinstance(state[slot], tuple)}

    def plain(self, move: str, chosen: Sequence[Chosen]) -> Inlines:
        """The move with no grammar, for a wording that is not the English one."""
        if len(chosen) < 2:
            return (Span(printed_id(move)), *(part for choice in chosen for part in (Span(" "), *choice.text)))
        colon, semicolon = (spaced(mark, self._words.language) for mark in ":;")
        named = [(Span(semicolon), Span(printed_words(choice.name) + colon), *choice.text) for choice in chosen]
        inside = [part for choice in named for part in choice][1:]
        return (Span(f"{printed_id(move)} ("), *inside, Span(")"))

    def dice(self, faces: Sequence[Value]) -> Inlines:
        return self.listed([(self._context.appearances.die(None, face),) for face in faces])

    def pieces(self, values: Sequence[Value]) -> Inlines:
        return self.listed(list(map(self.piece, values)))

    def piece(self, value: Value) -> Inlines:
        if rank_and_suit(value):
            return (self._context.appearances.card(None, value),)
        is_id = isinstance(value, str) and re.fullmatch("[a-z]+(_[a-z]+)+", value)
        return (Span(printed_id(value) if is_id else str(face_of(value))),)

    def listed(self, items: Sequence[Inlines]) -> Inlines:
        if len(items) > _MOST_LISTED:
            items = [*items[:_MOST_LISTED], self._words("more", count=len(items) - _MOST_LISTED)]
        return self._words.listed(items)
