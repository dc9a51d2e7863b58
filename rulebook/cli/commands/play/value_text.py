"""How a value is written at the keyboard."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.card_blocks import words_of
from rulebook.document.context import Context
from rulebook.engine.secrets import Unseen
from rulebook.language.sameness import signature
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Map, Value
from rulebook.locale.casing import spoken
from rulebook.locale.english import singular
from rulebook.pieces.appearances import FLAT_KINDS
from rulebook.pieces.cards.card import Card
from rulebook.pieces.faces import as_pieces, face_of

FACE_DOWN = "face down"  # a kind of part, for `lines`
_HIDDEN = "hidden"
_LONGEST_BARE = 3  # longer items have commas between them
_RANKS = (*map(str, range(2, 11)), "J", "Q", "K", "A")


class ValueText:
    def __init__(self, context: Context) -> None:
        self._context, self._words = context, context.words
        decks = {name: stock for name, stock in context.stocks.items() if stock.source.kind in FLAT_KINDS}
        self._decks = {signature(face): name for name, stock in reversed(decks.items()) for face in stock.faces}
        names, icons = context.program.names, set(map(spoken, context.game.icons))
        nouns = map(spoken, (*names.slots, *names.seat_slots, *context.stocks))
        self._plurals = {singular(noun): noun for noun in nouns if noun not in icons and singular(noun) in icons}

    def lines(self, value: Value, kind: str = "", marked: Collection[Value] = ()) -> list[str]:
        """`kind` is that of the view's part that draws it, if any does. `marked` has cells of a grid."""
        if kind == FACE_DOWN:
            return [self._words.plain("alt_face_down", count=len(as_pieces(value)))]
        if not isinstance(value, tuple) or not value or self._is_one_piece(value):
            return [self.line(value)]
        if all(isinstance(item, Unseen) for item in value):
            return [f"{len(value)} {_HIDDEN}"]
        if kind == "pile":
            return [self._words.plain("alt_pile", count=len(value), card=self.line(value[-1]))]
        if kind == "grid" and all(isinstance(row, tuple) for row in value):
            return self._grid(value, marked)
        return [self.listed(in_suits(value) if kind == "hand" else value)]

    def line(self, value: Value) -> str:
        if isinstance(value, Unseen):
            return _HIDDEN
        if isinstance(value, (tuple, Map, str)) and not value:
            return self._words.plain("none")
        if isinstance(value, Map):
            return ", ".join(f"{self.line(key)} {self.line(item)}" for key, item in value.items())
        if isinstance(value, tuple) and not self._is_one_piece(value):
            return f"({self.listed(value)})"
        return self._words.figure(value) if type(value) is int else str(face_of(value))

    def listed(self, values: Iterable[Value]) -> str:
        items = list(map(self.line, values))
        is_bare = all(len(item) <= _LONGEST_BARE or item.startswith("(") for item in items)
        return (" " if is_bare else ", ").join(items)

    def sentence(self, inlines: Inlines) -> str:
        """A card that the book would draw in the line is given its name too."""
        parts = tuple(Span(part.spoken) if isinstance(part, Card) else part for part in inlines)
        return self._with_icons_counted(plain_text(parts))

    def _with_icons_counted(self, text: str) -> str:
        """An icon is written as its name, which is plural after a number if the game has that word: 2 coins."""
        for one, many in self._plurals.items():
            text = re.sub(rf"(?<=\d )(?<!\b1 ){re.escape(one)}\b", many, text)
        return text

    def card_texts(self, values: Iterable[Value]) -> list[str]:
        """What is printed on each card among them, where that is more than its name."""
        texts = (self._card_text(piece) for value in values for piece in self._pieces(value))
        return sorted(set(filter(None, texts)))

    def _card_text(self, value: Value) -> str:
        deck, name = self._decks[signature(value)], self.line(value)
        face = self._context.designed_faces.get((deck, signature(value)))
        if not face:
            own_name = self._context.appearances.card(deck, value).name
            return f"{name}: {own_name}" if own_name.lower() not in ("", name.lower()) else ""
        text = self._with_icons_counted(face.description(self._words).removeprefix(f"{name}.").strip())
        is_news = face.text or face.cost or face.foot or (face.name and (face.value or words_of(face.name) != name))
        return f"{name}: {text}" if is_news and text else ""

    def _pieces(self, value: Value, is_listed: bool = False) -> Iterator[Value]:
        """A number that stands alone is an amount, even if some card has that number."""
        if isinstance(value, Unseen) or (type(value) is int and not is_listed):
            return
        if self._is_a_card(value):
            yield value
        elif isinstance(value, (tuple, Map)):
            for item in value if isinstance(value, tuple) else (*value, *value.values()):
                yield from self._pieces(item, isinstance(value, tuple))

    def _is_a_card(self, value: Value) -> bool:
        return not _has_unseen(value) and signature(value) in self._decks

    def _is_one_piece(self, value: Value) -> bool:
        return not _has_unseen(value) and (bool(rank_and_suit(value)) or self._is_a_card(value))

    def _grid(self, rows: Sequence[Sequence[Value]], marked: Collection[Value]) -> list[str]:
        """With its rows and columns numbered, since moves name cells so."""

        def cell(value: Value, place: tuple[int, int]) -> str:
            text = "·" if isinstance(value, str) and not value else self.line(value)
            return f"[{text}]" if place in marked else f" {text} "

        cells = [[cell(item, (y, x)) for x, item in enumerate(row, 1)] for y, row in enumerate(rows, 1)]
        heads = [f"{x} " for x in range(1, max(map(len, rows)) + 1)]
        width = max((len(text) for row in (heads, *cells) for text in row), default=0)
        starts = ["     ", *(f"{y:>2} | " for y in range(1, len(rows) + 1))]
        return [
            start + "".join(t.rjust(width) for t in row) for start, row in zip(starts, (heads, *cells), strict=True)
        ]


def in_suits(cards: Sequence[Value]) -> Sequence[Value]:
    """Playing cards as a player would hold them. Other cards stay as they are."""
    keys = [None if _has_unseen(card) else rank_and_suit(card) for card in cards]
    order = [(key[1], _RANKS.index(key[0])) for key in keys if key and key[0] in _RANKS]
    if len(order) < len(cards):
        return cards
    return [cards[place] for place in sorted(range(len(cards)), key=order.__getitem__)]


def _has_unseen(value: Value) -> bool:
    if isinstance(value, Map):
        value = tuple(value.values())
    return any(map(_has_unseen, value)) if isinstance(value, tuple) else isinstance(value, Unseen)
