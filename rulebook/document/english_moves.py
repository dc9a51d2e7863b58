"""A move as English: "keeps the 5", "asks Theo for a 9", "slides the man at a1 to d1"."""

import re
from collections.abc import Sequence

from rulebook.core.records import Record
from rulebook.document.blocks import Inlines, Span
from rulebook.document.choices import Chosen
from rulebook.engine.rules import Rule
from rulebook.language.prose import words as number_word
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Subset
from rulebook.locale.casing import spoken
from rulebook.locale.english import article, as_verb, is_plural, singular, third_person, word_set
from rulebook.pieces.faces import as_pieces, face_of

# What the name of a choice says about it.
_PREPOSITIONS = {name: name for name in ("to", "from", "on", "onto", "at", "in", "into", "with", "by", "over")}
_PREPOSITIONS |= dict.fromkeys(("start", "source", "src", "origin"), "from")
_PREPOSITIONS |= dict.fromkeys(("end", "dest", "destination"), "to")
_PLACES = dict.fromkeys(("cell", "point", "position", "pos", "spot", "place", "where"), "at")
_PLACES |= dict.fromkeys(("square", "space", "hex", "track"), "on")
_PLACES |= dict.fromkeys(("column", "row", "slot", "box", "pit", "house", "lane"), "in")
_PIECES = word_set("card tile die face token piece some one")
_SAYS_NOTHING = word_set("amount bid choice count how many it much number option stake total value what which")
# What a verb does with its objects.
_PUTTING = word_set("drop lay place put")
_NEEDS_AN_OBJECT = _PUTTING | word_set("buy claim give keep make pick remove select set take use")
_ANSWERING = word_set("answer say vote call guess")
_ADDRESSING = word_set("accuse ask attack challenge pay")
_TOWARDS = {
    **dict.fromkeys(("deal", "give", "lend", "offer", "pass", "return", "sell", "send", "show"), "to"),
    **dict.fromkeys(("borrow", "buy", "collect", "draw", "steal", "take"), "from"),
    **dict.fromkeys(("exchange", "swap", "switch", "trade"), "with"),
    **dict.fromkeys(("aim", "fire", "look", "peek", "throw"), "at"),
    **dict.fromkeys(("play", "use", "bet", "cast"), "on"),
    "vote": "for",
}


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


def deed_of(rule: Rule, chosen: Sequence[Chosen], moved: Inlines = (), is_tried: bool = False) -> Deed:
    """`moved` is what the move was seen to take or put, for a verb whose choices give it no object."""
    verb, *particles = verb_of(rule) or ["choose"]
    if verb in ("roll", "throw") and len(particles) == 1 and particles[0] in ("one", "two", "three", "all", "both"):
        particles.append("die" if particles == ["one"] else "dice")
    parts: list[Inlines] = [(Span(word),) for word in particles]
    flags = [choice for choice in chosen if choice.kind == "flag" and not (verb in _ANSWERING and len(chosen) == 1)]
    players = [choice for choice in chosen if choice.kind == "player" and choice.name not in _PREPOSITIONS]
    others = [choice for choice in chosen if choice not in flags and choice not in players]
    places = [choice for choice in others if _preposition(choice, verb, len(others) == 1)]
    things = [choice for choice in others if choice not in places]
    extras = things[1:]
    if not verb_of(rule):
        noun = spoken(rule.move or "")
        is_named = len(things) == 1 and things[0].kind == "other"
        parts.append((Span(f"{noun} "), *_value(things[0])) if is_named else (Span(f"“{noun}”"),))
        parts += [(Span("with "), *_thing(thing, verb)) for thing in things[:1] if not is_named]
    elif players and (verb in _ADDRESSING or not (things or verb in _TOWARDS)):
        parts.append(players.pop(0).text)
        extras = extras if verb in ("ask", "pay") else things
        if things and verb in ("ask", "pay"):
            parts.append(_asked(things[0]) if verb == "ask" else _thing(things[0], verb))
    elif things:
        is_piece_on_a_place = bool(places) and _is_coordinate(things[0])
        parts.append(_piece_at(things[0]) if is_piece_on_a_place else _thing(things[0], verb))
    elif moved or (verb in _PUTTING and places and not particles):
        parts.append(moved or (Span("a piece"),))
    parts += [(Span(f"{_TOWARDS.get(verb, 'for')} "), *player.text) for player in players[:1]]
    parts += [_place(place, _preposition(place, verb, len(others) == 1)) for place in places]
    rest = [inline for part in parts for inline in (Span(" "), *part)]
    for place, extra in enumerate([*extras, *players[1:]]):
        rest += (Span(" and " if place else ", with "), *_value(extra), Span(f" as the {extra.name}"))
    for place, flag in enumerate(flags):
        rest += (Span(" and " if place else ", saying "), *flag.text, Span(f" to “{flag.name}”"))
    lacks_object = verb in _NEEDS_AN_OBJECT and not (chosen or moved or _has_object(particles))
    # "Cannot keep nothing" would be a double negative.
    if verb != "choose" and ((things and things[0].value == ()) if is_tried else lacks_object):
        return Deed("choose", (Span(f" to {verb}"), *rest))
    return Deed(verb, tuple(rest))


def _has_object(particles: list[str]) -> bool:
    return any(word not in ("back", "up", "down", "aside", "out", "off") for word in particles)


def _preposition(choice: Chosen, verb: str, is_alone: bool) -> str:
    """Empty for a choice that is the verb's own object, as in "marks square 5"."""
    if choice.name in _PREPOSITIONS:
        return _PREPOSITIONS[choice.name]
    usual = _PLACES.get(choice.name, "at" if choice.kind == "cell" else "")
    if usual and verb in ("move", "go", "jump", "advance", "slide", "step", "travel", "sail", "fly"):
        return "to" if is_alone else ""
    return usual if verb in _PUTTING | {"build", "play", "write"} or (not is_alone and choice.kind != "cell") else ""


def _is_coordinate(choice: Chosen) -> bool:
    value = choice.value
    if isinstance(value, str):
        return bool(re.fullmatch(r"[A-Za-z]\d\d?", value))
    is_pair = type(value) is tuple and [type(part) for part in value] == [int, int] and choice.kind != "dice"
    return choice.kind == "cell" or (is_pair and choice.name in (*_PLACES, *_PREPOSITIONS, "piece", "man", "pawn"))


def _value(choice: Chosen) -> Inlines:
    """A list that is one thing, such as a place, is bracketed."""
    value = choice.value
    if choice.kind == "cell":
        return (Span(f"row {value[0]}, column {value[1]}"),)
    is_mixed = choice.kind == "other" and type(value) is tuple and len(set(map(type, value))) > 1
    if is_mixed or (isinstance(value, tuple) and _is_coordinate(choice)):
        return (Span("(" + ",\u00a0".join(str(face_of(part)) for part in value) + ")"),)
    return choice.text


def _place(choice: Chosen, preposition: str) -> Inlines:
    if choice.kind == "cell" and preposition == "at":
        return choice.text
    is_numbered = type(choice.value) is int and choice.name in _PLACES and choice.name not in ("where", "pos")
    return (Span(f"{preposition} {choice.name}\u00a0" if is_numbered else f"{preposition} "), *_value(choice))


def _piece_at(choice: Chosen) -> Inlines:
    noun = choice.name if choice.name in ("man", "pawn", "stone", "disc", "token", "king") else "piece"
    return (Span(f"the {noun} at "), *_value(choice))


def _asked(choice: Chosen) -> Inlines:
    if not isinstance(choice.value, tuple) and (choice.kind == "pieces" or choice.name in ("rank", "card")):
        return (Span(f"for {article(choice.value)} "), *choice.text)
    return (Span("for "), *_thing(choice, "ask"))


def _thing(choice: Chosen, verb: str) -> Inlines:
    name, value = choice.name, choice.value
    if value == ():
        return (Span("nothing"),)
    if choice.is_all:
        return (Span(f"all {number_word(len(value))} dice"),)
    if _is_coordinate(choice):
        return _piece_at(choice) if verb in ("take", "capture", "remove") else _value(choice)
    suited = None if isinstance(value, Subset) else rank_and_suit(value)
    if choice.kind == "dice":
        return (Span("the "), *choice.text) if len(as_pieces(value)) == 1 else choice.text
    if suited and not suited[0]:  # a suit
        return choice.text
    if choice.kind == "pieces" and (type(value) is not int or name in _PIECES or len(name) < 3):
        return (Span("the "), *choice.text)
    if type(value) is not int or name in _SAYS_NOTHING or len(name) < 3 or name == verb:
        return _value(choice)
    if name in _PIECES:
        return (Span("the "), *choice.text)
    if is_plural(name):
        return (*choice.text, Span(f"\u00a0{singular(name) if value == 1 else name}"))
    return (Span(f"{name}\u00a0"), *choice.text)
