"""The built-in functions for text, and how any value reads in a sentence."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from rulebook.core.records import Record
from rulebook.language.limits import check_length
from rulebook.language.lists import need_list, need_number
from rulebook.language.shares import decimal
from rulebook.language.speech import Pronouns, pronouns_of, word
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Fault, Map, Player, Value, wrong_kind
from rulebook.locale.printed_names import value_in_prose

_THIN_SPACE, _THIN_NO_BREAK_SPACE = "\u2009", "\u202f"
_MOST_KEPT_TOGETHER = 6
_LONGEST_UNBROKEN_SUM = 20  # characters, which fit the narrowest caption


class Depicted(Record):
    """A die or a card, to be drawn in the line of text."""

    value: Value
    component: str
    is_die: bool

    def __str__(self) -> str:
        return "".join(map(str, pieces_of(self.value)))


class PageOf(Record):
    target: str

    def __str__(self) -> str:
        return self.target


Piece = str | Depicted | PageOf


class Phrase(Record):
    """Text with dice or page numbers in it."""

    pieces: tuple[Piece, ...]

    def __add__(self, other: Value) -> Value:
        return _join((self, other)) if isinstance(other, (str, Phrase)) else NotImplemented

    def __radd__(self, other: Value) -> Value:
        return _join((other, self)) if isinstance(other, str) else NotImplemented

    def __str__(self) -> str:
        return "".join(map(str, self.pieces))


def pieces_of(value: Value) -> tuple[Piece, ...]:
    """How a value reads in a sentence."""
    if isinstance(value, Map):
        value = tuple(_join((key, ": ", item)) for key, item in value.items())
    if isinstance(value, tuple):
        value = "".join(suited) if (suited := rank_and_suit(value)) else listed(value)
    if isinstance(value, Phrase):
        return value.pieces
    if isinstance(value, str):
        return (value_in_prose(value),)
    if isinstance(value, Fraction):
        return (decimal(value, 2 if value % 1 else 0),)
    if isinstance(value, bool):
        return (word("true" if value else "false"),)
    return (str(value).replace("-", "−") if isinstance(value, int) else str(value),)


def _join(values: Iterable[Value]) -> str | Phrase:
    pieces: list[Piece] = []
    length = 0
    for value in values:
        added = pieces_of(value)
        length += sum(len(str(piece)) or 1 for piece in added)
        pieces += added
        if length > 1000:
            check_length(length, "text")
    check_length(length, "text")
    return "".join(map(str, pieces)) if all(isinstance(piece, str) for piece in pieces) else Phrase(tuple(pieces))


def _between(items: Iterable[Value], separator: Value) -> list[Value]:
    return [part for item in items for part in (separator, item)][1:]


def listed(values: Value, last: Value = None) -> str | Phrase:
    """A list as a sentence has it.

    >>> listed((1, 2, 3)), listed(("red", "blue"), "or"), listed(())
    ('1, 2 and 3', 'red or blue', 'none')
    """
    items = need_list("listed", values)
    if len(items) < 2:
        return _join(items or (word("none"),))
    return _join((*_between(items[:-1], ", "), " ", word("and") if last is None else last, " ", items[-1]))


def joined(values: Value, separator: Value) -> str | Phrase:
    """A list with the same text between its items.

    >>> joined((1, 2, 3), " + ")
    '1 + 2 + 3'
    """
    return _join(_between(need_list("joined", values), separator))


def noun(number: Value, one: Value, many: Value = None) -> str | Phrase:
    """The word that goes with a number. The plural adds an s unless you give it.

    >>> noun(1, "goes", "go"), noun(2, "card")
    ('goes', 'cards')
    """
    if abs(need_number("noun", number)) == 1:
        return _join((one,))
    return _join((one, "s") if many is None else (many,))


def plural(number: Value, one: Value, many: Value = None) -> str | Phrase:
    """A number with its word, kept together on a line.

    >>> plural(1, "die", "dice").split(), plural(5, "point").split()
    (['1', 'die'], ['5', 'points'])
    """
    return _join((need_number("plural", number), "\u00a0", noun(number, one, many)))


def words(number: Value) -> str:
    """A number from zero to twenty as a word; any other in digits.

    >>> words(3), words(21)
    ('three', '21')
    """
    names = word("numbers").split()
    return names[int(number)] if 0 <= need_number("words", number) < len(names) else str(number)


def ordinal(number: Value) -> str:
    """A place in an order.

    >>> ordinal(2), ordinal(12), ordinal(23)
    ('second', '12th', '23rd')
    """
    names, endings = word("ordinals").split(), word("ordinal_endings").split()
    if 1 <= need_number("ordinal", number) <= len(names):
        return names[int(number) - 1]
    digit = number % 10 if number % 10 < len(endings) and number % 100 not in (11, 12, 13) else 0
    return f"{number}{endings[digit]}"


def capital(text: Value) -> str | Phrase:
    """Text with a capital first letter.

    >>> capital(words(4))
    'Four'
    """
    first, *rest = pieces_of(text)
    if isinstance(first, str):
        first = first[:1].upper() + first[1:]
    return _join((Phrase((first, *rest)),))


def thousands(number: Value) -> str:
    """A number with its thousands set apart.

    >>> thousands(10000), thousands(-950)
    ('10,000', '−950')
    """
    return f"{need_number('thousands', number):,}".replace(",", word("thousands")[1:-3]).replace("-", "−")


def summed(numbers: Value) -> str:
    """A sum with its working. A line may break in a long one, but only after a sign.

    >>> summed((8800, 1500, -50)).split(), summed((7,))
    (['8,800', '+', '1,500', '−', '50', '=', '10,250'], '7')
    """
    terms = [need_number("summed", number) for number in need_list("summed", numbers)]

    def figure(number: Value) -> str:
        return thousands(number) if isinstance(number, int) else str(_join((number,)))

    if len(terms) < 2:
        return figure(sum(terms))
    rest = [f"\u00a0{'−' if term < 0 else '+'} {figure(abs(term))}" for term in terms[1:]]
    text = str(_join((figure(terms[0]), *rest, f"\u00a0=\u00a0{figure(sum(terms))}")))
    return text.replace(" ", "\u00a0") if len(text) <= _LONGEST_UNBROKEN_SUM else text


def they(player: Value) -> str:
    """She or he, or else the player's name."""
    return _pronouns("they", player).they


def them(player: Value) -> str:
    """Her or him, or else the player's name."""
    return _pronouns("them", player).them


def their(player: Value) -> str:
    """Her or his, or else as in "Ada’s"."""
    return _pronouns("their", player).their


def _pronouns(function: str, player: Value) -> Pronouns:
    if not isinstance(player, Player):
        raise wrong_kind(f"`{function}`", "a player", player)
    return pronouns_of(player.name)


def die(face: Value, component: Value = "") -> Phrase:
    """A small drawn die in the line of text."""
    return _depicted(face, component, is_die=True)


def card(face: Value, component: Value = "") -> Phrase:
    """A small drawn card, tile or token in the line of text."""
    return _depicted(face, component, is_die=False)


def _depicted(face: Value, component: Value, is_die: bool) -> Phrase:
    parts = face if isinstance(face, tuple) and len(face) == 2 and str in map(type, face) else (face,)
    if not all(type(part) in (int, str) for part in parts):
        raise wrong_kind("A drawn die" if is_die else "A drawn card", "one face", face)
    return Phrase((Depicted(face, str(component), is_die),))


def dice(faces: Value, component: Value = "") -> str | Phrase:
    """A row of small drawn dice in the line of text."""
    return _row([die(face, component) for face in need_list("dice", faces)])


def cards(faces: Value, component: Value = "") -> str | Phrase:
    """A row of small drawn cards, tiles or tokens in the line of text."""
    return _row([card(face, component) for face in need_list("cards", faces)])


def _row(pieces: list[Phrase]) -> str | Phrase:
    return joined(tuple(pieces), _THIN_SPACE if len(pieces) > _MOST_KEPT_TOGETHER else _THIN_NO_BREAK_SPACE)


def page(name: Value) -> Phrase:
    """The number of the page that has a chapter, rule, example or table, as a link."""
    if not isinstance(name, str):
        raise Fault(
            "`page` needs the name of a chapter, rule, example or table.", 'put it in quotes: `page("scoring")`'
        )
    return Phrase((PageOf(name),))
