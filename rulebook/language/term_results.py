"""Remembers a term's last few values."""

from collections.abc import Callable

from rulebook.language.names import PLAYER
from rulebook.language.speech import current_vocabulary
from rulebook.language.values import Value

_MOST_REMEMBERED = 1024
# Written out for each term, because a loop over its inputs would cost as much as most terms do.
_REMEMBERING = """\
def run(state, player{arguments}):
    found = results.get(key := ({identities},))
    if found is None:
        if len(results) == {most}:
            results.clear()
        found = results[key] = (term(state, player{arguments}), {inputs})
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
    source = _REMEMBERING.format(
        arguments="".join(f", {name}" for name in arguments),
        identities=", ".join(f"id({value})" for value in inputs),
        inputs=", ".join(inputs),
        most=_MOST_REMEMBERED,
    )
    namespace: dict[str, Value] = {"term": term, "results": {}, "vocabulary": current_vocabulary.get}
    exec(source, namespace)
    run: Callable[..., Value] = namespace["run"]
    return run
