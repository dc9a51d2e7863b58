"""Picks the way to make a question's graph."""

from contextlib import suppress

from rulebook.analysis.odds.beliefs import BeliefExplorer
from rulebook.analysis.odds.counters import Counters, Length, Shrinks
from rulebook.analysis.odds.graph import Explorer, Graph
from rulebook.analysis.odds.question import MOVES, TURNS, Asked
from rulebook.analysis.odds.solver import groups_of
from rulebook.analysis.odds.whole_game import WholeGameExplorer
from rulebook.core.problems import GameError


def graph_of(asked: Asked) -> Graph:
    length = Length(asked) if asked.length else None
    if asked.stage.program.secrets and not asked.play:
        return BeliefExplorer(asked, length).explore()  # a counter stays in the state, since it may give a secret away
    explorer = WholeGameExplorer if asked.is_contest else Explorer
    match, counters = asked.stage.match, Counters(asked)
    start = match.progress | {"state": match.state.copy()}
    if counters.variables:
        with suppress(Shrinks):
            if graph := _without_counters(explorer(asked, counters, length), counters):
                return graph
        match.restore(start)
    return explorer(asked, None, length).explore()


def _without_counters(explorer: Explorer, counters: Counters) -> Graph | None:
    """None if they have a bound, and the graph that has them in its states says more."""
    graph = explorer.explore()
    if not counters.quoted:
        return graph
    loops = [group for group in groups_of(graph.children) if isinstance(group, list)]
    if not any(node in graph.gains for loop in loops for node in loop):
        return graph if counters.add_up and not loops else None
    if counters.add_up:
        return graph
    asked, name = explorer.asked, counters.quoted[0]
    message = f"In {asked.stage.owner}, `{name}` can grow without end, so there are too many states for exact odds."
    alone = f"{explorer.asker}.{name}" if name in asked.stage.program.names.seat_slots else name
    hint = f"ask for a game's length with `mean: {TURNS}` or `mean: {MOVES}`, or for a plain counter: `mean: {alone}`"
    raise GameError(message, asked.quantity.text.position, hint)
