"""Finds the nodes whose values follow from the shape of the graph alone, and makes them ends.

So a certain or impossible thing is exactly that, however large its loops, and no loop is left that play cannot leave.
"""

from collections.abc import Container, Iterable
from itertools import chain

from rulebook.analysis.odds.graph import Graph

Ways = dict[int, int]  # for each node, a child that is nearer to some ends; for those ends, themselves


class Endless(Exception):
    """Play can stay in a loop for ever, so there is no value at the end."""


def end_where_certain(graph: Graph, lowest: bool, endless_is_zero: bool) -> Ways:
    """Changes the graph, and gives a way to play that is sure to reach an end."""
    search, nodes = _Search(graph), range(len(graph.children))
    if endless_is_zero:
        wins = [node for node, value in graph.ends.items() if value]
        possible = search.unable_to_avoid(wins) if lowest else search.ways_to(wins)
        _end(graph, (node for node in nodes if node not in possible), 0)
    ways = search.ways_to(graph.ends)
    if len(ways) < len(nodes):
        raise Endless
    if graph.gains:  # the ends then settle nothing, and a player who wants them high would stall
        if not lowest and len(search.unable_to_avoid(list(graph.ends))) < len(nodes):
            raise Endless
        return ways
    least, greatest = min(graph.ends.values()), max(graph.ends.values())
    best, worst = (least, greatest) if lowest else (greatest, least)
    hopeful = search.ways_to(node for node, value in graph.ends.items() if value != worst)
    _end(graph, (node for node in nodes if node not in hopeful), worst)
    _end(graph, search.sure_to_reach([node for node, value in graph.ends.items() if value == best]), best)
    return ways


def _end(graph: Graph, nodes: Iterable[int], value: int) -> None:
    for node in nodes:
        graph.children[node], graph.ends[node] = (), value


class _Search:
    """Goes backwards from ends, and never through one."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.parents: list[list[int]] = [[] for _ in graph.children]
        for node, children in enumerate(graph.children):
            for child in children:
                self.parents[child].append(node)

    def ways_to(self, ends: Iterable[int]) -> Ways:
        ways = {end: end for end in ends}
        self._extend(ways, list(ways), self.graph.ends)
        return ways

    def _extend(self, ways: Ways, reached: list[int], barred: Container[int]) -> None:
        for child in reached:
            for parent in self.parents[child]:
                if parent not in ways and parent not in barred:
                    ways[parent] = child
                    reached.append(parent)

    def unable_to_avoid(self, ends: list[int]) -> set[int]:
        """The nodes from which every way to play has some chance to reach one of the ends."""
        graph = self.graph
        escapes = [1 if node in graph.weights else len(children) for node, children in enumerate(graph.children)]
        reached = list(ends)
        for child in reached:
            for parent in self.parents[child]:
                escapes[parent] -= 1
                if escapes[parent] == 0:
                    reached.append(parent)
        return set(reached)

    def sure_to_reach(self, ends: list[int]) -> Ways:
        """Drops the nodes that risk missing the ends, and looks for new ways only for those that led through them."""
        graph, ways = self.graph, self.ways_to(ends)
        lost = [node for node in range(len(graph.children)) if node not in ways]
        barred = set(lost)
        while lost:
            cut_off: list[int] = []
            for child in lost:
                for parent in self.parents[child]:
                    if parent in graph.weights and parent not in barred and parent not in graph.ends:
                        barred.add(parent)
                        lost.append(parent)
                        del ways[parent]
            for child in chain(lost, cut_off):
                for parent in self.parents[child]:
                    if ways.get(parent) == child:
                        del ways[parent]
                        cut_off.append(parent)
            self._extend(ways, [child for node in cut_off for child in graph.children[node] if child in ways], barred)
            lost = [node for node in cut_off if node not in ways]
            barred.update(lost)
        return ways
