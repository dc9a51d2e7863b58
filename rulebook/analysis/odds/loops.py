"""Solves a group of nodes that can lead to one another, by improving a way to play until nothing improves it."""

from collections import defaultdict
from fractions import Fraction

from rulebook.analysis.odds.graph import Graph

Number = Fraction | float
Row = dict[int, Number]

_MOST_ELIMINATED = 3_000_000  # multiplications, before elimination gives way to iteration
_MOST_ITERATED = 100_000_000
_TOLERANCE = 1e-14
_OUT = -1  # in a row, the probability of leaving the loop


class Endless(Exception):
    """Play can stay in a loop for ever, so there is no value at the end."""


class TooSlow(Exception):
    """The value cannot be pinned down in reasonable time."""


class Loop:
    def __init__(self, graph: Graph, nodes: list[int], values: list[Number], lowest: bool, exact: bool) -> None:
        """`nodes` come deepest first. Their values are written into `values`, which has all that they lead out to."""
        self.graph, self.nodes, self.values, self.lowest, self.exact = graph, nodes, values, lowest, exact
        self.parents: dict[int, list[int]] = defaultdict(list)
        for node in nodes:
            for child in graph.children[node]:
                self.parents[child].append(node)
        self.iterated = 0

    def solve(self, endless_is_zero: bool) -> None:
        if endless_is_zero and self.lowest:  # staying for ever is then the best play, where it is possible
            stalling = self._can_stay_for_ever()
            self.nodes = [node for node in self.nodes if node not in stalling]
        policy = self._way_out()
        if len(policy) < len(self.nodes):
            if not endless_is_zero:
                raise Endless
            return
        self._evaluate(policy)
        while self._improve(policy):
            self._evaluate(policy)

    def _can_stay_for_ever(self) -> set[int]:
        graph, staying = self.graph, set(self.nodes)
        waiting = list(self.nodes)
        while waiting:
            node = waiting.pop()
            inside = (child in staying for child in graph.children[node])
            if node in staying and not (all(inside) if node in graph.weights else any(inside)):
                staying.remove(node)
                waiting += self.parents[node]
        return staying

    def _way_out(self) -> dict[int, int]:
        """For each node, a child nearer the exit. Changing it only for the better then never closes a loop."""
        inside = set(self.nodes)
        policy: dict[int, int] = {}
        reached = [node for node in self.parents if node not in inside]
        for child in reached:
            for parent in self.parents[child]:
                if parent in inside and parent not in policy:
                    policy[parent] = child
                    reached.append(parent)
        return policy

    def _improve(self, policy: dict[int, int]) -> bool:
        values, changed = self.values, False
        for node in self.nodes:
            if node not in self.graph.weights:
                best = (min if self.lowest else max)(self.graph.children[node], key=values.__getitem__)
                gain = (values[best] - values[policy[node]]) * (-1 if self.lowest else 1)
                if gain > (0 if self.exact else 20 * _TOLERANCE * max(abs(float(values[best])), 1)):
                    policy[node], changed = best, True
        return changed

    def _equations(self, policy: dict[int, int]) -> tuple[dict[int, Row], dict[int, Number]]:
        """Each node's value is its constant, plus its row's share of other nodes' values."""
        rows: dict[int, Row] = {}
        constants: dict[int, Number] = {}
        for node in self.nodes:
            weights = self.graph.weights.get(node)
            row: Row = defaultdict(int)
            constants[node], total = 0, sum(weights or (1,))
            for child, weight in (
                zip(self.graph.children[node], weights, strict=True) if weights else [(policy[node], 1)]
            ):
                share = Fraction(weight, total) if self.exact else weight / total
                row[child if child in policy else _OUT] += share
                constants[node] += 0 if child in policy else share * self.values[child]
            rows[node] = row
        return rows, constants

    def _evaluate(self, policy: dict[int, int]) -> None:
        if self.iterated or not self._eliminate(*self._equations(policy)):
            self._iterate(*self._equations(policy))

    def _eliminate(self, rows: dict[int, Row], constants: dict[int, Number]) -> bool:
        """Gaussian elimination that only adds probabilities, so rounding stays tiny. False if it gives up."""
        users: dict[int, set[int]] = defaultdict(set)
        for node, row in rows.items():
            for other in row:
                users[other].add(node)
        work = 0
        for node in self.nodes:
            row = rows[node]
            row.pop(node, None)
            leaving = sum(row.values())
            constants[node] /= leaving
            for other in row:
                row[other] /= leaving
                users[other].discard(node)
            for user in sorted(users.pop(node, set()) - {node}):
                share = rows[user].pop(node)
                constants[user] += share * constants[node]
                for other, part in row.items():
                    rows[user][other] += share * part
                    users[other].add(user)
                work += len(row)
            if work > _MOST_ELIMINATED and not self.exact:
                return False
        for node in reversed(self.nodes):
            known = (share * self.values[other] for other, share in rows[node].items() if other != _OUT)
            self.values[node] = sum(known, constants[node])
        return True

    def _iterate(self, rows: dict[int, Row], constants: dict[int, Number]) -> None:
        """Follows play further and further, until the probability of still being inside bounds the error."""
        gained = dict.fromkeys([*self.nodes, _OUT], 0.0)
        inside = dict.fromkeys(self.nodes, 1.0) | {_OUT: 0.0}
        while max(inside.values()) > _TOLERANCE / 10:
            for node, row in rows.items():
                gained[node] = constants[node] + sum(share * gained[other] for other, share in row.items())
                inside[node] = sum(share * inside[other] for other, share in row.items())
                self.iterated += len(row) + 8
            if self.iterated > _MOST_ITERATED:
                raise TooSlow
        for node in self.nodes:
            self.values[node] = gained[node]
