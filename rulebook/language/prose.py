"""The built-in functions for text, and how any value reads in a sentence."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from rulebook.core.records import Record
from rulebook.language.limits import check_length
from rulebook.language.lists import need_list, need_number
from rulebook.language.shares import decimal
from rulebook.language.speech import Pronouns, phrases, pronouns_of, word
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Fault, Map, Player, Value, wrong_kind
from rulebook.locale.plurals import form_place, forms_hint, plural_ending, takes_forms
from rulebook.locale.printed_names import value_in_prose
from rulebook.locale.spacing import is_unspaced, spaced

_THIN_SPACE, _THIN_NO_BREAK_SPACE = "\u2009", "\u202f"
_MOST_KEPT_TOGETHER = 6
_GENDERS = ("masculine", "feminine", "neuter")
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
        value = tuple(_join((key, spaced(":", phrases().language), item)) for key, item in value.items())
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
    if not isinstance(last, str | None):
        return _join((*_between(items[:-1], ", "), " ", last, " ", items[-1]))
    texts = [_join((item,)) for item in items]
    joints = phrases().joints(list(map(str, texts)), last)
    return _join(part for pair in zip(joints, texts, strict=True) for part in pair)


def joined(values: Value, separator: Value) -> str | Phrase:
    """A list with the same text between its items.

    >>> joined((1, 2, 3), " + ")
    '1 + 2 + 3'
    """
    return _join(_between(need_list("joined", values), separator))


def noun(number: Value, one: Value, *others: Value) -> str | Phrase:
    """The word that goes with a number. The plural adds an s unless you give it, or all that your language has.

    >>> noun(1, "goes", "go"), noun(2, "card")
    ('goes', 'cards')
    """
    language = phrases().language
    forms = (one, *others) if others else (one, _join((one, plural_ending(str(one), language))))
    if not takes_forms(len(forms), language):
        raise Fault(f"This word has {len(forms)} forms.", f"`{language}` takes {forms_hint(language)}")
    return _join((forms[form_place(need_number("noun", number), len(forms), language)],))


def plural(number: Value, one: Value, *others: Value) -> str | Phrase:
    """A number with its word, kept together on a line.

    >>> plural(1, "die", "dice").split(), plural(5, "point").split()
    (['1', 'die'], ['5', 'points'])
    """
    name = noun(need_number("plural", number), one, *others)
    return _join((number, "" if is_unspaced(str(name)[:1]) else "\u00a0", name))


def _need_gender(gender: Value) -> str:
    if gender not in ("", *_GENDERS):
        raise Fault(f"`{gender}` is not a gender.", 'write "masculine", "feminine" or "neuter"')
    return str(gender)


def words(number: Value, gender: Value = "") -> str:
    """A number from zero to twenty as a word; any other in digits.

    >>> words(3), words(21)
    ('three', '21')
    """
    return phrases().spelt(need_number("words", number), _need_gender(gender))


def ordinal(number: Value, gender: Value = "") -> str:
    """A place in an order.

    >>> ordinal(2), ordinal(12), ordinal(23)
    ('second', '12th', '23rd')
    """
    return phrases().ordinal(need_number("ordinal", number), _need_gender(gender))


def capital(text: Value) -> str | Phrase:
    """Text with a capital first letter.

    >>> capital(words(4))
    'Four'
    """
    first, *rest = pieces_of(text)
    if isinstance(first, str):
        first = phrases().with_capital(first)
    return _join((Phrase((first, *rest)),))


def thousands(number: Value) -> str:
    """A number with its thousands set apart.

    >>> thousands(10000), thousands(-950)
    ('10,000', '−950')
    """
    return phrases().figure(need_number("thousands", number))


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
