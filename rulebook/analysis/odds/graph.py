"""Every way that play can go from a question's start, as a graph."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm

from rulebook.analysis.odds.counters import Counters, Length
from rulebook.analysis.odds.question import TURNS, Asked
from rulebook.analysis.odds.shortcuts import Shortcuts, has_chance
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.engine.enumeration import Enumerated
from rulebook.engine.program import END_GAME, ENDINGS
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.language.faults import FAULTS, locate
from rulebook.language.limits import ALLOWANCE, MOST_OPERATIONS, meter
from rulebook.language.names import PLAYERS
from rulebook.language.sameness import StrictDict
from rulebook.language.values import State, Value, written

MOST_STATES = 2_000_000
# Few but large states, or states with very many ways on, would run out of memory or time before that.
_MOST_LINKS, _MOST_ITEMS, _MOST_WORK = 6_000_000, 80_000_000, 60 * MOST_OPERATIONS
_CHECK_EVERY = 64
PATHS_BEFORE_ESTIMATE = 1000

Position = tuple[Value, ...]  # the state, then the step, then whether the first turn has begun


@dataclass
class Graph:
    """Nodes are numbers, and 0 is the start. A node with weights is left by chance; one without, by choice."""

    children: list[tuple[int, ...]] = field(default_factory=list)
    weights: dict[int, tuple[int, ...]] = field(default_factory=dict)
    ends: dict[int, int] = field(default_factory=dict)  # the value of each node at which play stops
    gains: dict[int, int | Fraction] = field(default_factory=dict)  # what passing through adds; never below 0
    lookalikes: set[int] = field(default_factory=set)  # like an earlier node but for true and 1, or a map's order


class Explorer:
    def __init__(self, asked: Asked, counters: Counters | None = None, length: Length | None = None) -> None:
        self.asked, self.counters, self.length, self.graph = asked, counters, length, Graph()
        self.match = asked.stage.match
        self.match.chance = self.chance = Enumerated()
        self.asker = self.match.state[PLAYERS][0]
        self.arguments = asked.arguments
        self.positions: StrictDict[int] = StrictDict()
        self.throws: StrictDict[int] = StrictDict()
        self.endings: dict[int, int] = {}
        self.gainful: dict[tuple[int, int], int] = {}
        self.waiting: list[tuple[int, Position]] = []
        self.links = self.items = 0
        self.work_limit = meter.operations + _MOST_WORK
        self.shortcuts = Shortcuts(asked)
        rules = asked.stage.program.rules.values()
        self.forgotten = {rule: self.shortcuts.overwritten_slots(rule) for rule in rules if has_chance(rule)}
        if any(rule.everyone for rule in self.forgotten):  # whoever chooses last sets off all the others' moves
            self.forgotten |= {rule: [] for rule in rules if rule.everyone}

    def explore(self) -> Graph:
        self.position()
        if first := self.asked.source.first:
            self.begin_with(first)
        self.visit_all()
        self.graph.lookalikes = {*self.positions.lookalikes.values(), *self.throws.lookalikes.values()}
        return self.graph

    def visit_all(self) -> None:
        graph, match = self.graph, self.match
        while self.waiting:
            node, position = self.waiting.pop()
            *match.state, match.step, match.turns_begun = position
            if rule := match.automatic_rule():
                graph.children[node] = (self.outcome(position, rule, ()),)
            else:
                self.decide(node, position, match.legal_moves(self.shortcuts.options))

    def begin_with(self, move: Text) -> None:
        """The start is taken out of the known states, since play that comes back to it is free again."""
        _, start = self.waiting.pop()
        self.positions.clear()
        self.decide(0, start, self.first_moves(move))

    def first_moves(self, move: Text) -> dict[Rule, Sequence[Choices]]:
        match = self.match
        legal = {} if match.automatic_rule() else match.legal_moves()
        named = {rule: options for rule, options in legal.items() if rule.move == move.value}
        if not named:
            raise GameError(f"`{move.value}` is not a legal first move here.", move.position, "check `at` and `given`")
        return named

    def decide(self, node: int, position: Position, legal: dict[Rule, Sequence[Choices]]) -> None:
        moves, by_choice = self.moves(legal)
        self.graph.children[node] = tuple([self.outcome(position, rule, choices) for rule, choices in moves])
        if not by_choice and len(moves) > 1:
            self.graph.weights[node] = (1,) * len(moves)

    def moves(self, legal: dict[Rule, Sequence[Choices]]) -> tuple[Sequence[tuple[Rule, Choices]], bool]:
        """The moves to follow, and whether the best of them is taken rather than any at random."""
        match, asked = self.match, self.asked
        is_asker = match.actor is self.asker
        if bot := asked.play if is_asker else asked.others:
            return bot.candidates(match.state, legal), False
        moves = each_move(legal)
        if not is_asker and len(moves) > 1:
            message = f"In {asked.stage.owner}, {match.actor} gets a choice, and nothing says how they play."
            raise GameError(message, asked.source.id.position, "add `others: random`, or the name of a bot")
        return moves, True

    def outcome(self, position: Position, rule: Rule, choices: Choices) -> int:
        if rule not in self.forgotten:
            return self.fire(position, rule, choices)
        # States that differ only in what the rule overwrites, such as the last roll, share their outcomes.
        key = [*position, rule, choices]
        for slot in self.forgotten[rule]:
            key[slot] = None
        if (node := self.throws.get(throw := tuple(key))) is None:
            paths = []
            for _ in self.chance.paths():
                paths.append((self.fire(position, rule, choices), self.chance.weight, self.chance.total))
                if len(paths) == PATHS_BEFORE_ESTIMATE:
                    self.check_paths(position, rule, choices)
            common = lcm(*{total for _, _, total in paths})
            weights: dict[int, int] = {}
            for child, weight, total in paths:
                weights[child] = weights.get(child, 0) + weight * (common // total)
            node = self.throws.setdefault(throw, self.node(tuple(weights)))
            self.graph.weights[node] = tuple(weights.values())
        return node

    def fire(self, position: Position, rule: Rule, choices: Choices) -> int:
        match, asked = self.match, self.asked
        *match.state, match.step, match.turns_begun = position
        self.links += 1
        if self.links % _CHECK_EVERY == 0:
            self.check_limits(position, rule)
        if rule.everyone:
            if not match.choose_unseen(rule, choices):
                return self.gaining(self.length.gain(rule, False) if self.length else 0, self.position())
        elif rule.do:
            self.shortcuts.do(rule, choices)
        ends = rule.next == END_GAME or (asked.ends_with_turn and rule.next in ENDINGS and match.turns_begun)
        state, value = match.state, None
        if meter.left != ALLOWANCE:
            meter.restart()
        try:
            if asked.is_chance and asked.quantity.run(state, *self.arguments):
                value = 1
            elif ends or (asked.until and asked.until.run(state, *self.arguments)):
                value = 0
            gain = self.counters.take_gain() if self.counters else 0
            if self.length:
                gain += self.length.gain(rule, value is not None)
            if value == 0 and not asked.is_chance:
                value = self.amount(state)
        except FAULTS as error:
            raise locate(error, asked.stage.owner, asked.source.id.position) from None
        if value is None:
            match.follow(rule)
        reached = self.position() if value is None else self.stop(rule, value)
        return self.gaining(gain, reached) if gain else reached

    def gaining(self, gain: int, child: int) -> int:
        if gain and (gain, child) not in self.gainful:
            self.gainful[gain, child] = node = self.node((child,))
            self.graph.gains[node] = gain
        return self.gainful.get((gain, child), child)

    def amount(self, state: State) -> int:
        if self.counters and not self.counters.add_up:
            return 0  # this graph only shows whether the counters have a bound
        code = self.asked.quantity
        if not isinstance(amount := code.run(state, *self.arguments), int):
            raise GameError(f"{written(amount)} has no mean.", code.text.position, "`mean` needs a number")
        return int(amount)

    def position(self) -> int:
        match = self.match
        position = (*match.state, match.step, match.turns_begun > 0)
        fresh = len(self.graph.children)
        node = self.positions.setdefault(position, fresh)
        if node == fresh:
            self.graph.children.append(())
            self.waiting.append((node, position))
        return node

    def stop(self, rule: Rule, value: int) -> int:
        """Where the question ends with this value, before the rule's `next`."""
        if value not in self.endings:
            self.endings[value] = self.node(())
            self.graph.ends[self.endings[value]] = value
        return self.endings[value]

    def node(self, children: tuple[int, ...]) -> int:
        self.graph.children.append(children)
        return len(self.graph.children) - 1

    def check_paths(self, position: Position, rule: Rule, choices: Choices) -> None:
        """Rolls in one rule multiply, and counting them up to the limit would take minutes."""

        def run() -> None:
            *self.match.state, self.match.step, self.match.turns_begun = position
            self.shortcuts.do(rule, choices)

        if self.chance.estimate_paths(run) > _MOST_LINKS:
            message = (
                f"The rolls, draws and picks of {rule.owner} have more than the limit of {_MOST_LINKS:,} outcomes "
                f"together, too many for exact odds in {self.asked.stage.owner}."
            )
            hint = "roll the dice in one `roll`, or in rules of their own; or estimate it with `rulebook simulate`"
            raise GameError(message, rule.position, hint)

    def check_limits(self, position: Position, rule: Rule) -> None:
        size = len(position) + sum(len(value) for value in position if isinstance(value, (tuple, dict)))
        self.items += size * _CHECK_EVERY * len(self.positions) // self.links
        if len(self.positions) > MOST_STATES:
            limit = f"{MOST_STATES:,} states"
        elif self.links > _MOST_LINKS or self.items > _MOST_ITEMS or meter.operations > self.work_limit:
            limit = f"work and memory, after {len(self.positions):,} states"
        else:
            return
        message = f"Exact odds for {self.asked.stage.owner} pass the limit of {limit}, at {rule.owner}."
        hint = "estimate them with `rulebook simulate`; or narrow the question with `given`, `until` or a bot"
        if not (self.asked.is_chance or self.asked.length):
            hint += f"; for a game's length, ask for `mean: {TURNS}` and keep no counter"
        raise GameError(message, self.asked.source.id.position, hint)
