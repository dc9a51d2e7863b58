"""Play in which everyone does their best to win. Chance picks among equally good moves."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction

from rulebook.analysis.odds.graph import Graph
from rulebook.analysis.odds.loops import Loops, Row
from rulebook.analysis.odds.solver import groups_of, mean_of

Winners = frozenset[int]  # seats
Policy = dict[int, int]  # the child that is taken at each choice

_NOBODY: Winners = frozenset()
_MOST_WORK = 3_000_000
_LINKS_IN_A_UNIT_OF_WORK = 2
_DRAW = Fraction(0)  # every worth is measured from that of a game that nobody wins


class ManySides(Exception):
    """Play can loop through the choices of more than two sides."""


def with_best_moves(graph: Graph, choosers: dict[int, int], results: dict[int, Winners], seats: int) -> None:
    """Changes the graph, so that each choice is a random one of the moves that are best for its seat."""
    groups = list(groups_of(graph.children))
    has_loops = any(isinstance(group, list) for group in groups)
    outcomes = sorted({*results.values(), *([_NOBODY] if has_loops else [])}, key=sorted)
    wants: list[list[Fraction]] = []
    sides = {seat: _side(_worths(seat, outcomes, seats), wants) for seat in sorted(set(choosers.values()))}
    contest = _Contest(graph, {node: sides[seat] for node, seat in choosers.items()}, len(wants))
    for values, worths in zip(contest.values, wants, strict=True):
        for node, winners in results.items():
            values[node] = worths[outcomes.index(winners)]
    for group in groups:
        if isinstance(group, list):
            contest.solve_loop(group)
        elif group not in results:
            contest.solve_node(group)


def _worths(seat: int, outcomes: list[Winners], seats: int) -> list[Fraction]:
    """A win is shared out equally. If nobody wins, that is a draw; but it is a loss where all can only win together."""
    draw = Fraction(1, seats) if any(0 < len(winners) < seats for winners in outcomes) else _DRAW
    return [Fraction(seat in winners, len(winners)) - draw if winners else _DRAW for winners in outcomes]


def _side(worths: list[Fraction], wants: list[list[Fraction]]) -> tuple[int, bool]:
    """Which of the wants is this one in all but scale, and whether it is then wanted high. Adds it if it is new."""
    least, spread = min(worths), max(worths) - min(worths)
    for number, known in enumerate(wants):
        for is_high in (True, False):
            turned = known if is_high else [-worth for worth in known]
            low, width = min(turned), max(turned) - min(turned)
            pairs = zip(worths, turned, strict=True)
            if spread and width and all((mine - least) * width == (other - low) * spread for mine, other in pairs):
                return number, is_high
    wants.append(worths)
    return len(wants) - 1, True


class _Contest:
    def __init__(self, graph: Graph, sides: dict[int, tuple[int, bool]], wants: int) -> None:
        self.graph, self.sides = graph, sides
        self.values = [[_DRAW] * len(graph.children) for _ in range(wants)]
        self.loops = Loops(graph, {}, [], False, _MOST_WORK)

    def solve_node(self, node: int) -> None:
        if node in self.sides:
            self._keep_best_moves(node)
        children, weights = self.graph.children[node], self.graph.weights.get(node)
        for values in self.values:
            first, *others = reached = [values[child] for child in children]
            values[node] = first if all(other is first for other in others) else mean_of(reached, weights or ())

    def _keep_best_moves(self, node: int) -> None:
        graph, (want, is_high) = self.graph, self.sides[node]
        values = self.values[want]
        best = (max if is_high else min)(values[child] for child in graph.children[node])
        graph.children[node] = tuple(child for child in graph.children[node] if values[child] == best)
        graph.weights[node] = (1,) * len(graph.children[node])

    def solve_loop(self, nodes: list[int]) -> None:
        """One side improves its way to play, against the other's best reply each time, until nothing improves it."""
        choices = [node for node in nodes if node in self.sides]
        wants = {self.sides[node][0] for node in choices}
        if len(wants) > 1:
            raise ManySides
        for want in wants:
            values, policy = self.values[want], {node: self.graph.children[node][0] for node in choices}
            self._evaluate(nodes, policy, values)
            while self._improve(nodes, policy, values, False) or self._improve(nodes, policy, values, True):
                self._evaluate(nodes, policy, values)
        for node in choices:
            self._keep_best_moves(node)
        for want, values in enumerate(self.values):
            if want not in wants:
                self._evaluate(nodes, {}, values)

    def _improve(self, nodes: list[int], policy: Policy, values: list[Fraction], is_high: bool) -> bool:
        changed, children = False, self.graph.children
        for node, chosen in policy.items():
            if self.sides[node][1] is is_high:
                best = (max if is_high else min)(children[node], key=values.__getitem__)
                if values[best] != values[chosen]:
                    policy[node], changed = best, True
        return changed or self._stall(nodes, policy, values, is_high)

    def _stall(self, nodes: list[int], policy: Policy, values: list[Fraction], is_high: bool) -> bool:
        """A side that is behind gains by going round for ever, though no one move shows it."""
        behind = [node for node in nodes if (values[node] < 0 if is_high else values[node] > 0)]
        ways, own = dict[int, Collection[int]](), set()
        for node in behind:
            ways[node] = self.graph.children[node]
            if node in policy:
                is_own = self.sides[node][1] is is_high
                # The high side's way to play stands still while the low side looks for its best reply.
                moves = ways[node] if is_own or is_high else [policy[node]]
                ways[node] = [child for child in moves if values[child] == values[node]]
                own |= {node} if is_own else set()
        held = _held_among(ways, own)
        stalling = {node: next(child for child in ways[node] if child in held) for node in own & held}
        policy |= stalling
        return bool(stalling)

    def _evaluate(self, nodes: list[int], policy: Policy, values: list[Fraction]) -> None:
        graph = self.graph
        self.loops.spend(sum(len(graph.children[node]) for node in nodes) // _LINKS_IN_A_UNIT_OF_WORK)
        ways: dict[int, Collection[int]] = {node: graph.children[node] for node in nodes}
        ways |= {node: (child,) for node, child in policy.items()}
        inside = ways.keys() - _held_among(ways)
        stand_ins: dict[int, int] = {}

        def stand_in(node: int) -> int:
            """The next node that branches or leaves the loop. Only those that branch need an equation."""
            path = []
            while node in inside and len(ways[node]) == 1 and node not in stand_ins:
                path.append(node)
                (node,) = ways[node]
            stand_ins.update(dict.fromkeys(path, last := stand_ins.get(node, node)))
            return last

        for node in nodes:
            values[node] = _DRAW
        rows: dict[int, Row] = {node: defaultdict(Fraction) for node in nodes if node in inside and len(ways[node]) > 1}
        constants = dict.fromkeys(rows, _DRAW)
        for node, row in rows.items():
            total = sum(graph.weights[node])
            for child, weight in zip(map(stand_in, ways[node]), graph.weights[node], strict=True):
                if child in rows:
                    row[child] += Fraction(weight, total)
                else:
                    constants[node] += Fraction(weight, total) * values[child]
        self.loops.values = values
        self.loops.eliminate(rows, constants)
        for node in inside:
            values[node] = values[stand_in(node)]


def _held_among(ways: dict[int, Collection[int]], choices: Iterable[int] = ()) -> set[int]:
    """The nodes from which play can be kept among these for ever. Only at the `choices` can it pick its way."""
    parents = defaultdict(list)
    for node, children in ways.items():
        for child in children:
            parents[child].append(node)
    escapes = dict.fromkeys(ways, 1) | {node: len(ways[node]) for node in choices}
    lost = [child for child in parents if child not in ways]
    for child in lost:
        for parent in parents[child]:
            escapes[parent] -= 1
            if escapes[parent] == 0:
                lost.append(parent)
    return ways.keys() - lost
