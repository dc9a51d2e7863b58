"""A move as English: "keeps the 5", "asks Theo for a 9", "slides the man at a1 to d1"."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.document.blocks import Inlines, Span
from rulebook.document.captions.choices import Chosen
from rulebook.document.captions.english_choices import (
    PUTTING,
    as_object,
    as_place,
    as_request,
    as_value,
    is_vague,
    preposition_for,
    with_axes_joined,
)
from rulebook.engine.rules import Rule
from rulebook.language.values import Player
from rulebook.locale.casing import spoken
from rulebook.locale.english import PARTICLES, article, as_verb, is_plural, singular, third_person, word_set

_NEEDS_AN_OBJECT = PUTTING | word_set("buy claim give keep make pick remove select set take use")
_ANSWERING = word_set("answer call guess say vote")
ADDRESSING = word_set("accuse ask attack challenge charge pay suspect")
_SWAPPING = word_set("exchange replace swap switch trade")
_TOWARDS = {
    **dict.fromkeys(("deal", "give", "lend", "offer", "pass", "return", "sell", "send", "show"), "to"),
    **dict.fromkeys(("borrow", "buy", "collect", "draw", "steal", "take"), "from"),
    **dict.fromkeys(_SWAPPING, "with"),
    **dict.fromkeys(("aim", "fire", "look", "peek", "throw"), "at"),
    **dict.fromkeys(("play", "use", "bet", "cast"), "on"),
    "vote": "for",
}
# Nouns in the name of a move, such as `end-turn` and `draw-card`, that need an article.
_THE, _A = word_set("dice game pile pot round turn"), word_set("card chip coin die piece reroll tile token")


class Deed(Record):
    """A verb and the rest of its clause."""

    verb: str
    rest: Inlines = ()

    @property
    def tried(self) -> Inlines:
        return (Span(self.verb), *self.rest)

    @property
    def done(self) -> Inlines:
        return (Span(f" {third_person(self.verb)}"), *self.rest)


def verb_of(rule: Rule) -> list[str]:
    return as_verb(rule.move or "", rule.text.text.value if rule.text else "")


def with_the_other_player(chosen: Sequence[Chosen], verb: str, other: Player, way: str) -> list[Chosen]:
    """The choices, with the player whom the chosen cards go `to` or come `from`."""
    if any(choice.value is other for choice in chosen) and (verb in _TOWARDS or verb in ADDRESSING):
        return list(chosen)
    return [*(one for one in chosen if one.value is not other), Chosen(way, other, "player", (Span(other.name),))]


def deed_of(rule: Rule, chosen: Sequence[Chosen], moved: Inlines = (), is_tried: bool = False) -> Deed:
    """`moved` is what the move was seen to take or put, for a verb whose choices give it no object."""
    if any(choice.kind == "unseen" and not choice.phrase for choice in chosen):
        deed = deed_of(rule, [choice for choice in chosen if choice.kind != "unseen" or choice.phrase], is_tried=True)
        return Deed(deed.verb, (*deed.rest, Span(" in secret")))
    name = spoken(rule.move or "")
    verb, *more = verb_of(rule) or [""]
    if [choice.kind for choice in chosen] == ["flag"] and verb in (*_ANSWERING, "", "choose", "decide"):
        about = "" if verb in _ANSWERING else f" to “{chosen[0].name if verb else name}”"
        return Deed("say" if about else verb, (Span(" "), *chosen[0].text, Span(about)))
    flags = [choice for choice in chosen if choice.kind == "flag"]
    players, things, places = _sorted_out([choice for choice in chosen if choice.kind != "flag"], verb)
    is_awkward = is_tried and bool(things) and things[0].value == ()  # "cannot keep nothing"
    # Each part takes the choices that it names, and those that are left are added by their names.
    parts = _objects(verb, more, players, things) if verb else _named(name, things)
    if all(word in PARTICLES for word in more) and len(parts) == len(more) and verb:
        stand_in = moved or ((Span("a piece"),) if verb in PUTTING and places else ())
        parts += [stand_in] if stand_in else []
        is_awkward = not (is_tried or stand_in or chosen) and verb in _NEEDS_AN_OBJECT  # "Maya takes."
    parts += [(Span(f"{_TOWARDS.get(verb, 'for')} "), *players.pop(0).text)] if players else []
    rest = [inline for part in (*parts, *places) for inline in (Span(" "), *part)]
    for place, extra in enumerate([*things, *players]):
        rest += _extra(extra, is_first=not place)
    for place, flag in enumerate(flags):
        rest += (Span(" and " if place else ", saying "), *flag.text, Span(f" to “{flag.name}”"))
    if is_awkward and verb not in ("", "choose"):
        return Deed("choose", (Span(f" to {verb}"), *rest))
    return Deed(verb or "choose", tuple(rest))


def _sorted_out(chosen: Sequence[Chosen], verb: str) -> tuple[list[Chosen], list[Chosen], list[Inlines]]:
    """Into players, things, and phrases that say where."""
    players, things, places = [], [], []
    joined = with_axes_joined(chosen)
    for choice in joined:
        if preposition := preposition_for(choice, verb, choice is joined[0], choice is joined[-1]):
            places.append(as_place(choice, preposition))
        elif choice.kind == "player":
            players.append(choice)
        else:
            things.append(choice)
    return players, things, places


def _objects(verb: str, more: list[str], players: list[Chosen], things: list[Chosen]) -> list[Inlines]:
    """`more` is the rest of the move's name."""
    if things and len(more) == 1 and more[0] not in PARTICLES:
        if type(things[0].value) is int:  # "buys 3 wood"
            things[0], more = replace(things[0], name=more[0]), []
        elif more[0] == things[0].name or singular(more[0]) in _A:  # "plays the 7", and not "plays card the 7"
            more = []
    parts: list[Inlines] = [(Span(word),) for word in _rest_of_name(verb, more)]
    pair = next((group for group in (things, players) if len(group) > 1), None)
    if pair and verb in _SWAPPING:
        return [*parts, as_object(pair.pop(0), verb), (Span("with"),), as_object(pair.pop(0), verb)]
    if players and (verb in ADDRESSING or not (things or more or verb in _TOWARDS)):
        parts.append(players.pop(0).text)
        if things and verb in ("ask", "pay"):
            parts.append(as_request(things.pop(0)) if verb == "ask" else as_object(things.pop(0), verb))
    elif things:
        parts.append(as_object(things.pop(0), verb))
    return parts


def _rest_of_name(verb: str, more: list[str]) -> list[str]:
    if len(more) != 1:
        return more
    (word,) = more
    if verb in ("roll", "throw") and word in ("one", "two", "three", "all", "both"):
        return [word, "die" if word == "one" else "dice"]
    return ["the", word] if word in _THE else [article(word), word] if word in _A else more


def _named(name: str, things: list[Chosen]) -> list[Inlines]:
    """What is chosen, for a move whose name is no verb."""
    if len(things) == 1 and things[0].kind == "other":
        return [(Span(name),), as_value(things.pop())]
    return [(Span(f"“{name}”"),), *([(Span("with "), *as_object(things.pop(0), ""))] if things else [])]


def _extra(choice: Chosen, is_first: bool) -> Inlines:
    if choice.phrase:
        return (Span(", naming " if choice.kind == "card" else " and "), *choice.phrase)
    if is_vague(choice):
        return (Span(" and "), *as_object(choice, ""))
    joint = Span(", with " if is_first else " and ")
    if type(choice.value) is int and is_plural(choice.name):
        return (joint, *as_object(choice, ""))
    return (joint, *as_value(choice), Span(f" as the {choice.name}"))
