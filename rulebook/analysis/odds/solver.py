"""The value of a graph: backwards from its ends, one group of nodes that can lead to one another at a time."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import inf

from rulebook.analysis.odds.certainty import Ways, end_where_certain
from rulebook.analysis.odds.graph import Graph
from rulebook.analysis.odds.loops import Loops, TooSlow
from rulebook.language.approximations import between

Group = int | list[int]

# Fractions can grow without bound through loops, so only graphs with few nodes in loops are sure to be solved exactly.
_MOST_EXACT_IN_A_LOOP, _MOST_EXACT_IN_LOOPS = 500, 2000
_MOST_WORK_IN_LARGE_LOOPS = 3_000_000
_ERROR = Fraction(1, 10**30)


def solve(graph: Graph, lowest: bool, endless_is_zero: bool) -> Fraction:
    """An Approximation if it is not exact. `endless_is_zero` is for a chance, which then never comes true."""
    groups, ways = list(groups_of(graph.children)), {}
    if any(isinstance(group, list) for group in groups):
        ways = end_where_certain(graph, lowest, endless_is_zero)
        groups = list(groups_of(graph.children))
    loops = [set(group) for group in groups if isinstance(group, list)]
    if _are_small(loops):
        return _exactly(graph, groups, ways, lowest, inf)
    # Each can fail where the other does not: fractions grow, and floats lose a way out that is unlikely enough.
    methods = [
        lambda: _roughly(graph, groups, ways, lowest),
        lambda: _exactly(graph, groups, ways, lowest, _MOST_WORK_IN_LARGE_LOOPS),
    ]
    spare = {node for node, ways_on in enumerate(graph.children) if len(ways_on) == 1} if graph.gains else set()
    if _are_small([loop - graph.lookalikes - spare for loop in loops]):
        methods.reverse()
    with suppress(TooSlow):
        return methods[0]()
    return methods[1]()


def _are_small(loops: list[set[int]]) -> bool:
    return max(map(len, loops), default=0) <= _MOST_EXACT_IN_A_LOOP and sum(map(len, loops)) <= _MOST_EXACT_IN_LOOPS


def _roughly(graph: Graph, groups: list[Group], ways: Ways, lowest: bool) -> Fraction:
    # On sums this short, OpenBLAS's threads only wait for one another: many times as long, if the cores are busy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from rulebook.analysis.odds.sparse import estimate  # SciPy takes longer to import than most books take to build

    value, error = estimate(graph, groups, ways, lowest)
    if error >= _ERROR:
        raise TooSlow
    if graph.gains:
        return between(value, value - _ERROR, value + _ERROR)
    # A start that is sure of the least or the greatest end has become an end itself, so this one lies between them.
    least, greatest = Fraction(min(graph.ends.values())), Fraction(max(graph.ends.values()))
    return between(value, max(value - _ERROR, least), min(value + _ERROR, greatest))


def _exactly(graph: Graph, groups: list[Group], ways: Ways, lowest: bool, most_work: float) -> Fraction:
    values = [Fraction(0)] * len(graph.children)
    loops = Loops(graph, ways, values, lowest, most_work)
    best, ends = min if lowest else max, {value: Fraction(value) for value in set(graph.ends.values())}
    for group in groups:
        if isinstance(group, list):
            loops.solve(group)
            continue
        children = graph.children[group]
        if len(children) == 1:
            values[group] = values[children[0]]
        elif not children:
            values[group] = ends[graph.ends[group]]
        elif weights := graph.weights.get(group):
            values[group] = mean_of([values[child] for child in children], weights)
        else:
            values[group] = best({id(values[child]): values[child] for child in children}.values())
        if group in graph.gains:
            values[group] += graph.gains[group]
    return values[0]


def mean_of(values: list[Fraction], weights: tuple[int, ...]) -> Fraction:
    # Many outcomes share one value, and adding fractions is slow, so equal ones are gathered first.
    gathered: dict[int, int] = defaultdict(int)
    for value, weight in zip(values, weights, strict=True):
        gathered[id(value)] += weight
    different = {id(value): value for value in values}
    return sum((different[key] * weight for key, weight in gathered.items()), Fraction(0)) / sum(weights)


def groups_of(children: list[tuple[int, ...]]) -> Iterator[Group]:
    """Tarjan's strongly connected components, ends first. A node in no loop comes bare."""
    done = len(children) + 1
    order, low = [0] * len(children), [0] * len(children)
    order[0] = low[0] = count = 1
    unplaced, path = [0], [(0, iter(children[0]))]
    while path:
        node, unvisited = path[-1]
        for child in unvisited:
            if not order[child]:
                count += 1
                order[child] = low[child] = count
                unplaced.append(child)
                path.append((child, iter(children[child])))
                break
            if low[child] < low[node]:
                low[node] = low[child]
        else:
            path.pop()
            if low[node] < order[node]:
                low[path[-1][0]] = min(low[path[-1][0]], low[node])
                continue
            group = [unplaced.pop()]
            while group[-1] != node:
                group.append(unplaced.pop())
            for member in group:
                low[member] = done
            yield group if len(group) > 1 or node in children[node] else node
