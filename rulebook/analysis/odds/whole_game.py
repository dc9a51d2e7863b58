"""The graph for `others: best`. It runs on past the question's end, since the rest decides what is best."""

from collections.abc import Sequence

from rulebook.analysis.odds.contest import ManySides, Winners, with_best_moves
from rulebook.analysis.odds.counters import Counters, Length
from rulebook.analysis.odds.graph import Explorer, Graph, Position
from rulebook.analysis.odds.question import Asked
from rulebook.core.problems import GameError
from rulebook.engine.chance import Seeded
from rulebook.engine.match import MOST_AUTOMATIC_RULES, Match
from rulebook.engine.program import END_GAME
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.language.limits import MOST_OPERATIONS, meter
from rulebook.language.names import PLAYERS, WINNERS

MOST_POSITIONS = 500_000
_POSITIONS_BEFORE_SAMPLE = 5_000
_GAMES_SAMPLED, _MOVES_SAMPLED, _LONGEST_SAMPLE, _MOST_SAMPLING = 150, 8_000, 400, 5 * MOST_OPERATIONS
_SURELY_TOO_MANY = 10 * MOST_POSITIONS


class WholeGameExplorer(Explorer):
    def __init__(self, asked: Asked, counters: Counters | None, length: Length | None) -> None:
        super().__init__(asked, counters, length)
        self._start: Position = (*self.match.state, self.match.step, self.match.turns_begun)
        self._choosers: dict[int, int] = {}
        self._results: dict[Winners, int] = {}
        self._stops: dict[tuple[int, int], int] = {}  # by the question's value there, and where play goes on to
        self._unvisited: dict[int, Position] = {}
        self._to_move: set[int] = set()
        self._has_sampled = False

    def explore(self) -> Graph:
        graph, stage = super().explore(), self.asked.stage
        results = {node: winners for winners, node in self._results.items()}
        try:
            with_best_moves(graph, self._choosers, results, len(stage.players))
        except ManySides:
            message = (
                f"In {stage.owner}, play can come back to a position while more than two sides choose, "
                "so no one way to play need be best."
            )
            hint = "ask it for two players, or name a bot under `others`"
            raise GameError(message, self.asked.source.id.position, hint) from None
        for (value, _), node in self._stops.items():
            graph.children[node], graph.ends[node] = (), value
        return _part_reached(graph)

    def visit_all(self) -> None:
        """Only where play can go, if a win on the spot is always taken. That bounds a game where one may roll on."""
        graph, match = self.graph, self.match
        reached, ahead = {0}, [0]
        while ahead:
            self._visit_if_automatic(node := ahead.pop())
            if position := self._unvisited.pop(node, None):
                *match.state, match.step, match.turns_begun = position
                self.decide(node, position, match.legal_moves(self.shortcuts.options))
            if node in self._choosers:
                alone, moves = frozenset([self._choosers[node]]), graph.children[node]
                wins = tuple(move for move in moves if self._sure_end(move) == self._results.get(alone))
                graph.children[node] = wins or moves
            fresh = [child for child in dict.fromkeys(graph.children[node]) if child not in reached]
            reached.update(fresh)
            ahead += fresh

    def _visit_if_automatic(self, node: int) -> None:
        self._unvisited.update(self.waiting)
        self.waiting.clear()
        if node in self._unvisited and node not in self._to_move:
            match = self.match
            *match.state, match.step, match.turns_begun = position = self._unvisited[node]
            if rule := match.automatic_rule():
                del self._unvisited[node]
                self.graph.children[node] = (self.outcome(position, rule, ()),)
            else:
                self._to_move.add(node)

    def _sure_end(self, node: int) -> int:
        """How far play goes with no move and no luck."""
        for _ in range(MOST_AUTOMATIC_RULES):
            self._visit_if_automatic(node)
            if node in self._to_move or len(self.graph.children[node]) != 1:
                break
            (node,) = self.graph.children[node]
        return node

    def decide(self, node: int, position: Position, legal: dict[Rule, Sequence[Choices]]) -> None:
        seat = self.match.actor.seat
        super().decide(node, position, legal)
        if node not in self.graph.weights and len(self.graph.children[node]) > 1:
            self._choosers[node] = seat

    def moves(self, legal: dict[Rule, Sequence[Choices]]) -> tuple[Sequence[tuple[Rule, Choices]], bool]:
        return super().moves(legal) if self.match.actor is self.asker else (each_move(legal), True)

    def stop(self, rule: Rule, value: int) -> int:
        if rule.next == END_GAME:
            winners = frozenset(winner.seat for winner in self.match.state[WINNERS])
            if winners not in self._results:
                self._results[winners] = self.node(())
            onward = self._results[winners]
        else:
            self.match.follow(rule)
            onward = self.position()
        if (value, onward) not in self._stops:
            self._stops[value, onward] = self.node((onward,))
        return self._stops[value, onward]

    def check_limits(self, position: Position, rule: Rule) -> None:
        super().check_limits(position, rule)
        is_too_large = len(self.positions) > MOST_POSITIONS
        if len(self.positions) > _POSITIONS_BEFORE_SAMPLE and not self._has_sampled:
            self._has_sampled = True
            is_too_large = self._estimate_positions() > _SURELY_TOO_MANY
        if is_too_large:
            message = (
                f"From the start of {self.asked.stage.owner}, the game has more than the limit of "
                f"{MOST_POSITIONS:,} states, too many to work out everyone's best play."
            )
            hint = "start nearer the end with `given`, or estimate it with `rulebook simulate --bot search`"
            raise GameError(message, self.asked.source.id.position, hint)

    def _estimate_positions(self) -> int:
        """From how seldom random games meet late on. Likely positions make them meet more, so it errs low."""
        games: list[list[Position]] = []
        luck, work_limit = Seeded(0), meter.operations + _MOST_SAMPLING
        while len(games) < _GAMES_SAMPLED or sum(map(len, games)) < 4 * _MOVES_SAMPLED:
            if meter.operations > work_limit or len(games) == _MOVES_SAMPLED:
                break
            games.append(self._random_game(luck))
        early = sum(map(len, games)) * 3 // (4 * len(games))
        late = [position for game in games for position in set(game[early:])]
        return len(late) ** 2 // (2 * (len(late) - len(set(late)) + 1))

    def _random_game(self, luck: Seeded) -> list[Position]:
        program, positions = self.match.program, list[Position]()
        match = Match(program, list(self.asked.stage.players), luck)
        *match.state, match.step, match.turns_begun = self._start
        bots = [program.bots["random"]] * len(match.state[PLAYERS])
        bots[0] = self.asked.play or bots[0]
        match.settle()
        while not match.over and len(positions) < _LONGEST_SAMPLE:
            position = [*match.state, match.step]
            for slot in self.counters.slots if self.counters else ():
                position[slot] = None
            positions.append(tuple(position))
            match.play(*match.move_chosen_by(bots, luck))
            match.settle()
        return positions


def _part_reached(graph: Graph) -> Graph:
    numbers, part = {0: 0}, Graph()
    for node in (waiting := [0]):
        for child in graph.children[node]:
            if child not in numbers:
                numbers[child] = len(numbers)
                waiting.append(child)
        part.children.append(tuple(numbers[child] for child in graph.children[node]))
    part.weights = {numbers[node]: weights for node, weights in graph.weights.items() if node in numbers}
    part.ends = {numbers[node]: value for node, value in graph.ends.items() if node in numbers}
    part.gains = {numbers[node]: gain for node, gain in graph.gains.items() if node in numbers}
    return part
