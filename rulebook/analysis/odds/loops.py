"""Solves loops in fractions, by improving a way to play until nothing improves it."""

from collections import defaultdict
from fractions import Fraction

from rulebook.analysis.odds.certainty import Ways
from rulebook.analysis.odds.graph import Graph

Row = dict[int, Fraction]

_BITS_IN_A_UNIT_OF_WORK = 256


class TooSlow(Exception):
    """The value cannot be pinned down in reasonable time."""


class Loops:
    def __init__(self, graph: Graph, ways: Ways, values: list[Fraction], lowest: bool, most_work: float) -> None:
        self.graph, self.ways, self.values, self.lowest, self.work_left = graph, ways, values, lowest, most_work

    def solve(self, nodes: list[int]) -> None:
        """`nodes` come deepest first. Their values are written into `values`, which has all that they lead out to."""
        policy = {node: self.ways[node] for node in nodes}  # changing it only for the better never closes a loop
        self.eliminate(*self._equations(policy))
        while self._improve(policy):
            self.eliminate(*self._equations(policy))

    def _improve(self, policy: Ways) -> bool:
        values, changed = self.values, False
        for node, chosen in policy.items():
            if node not in self.graph.weights:
                best = (min if self.lowest else max)(self.graph.children[node], key=values.__getitem__)
                if values[best] != values[chosen]:
                    policy[node], changed = best, True
        return changed

    def _equations(self, policy: Ways) -> tuple[dict[int, Row], Row]:
        """Each node's value is its constant, plus its row's share of other nodes' values."""
        rows: dict[int, Row] = {node: defaultdict(Fraction) for node in policy}
        constants = {node: Fraction(self.graph.gains.get(node, 0)) for node in policy}
        for node, chosen in policy.items():
            weights = self.graph.weights.get(node)
            total = sum(weights or (1,))
            for child, weight in zip(self.graph.children[node], weights, strict=True) if weights else [(chosen, 1)]:
                if child in policy:
                    rows[node][child] += Fraction(weight, total)
                else:
                    constants[node] += Fraction(weight, total) * self.values[child]
        return rows, constants

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise TooSlow

    def eliminate(self, rows: dict[int, Row], constants: Row) -> None:
        users: dict[int, set[int]] = defaultdict(set)
        for node, row in rows.items():
            for other in row:
                users[other].add(node)
        for node, row in rows.items():
            leaving = 1 - row.pop(node, Fraction(0))
            constants[node] /= leaving
            for other in row:
                row[other] /= leaving
                users[other].discard(node)
            bits = max(number.denominator.bit_length() for number in (constants[node], *row.values()))
            for user in users.pop(node, set()) - {node}:
                share = rows[user].pop(node)
                constants[user] += share * constants[node]
                for other, part in row.items():
                    rows[user][other] += share * part
                    users[other].add(user)
                self.spend((len(row) + 1) * (1 + bits // _BITS_IN_A_UNIT_OF_WORK) ** 2)
        for node in reversed(rows):
            self.values[node] = sum(
                (share * self.values[other] for other, share in rows[node].items()), constants[node]
            )
