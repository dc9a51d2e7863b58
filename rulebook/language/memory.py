"""Remembers a term's last few values."""

from collections.abc import Callable

from rulebook.language.values import Player, State, Value

_MOST_REMEMBERED = 1024


def remembered(term: Callable[..., Value], shared_slots: list[int], seat_slots: list[int]) -> Callable[..., Value]:
    """Values never change, so the identities of a term's inputs decide its result; and they cost nothing to compare."""
    results: dict[tuple[int, ...], tuple[Value, list[Value]]] = {}

    def run(state: State, player: Player) -> Value:
        inputs = [player]
        for slot in shared_slots:
            inputs.append(state[slot])
        for slot in seat_slots:
            inputs.append(state[player.base + slot])
        key = tuple(map(id, inputs))
        found = results.get(key)
        if found is None:
            if len(results) == _MOST_REMEMBERED:
                results.clear()
            found = results[key] = (term(state, player), inputs)  # holding the inputs keeps their identities taken
        return found[0]

    return run
