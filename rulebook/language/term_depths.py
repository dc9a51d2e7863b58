"""Finds the terms that could never be worked out: those that use themselves, or that nest too deep."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from rulebook.core.problems import GameError
from rulebook.language.limits import MOST_TERM_DEPTH
from rulebook.source.game import Term


def term_depth_errors(
    terms: Mapping[str, Term], reads: Mapping[str, frozenset[str]]
) -> Iterator[tuple[str, GameError]]:
    """Each term to refuse, with its error. `reads` has the names that each term reads."""
    uses = {
        name: sorted((reads[name] - {parameter.value for parameter in term.parameters}) & terms.keys())
        for name, term in terms.items()
    }
    while True:
        try:
            order = list(TopologicalSorter(uses).static_order())
            break
        except CycleError as error:
            cycle = error.args[1][::-1]
            name = cycle[0]
            message = f"The term `{name}` depends on itself, in a cycle: {' → '.join(cycle[:12])}."
            hint = "a term cannot use itself, even through other terms"
            yield name, GameError(message, terms[name].name.position, hint)
            uses[name] = []
    depths: dict[str, int] = {}
    for name in order:
        depths[name] = 1 + max((depths[used] for used in uses[name]), default=0)
        if depths[name] == MOST_TERM_DEPTH + 1:
            message = f"The term `{name}` uses terms nested past the limit of {MOST_TERM_DEPTH} deep."
            yield name, GameError(message, terms[name].name.position, "merge some of them")
