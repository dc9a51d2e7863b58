"""The value of a graph whose loops are too large for fractions.

Values are whole numbers of a tiny unit. SciPy only proposes corrections to them: how far they are from fitting the
graph is worked out in whole numbers, and that bounds the error whatever rounding has done.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebook.analysis.odds.certainty import Ways
from rulebook.analysis.odds.equations import Equations
from rulebook.analysis.odds.graph import Graph
from rulebook.analysis.odds.loops import TooSlow

Array = NDArray[Any]

_ONE = 2**200
_CLOSE_ENOUGH = 2**8  # units by which a value may differ from the mean of its children's
_PLACES = 40  # of the estimate; the rest is noise
_FEWEST_IN_A_BATCH = 2000  # small loops are solved together, as each call to SciPy has a price
_MOST_POLICIES = 10_000


def estimate(graph: Graph, groups: list[int | list[int]], ways: Ways, lowest: bool) -> tuple[Fraction, Fraction]:
    """The value of the start, and a bound on its error."""
    sign = -1 if lowest else 1
    values: Array = np.zeros(len(graph.children), dtype=object)
    for node, value in graph.ends.items():
        values[node] = sign * value * _ONE
    stand_ins, error = _stand_ins(graph), 0
    for nodes in _batches(graph, groups):
        batch = _Batch(graph, nodes, stand_ins, sign)
        try:
            error += batch.solve(values, error, [ways[node] for node in nodes])
        except TooSlow:  # the shortest way out may be so unlikely that it swamps floats
            error += batch.solve(values, error, None)
    start = round(Fraction(sign * values[stand_ins[0]], _ONE), _PLACES)
    return start, Fraction(error, _ONE) + Fraction(1, 10**_PLACES)


def _stand_ins(graph: Graph) -> Array:
    """Most nodes have one child, and so the value of the next node that branches, gains or ends."""
    found = np.array([children[0] if len(children) == 1 else node for node, children in enumerate(graph.children)])
    found[[*graph.gains]] = [*graph.gains]
    while not np.array_equal(further := found[found], found):
        found = further
    return found


def _batches(graph: Graph, groups: list[int | list[int]]) -> Iterator[list[int]]:
    nodes: list[int] = []
    for group in groups:
        members = group if isinstance(group, list) else [group]
        nodes += [node for node in members if len(graph.children[node]) > 1 or node in graph.gains]
        if len(nodes) >= _FEWEST_IN_A_BATCH:
            yield nodes
            nodes = []
    if nodes:
        yield nodes


class _Batch:
    """Nodes that lead only to one another and to solved nodes. Their links lie end to end, a row for each node."""

    def __init__(self, graph: Graph, nodes: list[int], stand_ins: Array, sign: int) -> None:
        self.nodes = np.array(nodes)
        self.gains = np.array([sign * round(graph.gains.get(node, 0) * _ONE) for node in nodes], dtype=object)
        self.counts = np.array([len(graph.children[node]) for node in nodes])
        self.starts = self.counts.cumsum() - self.counts
        self.rows = np.repeat(np.arange(len(nodes)), self.counts)
        self.children = np.array([*chain.from_iterable(graph.children[node] for node in nodes)])
        self.targets = stand_ins[self.children]
        self.is_choice = np.array([node not in graph.weights for node in nodes])
        weights = (graph.weights.get(node) or (1,) * len(graph.children[node]) for node in nodes)
        self.weights = self.even_weights = np.array([*chain.from_iterable(weights)], dtype=object)
        order = self.nodes.argsort()
        places = order[np.searchsorted(self.nodes, self.targets, sorter=order) % len(nodes)]
        self.columns = np.where(self.nodes[places] == self.targets, places, -1)  # -1 for a link that leaves the batch

    def solve(self, values: Array, inherited_error: int, first_choices: list[int] | None) -> int:
        """Fills in the highest values, starting from these choices or from random play. Gives the added error."""
        self.weights = self.even_weights.copy()
        if first_choices:
            self._choose(self.is_choice, self.children == np.array(first_choices)[self.rows])
        for _ in range(_MOST_POLICIES):
            if (error := self._evaluate(values, inherited_error)) is not None:
                return error
        raise TooSlow

    def _choose(self, nodes: Array, links: Array) -> None:
        changed = nodes[self.rows]
        self.weights[changed] = links[changed].astype(int)

    def _evaluate(self, values: Array, inherited_error: int) -> int | None:
        """Refines the values until they fit, and gives their error; or until a choice is surely wrong, and mends it."""
        self.totals = np.add.reduceat(self.weights, self.starts)
        shares = (self.weights / self.totals[self.rows]).astype(float)
        equations = Equations(self.rows, self.columns, shares)
        steps, last_misfit = self._most_steps(equations), None
        while True:
            reached = values[self.targets]
            means = self._means(reached)
            misfits = means + self.gains - values[self.nodes]
            misfit = np.abs(misfits).max()
            error: int = (misfit + 2) * steps  # the mean and the gain are each rounded
            if self._improve(reached, means + 2 * (error + inherited_error) + 1):
                return None
            if misfit <= _CLOSE_ENOUGH:
                return error
            if last_misfit and misfit > last_misfit // 2:
                raise TooSlow
            last_misfit = misfit
            values[self.nodes] += _whole(equations.solve(misfits.astype(float)))

    def _means(self, reached: Array) -> Array:
        means: Array = np.add.reduceat(self.weights * reached, self.starts) // self.totals
        return means

    def _most_steps(self, equations: Equations) -> int:
        """How long play stays in the batch on average, at most. A misfit is repeated no more often than that."""
        steps = _whole(4 * equations.solve(np.ones(len(self.nodes))))
        after_one = self._means(np.where(self.columns < 0, 0, steps[self.columns]))
        # Any numbers that are not negative, and that fall by 1 on average with each step, are such a bound.
        if steps.min() < 0 or (steps - after_one).min() < 2:
            raise TooSlow
        return int(steps.max())

    def _improve(self, reached: Array, to_beat: Array) -> bool:
        """A choice changes only for a gain beyond the error, since a change between equals could close a loop."""
        if not self.is_choice.any():
            return False
        best = np.maximum.reduceat(reached, self.starts)
        better = self.is_choice & (best > to_beat)
        self._choose(better, reached == best[self.rows])
        return bool(better.any())


def _whole(numbers: Array) -> Array:
    if not np.abs(numbers).max() < float(_ONE) ** 2:
        raise TooSlow
    return np.array([*map(round, numbers.tolist())], dtype=object)
