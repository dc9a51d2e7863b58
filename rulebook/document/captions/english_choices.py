"""One choice of a move as English: "the 5", "3 coins", "in column 4", "the man at a1"."""

import re
from collections.abc import Sequence

from rulebook.document.blocks import Inlines, Span
from rulebook.document.captions.choices import Chosen
from rulebook.language.prose import words as number_word
from rulebook.language.suits import rank_and_suit
from rulebook.locale.english import article, is_plural, singular, word_set
from rulebook.pieces.faces import as_pieces, face_of

# What the name of a choice says about it.
_PREPOSITIONS = {name: name for name in ("to", "from", "on", "onto", "at", "in", "into", "with", "by", "over")}
_PREPOSITIONS |= dict.fromkeys(("start", "source", "src", "origin"), "from")
_PREPOSITIONS |= dict.fromkeys(("end", "dest", "destination"), "to")
_PLACES = dict.fromkeys(("cell", "point", "position", "pos", "spot", "place", "where"), "at")
_PLACES |= dict.fromkeys(("square", "space", "hex", "track"), "on")
_PLACES |= dict.fromkeys(("column", "row", "slot", "box", "pit", "house", "lane"), "in")
_MOVERS = word_set("disc king man pawn piece stone token")
_PIECES = word_set("card die face one some tile token")
_VAGUE = word_set("amount bid choice count first it number option other quantity second stake total value what which")
_AXES = (["row", "column"], ["row", "col"], ["x", "y"])
# What a verb does with its objects.
PUTTING = word_set("drop lay place put")
_GOING = word_set("advance fly go hop jump march move sail slide step travel")
_MARKING = word_set("choose claim cover cross fill mark pick select tick")
_ACQUIRING = word_set("build buy craft hire recruit")


def with_axes_joined(chosen: Sequence[Chosen]) -> list[Chosen]:
    """A row and then a column are one place."""
    for place in range(len(chosen) - 1):
        first, second = chosen[place : place + 2]
        if [first.name, second.name] in _AXES and type(first.value) is type(second.value) is int:
            cell = Chosen("cell", (first.value, second.value), "cell" if first.name == "row" else "other", ())
            return [*chosen[:place], cell, *chosen[place + 2 :]]
    return list(chosen)


def is_vague(choice: Chosen) -> bool:
    """Whether its name would tell a reader nothing."""
    return choice.name in _VAGUE or len(choice.name) < 3 or choice.name[-1:].isdigit()


def preposition_for(choice: Chosen, verb: str, is_first: bool, is_last: bool) -> str:
    """Empty for a choice that is the verb's own object, as in "marks square 5"."""
    if choice.name in _PREPOSITIONS:
        return _PREPOSITIONS[choice.name]
    usual = _PLACES.get(choice.name, "at" if _is_coordinate(choice) else "")
    if verb in _GOING:
        if type(choice.value) is int and is_plural(choice.name):
            return "" if is_first else "by"
        return "to" if is_last and (usual or choice.name == "target") and choice.name not in _MOVERS else ""
    return usual if verb in PUTTING | {"build", "play", "write"} or (choice.name in _PLACES and not is_first) else ""


def as_value(choice: Chosen) -> Inlines:
    """A list that is one thing, such as a place, is bracketed."""
    value = choice.value
    if choice.kind == "cell":
        return (Span(f"row {value[0]}, column {value[1]}"),)
    is_short = type(value) is tuple and len(value) < 6
    if is_short and (_is_coordinate(choice) or (choice.kind == "other" and len(set(map(type, value))) > 1)):
        return (Span("(" + ",\u00a0".join(str(face_of(part)) for part in value) + ")"),)
    return choice.text


def as_place(choice: Chosen, preposition: str) -> Inlines:
    if preposition == "by":
        return (Span("by "), *as_object(choice, ""))
    is_numbered = type(choice.value) is int and choice.name in _PLACES and choice.name not in ("where", "pos")
    return (Span(f"{preposition} {choice.name}\u00a0" if is_numbered else f"{preposition} "), *as_value(choice))


def as_request(choice: Chosen) -> Inlines:
    is_single = not isinstance(choice.value, tuple) and choice.kind != "unseen"
    if is_single and (choice.kind in ("pieces", "card") or choice.name in ("rank", "card")):
        return (Span(f"for {article(choice.value)}\u00a0"), *choice.text)
    return (Span("for "), *as_object(choice, ""))


def as_object(choice: Chosen, verb: str) -> Inlines:
    name, value, the = choice.name, choice.value, (Span("the\u00a0"), *choice.text)
    if value == ():
        return (Span("nothing"),)
    if choice.phrase:
        return choice.phrase
    if choice.is_all:
        return (Span(f"all {number_word(len(value))} dice"),)
    if choice.kind == "dice":
        return the if len(as_pieces(value)) == 1 else choice.text
    if _is_coordinate(choice):
        piece = Span(f"the {name if name in _MOVERS else 'piece'} at ")
        return as_value(choice) if verb in _MARKING else (piece, *as_value(choice))
    if type(value) is int:
        if name in _PIECES or (choice.kind == "pieces" and len(name) < 3):
            return the
        if is_plural(name):
            return (*choice.text, Span(f"\u00a0{singular(name) if value == 1 else name}"))
        return choice.text if is_vague(choice) or name == verb else (Span(f"{name}\u00a0"), *choice.text)
    if choice.kind == "pieces":
        return choice.text if (rank_and_suit(value) or "?")[0] == "" else the  # a suit alone has no rank
    if verb in _ACQUIRING and isinstance(value, str) and value.islower() and not is_plural(value):
        return (Span(f"{article(value)}\u00a0"), *choice.text)
    return as_value(choice)


def _is_coordinate(choice: Chosen) -> bool:
    value = choice.value
    if isinstance(value, str):
        return bool(re.fullmatch(r"[A-Za-z]\d\d?", value))
    is_pair = type(value) is tuple and [type(part) for part in value] == [int, int] and choice.kind != "dice"
    return choice.kind == "cell" or (is_pair and choice.name in (*_PLACES, *_PREPOSITIONS, *_MOVERS, "target"))
