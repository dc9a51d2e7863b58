"""The value of a graph: backwards from its ends, one group of nodes that can lead to one another at a time."""

from collections.abc import Iterator
from fractions import Fraction

from rulebook.analysis.odds.graph import Graph
from rulebook.analysis.odds.loops import Loop, Number

# Fractions can grow without bound through loops, so only graphs with few nodes in loops are solved exactly.
_MOST_EXACT_IN_A_LOOP, _MOST_EXACT_IN_LOOPS = 500, 2000


def solve(graph: Graph, lowest: bool, endless_is_zero: bool) -> Number:
    """A Fraction if it is exact, otherwise a float. `endless_is_zero` is for a chance, which then never comes true."""
    groups = list(_groups(graph.children))
    loops = [len(group) for group in groups if isinstance(group, list)]
    exact = max(loops, default=0) <= _MOST_EXACT_IN_A_LOOP and sum(loops) <= _MOST_EXACT_IN_LOOPS
    number = Fraction if exact else float
    values: list[Number] = [number(0)] * len(graph.children)
    best = min if lowest else max
    for group in groups:
        if isinstance(group, list):
            Loop(graph, group, values, lowest, exact).solve(endless_is_zero)
            continue
        children = graph.children[group]
        if len(children) == 1:
            values[group] = values[children[0]]
        elif not children:
            values[group] = number(graph.ends[group])
        elif weights := graph.weights.get(group):
            values[group] = _mean([values[child] for child in children], weights)
        else:
            values[group] = best({id(values[child]): values[child] for child in children}.values())
    return values[0]


def _mean(values: list[Number], weights: tuple[int, ...]) -> Number:
    # Many outcomes share one value, and adding fractions is slow, so equal ones are gathered first.
    gathered: dict[int, list[Number]] = {}
    for value, weight in zip(values, weights, strict=True):
        gathered.setdefault(id(value), [value, 0])[1] += weight
    total = sum(weights)
    if isinstance(values[0], float):
        return sum(value * (weight / total) for value, weight in gathered.values())
    return sum((value * weight for value, weight in gathered.values()), Fraction(0)) / total


def _groups(children: list[tuple[int, ...]]) -> Iterator[int | list[int]]:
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
