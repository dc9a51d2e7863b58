"""Remembers a term's last few values."""

from collections.abc import Callable

from rulebook.language.names import PLAYER
from rulebook.language.speech import current_vocabulary
from rulebook.language.values import Value

_MOST_REMEMBERED = 1024
# If none of those was asked for again, a term with no arguments remembers only its last result for so many calls.
_CALLS_TO_REST = 16 * _MOST_REMEMBERED
# Written out for each term, because a loop over its inputs would cost as much as most terms do.
_REMEMBERING = """\
def run(state, player{arguments}):
    global last, hits, rest
    {reading}
    if {is_last}:
        return last[0]
    if rest:
        rest -= 1
        found = (term(state, player{arguments}), {inputs})
    elif found := results.get(key := ({identities},)):
        hits += 1
    else:
        if len(results) == {most}:
            rest, hits = 0 if hits else {rest}, 0
            results.clear()
        found = results[key] = (term(state, player{arguments}), {inputs})
    last = found
    return found[0]
"""


def keeping_results(
    term: Callable[..., Value], shared_slots: list[int], seat_slots: list[int], argument_count: int
) -> Callable[..., Value]:
    """Values never change, so the ids of a term's inputs decide its result.

    The inputs are stored with the result. Otherwise Python could free one, and give its id to another value.
    """
    arguments = [f"argument_{place}" for place in range(argument_count)]
    # Text comes out in the book's words in prose, and in English in logic.
    inputs = ["vocabulary()", *arguments, *("player" if slot == PLAYER else f"state[{slot}]" for slot in shared_slots)]
    inputs += (f"state[player.base + {slot}]" for slot in seat_slots)
    held = {place: f"input_{place}" for place in range(1, len(inputs) + 1)}  # by their places beside a result
    source = _REMEMBERING.format(
        arguments="".join(f", {name}" for name in arguments),
        reading="; ".join(f"{name} = {value}" for name, value in zip(held.values(), inputs, strict=True)),
        is_last=" and ".join(f"{name} is last[{place}]" for place, name in reversed(held.items())),
        identities=", ".join(f"id({name})" for name in held.values()),
        inputs=", ".join(held.values()),
        rest=0 if arguments else _CALLS_TO_REST,
        most=_MOST_REMEMBERED,
    )
    namespace: dict[str, Value] = {"term": term, "results": {}, "vocabulary": current_vocabulary.get}
    namespace |= {"last": (object(),) * (len(inputs) + 1), "hits": 0, "rest": 0}
    exec(source, namespace)
    run: Callable[..., Value] = namespace["run"]
    return run
