"""The moves on offer, numbered, in the words that the book's captions use."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, takewhile

from rulebook.analysis.examples.move_steps import describe_move
from rulebook.analysis.play.offers import BLIND, Offer
from rulebook.cli.commands.play.console import wrapped
from rulebook.cli.commands.play.value_text import ValueText, in_suits
from rulebook.document.blocks import Span
from rulebook.document.captions.choices import ChoiceReader, Chosen
from rulebook.document.captions.english_moves import deed_of
from rulebook.document.context import Context
from rulebook.language.sameness import signature
from rulebook.language.values import State, Subset, Value

_MOST_ON_THEIR_OWN_LINES = 8  # of one rule's moves; more go in columns
_MOST_WITHOUT_LETTERS, _ABRIDGED_TO = 40, 8
_LETTERS = "abcdefghijklmnoprstuvwxyz"  # q stops the game


class Menu:
    def __init__(
        self, offers: Sequence[Offer], state: State, context: Context, reader: ChoiceReader, values: ValueText
    ) -> None:
        self._state, self._words, self._reader, self._values = state, context.words, reader, values
        self._groups = [_in_order(list(group)) for _, group in groupby(offers, key=lambda offer: offer.rule)]
        self._offers = [offer for group in self._groups for offer in group]
        # One long list of ways to choose several things can also be answered with a letter for each thing.
        long = (group for group in self._groups if len(group) > _MOST_WITHOUT_LETTERS and _are_selections(group))
        self._selections = next(long, [])
        things = {signature(item): item for offer in self._selections for item in offer.choices[0]}
        fits = len(things) <= len(_LETTERS)
        self._lettered = dict(zip(_LETTERS, in_suits(list(things.values())), strict=False)) if fits else {}

    @property
    def numbers(self) -> str:
        return {1: "1", 2: "1 or 2"}.get(len(self._offers), f"1 to {len(self._offers)}")

    @property
    def pieces(self) -> list[Value]:
        return [value for offer in self._offers for value in offer.choices]

    def chosen_by(self, line: str) -> Offer | None:
        if found := re.fullmatch(r"([0-9]{1,9})[.)]?", line):
            return self._offers[int(found[1]) - 1] if 0 < int(found[1]) <= len(self._offers) else None
        letters = re.sub(r"[\s,]", "", line.lower())
        if not letters or not self._lettered.keys() >= set(letters):
            return self._named_by(line)
        wanted = Counter(signature(self._lettered[letter]) for letter in letters)
        return next((offer for offer in self._selections if Counter(map(signature, offer.choices[0])) == wanted), None)

    def _named_by(self, line: str) -> Offer | None:
        """As in `d3`, `a1-b2` or `place d3`, if only one move fits."""
        typed, fitting = _words_in(line), []
        for offer in self._offers:
            if all(type(choice) in (str, int) for choice in offer.choices) and typed:
                chosen = _words_in(" ".join(map(str, offer.choices)))
                fitting += [offer] if typed in (chosen, [*_words_in(str(offer.rule.move)), *chosen]) else []
        return fitting[0] if len(fitting) == 1 else None

    def lines(self, width: int, is_abridged: bool = False) -> list[str]:
        """If `is_abridged`, moves that have letters are not all listed, so that the position stays on the screen."""
        lines, first, digits = list[str](), 1, len(str(len(self._offers)))
        for group in self._groups:
            has_letters = group is self._selections and bool(self._lettered)
            listed = group[:_ABRIDGED_TO] if has_letters and is_abridged else group
            numbers = [f"{number:>{digits}}. " for number in range(first, first + len(listed))]
            if len(group) > _MOST_ON_THEIR_OWN_LINES:
                heading, rests = self._heading_and_rests(listed)
                cells = [number + rest for number, rest in zip(numbers, rests, strict=True)]
                lines += [f"  {heading} …", *_in_columns(cells, width)]
            else:
                for number, text in zip(numbers, self._texts(group), strict=True):
                    lines += wrapped(text, width, f"  {number}", " " * (len(number) + 2))
            if has_letters:
                more = f"… and so on, to {first + len(group) - 1}; ? lists them. " if listed is not group else ""
                lines += [f"  {more}Or type a letter for each:", *_in_columns(self._letter_cells(), width)]
            first += len(group)
        return lines

    def _letter_cells(self) -> list[str]:
        return [f"{letter}. {self._values.line(thing)}" for letter, thing in self._lettered.items()]

    def _heading_and_rests(self, group: Sequence[Offer]) -> tuple[str, list[str]]:
        """The words that the moves begin with are given once."""
        name = self._words.titled(str(group[0].rule.move))
        if _are_selections(group):
            return name, [self._values.listed(in_suits(offer.choices[0])) or self._values.line(()) for offer in group]
        texts = self._texts(group)
        columns = zip(*(text.split(" ")[:-1] for text in texts), strict=False)
        words = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
        shared = " ".join(words).removesuffix(" row")  # "row 1, column 2" reads better whole
        return (shared, [text[len(shared) + 1 :] for text in texts]) if shared else (name, texts)

    def _texts(self, group: Sequence[Offer]) -> list[str]:
        """If two moves would read alike, all are written as an example has them."""
        texts = [self._words.with_capital(self._text(offer)) for offer in group]
        if len(set(texts)) < len(texts) and group[0].is_sure:
            return [describe_move(offer.rule, offer.choices) for offer in group]
        return texts

    def _text(self, offer: Offer) -> str:
        rule, blind = offer.rule, (Span("one unseen"),)
        chosen = self._reader.chosen(rule, tuple("" if one is BLIND else one for one in offer.choices), self._state)
        chosen = [
            Chosen(choice.name, "", "unseen", blind, phrase=blind) if value is BLIND else choice
            for choice, value in zip(chosen, offer.choices, strict=True)
        ]
        if self._words.in_english("moves"):
            return self._values.sentence(deed_of(rule, chosen, is_tried=True).tried)
        return self._values.sentence(self._reader.plain(str(rule.move), chosen))


def _words_in(text: str) -> list[str]:
    return [word for word in re.split(r"[\s,:_]+|(?<=\w)-", text.lower()) if word not in ("", "to")]


def _are_selections(group: Sequence[Offer]) -> bool:
    return all(len(offer.choices) == 1 and isinstance(offer.choices[0], Subset) for offer in group)


def _in_order(group: list[Offer]) -> list[Offer]:
    """Playing cards come in the order of the hand as it is shown."""
    if any(len(offer.choices) != 1 or not offer.is_sure for offer in group):
        return group
    each = [offer.choices[0] if isinstance(offer.choices[0], Subset) else offer.choices for offer in group]
    cards = list({signature(card): card for some in each for card in some}.values())
    if (hand := in_suits(cards)) is cards:
        return group
    places = {signature(card): place for place, card in enumerate(hand)}
    keys = [(len(some), sorted(places[signature(card)] for card in some)) for some in each]
    return [group[place] for place in sorted(range(len(group)), key=keys.__getitem__)]


def _in_columns(cells: Sequence[str], width: int) -> list[str]:
    pitch = max(map(len, cells)) + 2
    across = max((width - 2) // pitch, 1)
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    return ["    " + "".join(cell.ljust(pitch) for cell in row) for row in rows]
