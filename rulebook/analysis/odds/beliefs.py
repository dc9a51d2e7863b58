"""The graph for `best` play where something is hidden. A node is what the player believes, not where play is.

A belief is every position that fits all that the player has seen, each with its weight. One move is chosen for all
of them, so no choice can depend on a secret, though it can on whatever may be deduced.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import lcm

from rulebook.analysis.examples.stage import Stage
from rulebook.analysis.odds.counters import Length
from rulebook.analysis.odds.graph import PATHS_BEFORE_ESTIMATE, Explorer, Graph, Position
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.odds.shortcuts import has_chance
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Rule
from rulebook.language.names import PLAYER, PLAYERS, UNREVEALED
from rulebook.language.sameness import signature
from rulebook.language.values import State

_MOST_WEIGHINGS = 1_000_000  # of one position in one belief
_MOST_UNSEEN_RULES = 200  # one after another
_MOST_DIGITS = 400  # in a weight

Belief = Mapping[int, Fraction]  # by the Explorer's node
Move = tuple[Rule, Choices]
Way = tuple[Hashable, int, Fraction, int]  # what the player sees happen, where it leads, its chance, and its gain
_NOTHING = "nothing"


class _ToMove(Record):
    """The sight of being asked to move."""

    step: str


class BeliefExplorer(Explorer):
    """The Explorer's own graph only numbers the positions and the ends."""

    def __init__(self, asked: Asked, length: Length | None = None) -> None:
        super().__init__(asked, None, length)
        self.beliefs = Graph()
        self._secrets = asked.stage.program.secrets
        self._unknown_start = _unknown_at_start(asked.stage)
        self._silent = _silent_rules(asked.stage.program)
        self._places: dict[int, Position] = {}
        self._nodes: dict[Hashable, int] = {}
        self._pending: list[tuple[int, Belief, bool]] = []
        self._ways: dict[tuple[int, Hashable], list[Way]] = {}
        self._ways_on: dict[int, list[Way]] = {}
        self._weighings = 0

    def explore(self) -> Graph:
        start = {self.position(): Fraction(1)}
        self._places.update(self.waiting)
        self.beliefs.children.append(())
        if first := self.asked.source.first:
            self._choose(0, start, self.first_moves(first))
        else:
            self.beliefs.children[0] = (self._node(start, is_to_move=False),)
        while self._pending:
            node, belief, is_to_move = self._pending.pop()
            if is_to_move:
                self._go_to(next(iter(belief)))
                self._choose(node, belief, self.match.legal_moves(self.shortcuts.options))
            else:
                self._branch(node, [(weight, self._onward(place)) for place, weight in belief.items()])
        return self.beliefs

    def _choose(self, node: int, belief: Belief, legal: dict[Rule, Sequence[Choices]]) -> None:
        """The match is at one of the belief's positions. Unless they leak, the options are the same in them all."""
        seen = self._secrets.seen_by(self.match.state, self.asker)
        for rule in self.match.program.steps[self.match.step].moves if self.match.actor is self.asker else ():
            if self._secrets.may_peek(rule.conditions):
                self._check_options(rule, seen)
        moves, by_choice = self.moves(legal)
        if by_choice and len(moves) > 1 and self._unknown_start:
            raise self._cannot_know(self._unknown_start)
        if not by_choice:  # `first` names a move of another player's
            self._branch(node, [(Fraction(1), self._after(place, move)) for place in belief for move in moves])
            return
        children = [self._new_node() for _ in moves]
        self.beliefs.children[node] = tuple(children)
        for child, move in zip(children, moves, strict=True):
            self._branch(child, [(weight, self._after(place, move)) for place, weight in belief.items()])

    def _branch(self, node: int, sources: list[tuple[Fraction, list[Way]]]) -> None:
        """Makes it a node of chance, with a child for each thing that the player may see next."""
        beliefs: dict[Hashable, dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
        gained = Fraction(0)
        for weight, ways in sources:
            self._weigh(len(ways))
            for sight, place, chance, gain in ways:
                beliefs[sight][place] += weight * chance
                gained += weight * chance * gain if gain else 0
        shares: dict[int, Fraction] = defaultdict(Fraction)
        for sight, belief in beliefs.items():
            shares[self._node(belief, isinstance(sight, _ToMove))] += sum(belief.values())
        common = lcm(*(share.denominator for share in shares.values()))
        if common.bit_length() > _MOST_DIGITS * 3:
            raise self._too_many()
        if gained:
            self.beliefs.gains[node] = gained / sum(shares.values())
        self.beliefs.children[node] = tuple(shares)
        self.beliefs.weights[node] = tuple(int(share * common) for share in shares.values())

    def _node(self, belief: Belief, is_to_move: bool) -> int:
        total = sum(belief.values())
        belief = {place: belief[place] / total for place in sorted(belief)}
        if (key := (is_to_move, *belief.items())) not in self._nodes:
            self._nodes[key] = node = self._new_node()
            if (end := self.graph.ends.get(next(iter(belief)))) is not None:
                self.beliefs.ends[node] = end
            else:
                self._pending.append((node, belief, is_to_move))
        return self._nodes[key]

    def _new_node(self) -> int:
        self.beliefs.children.append(())
        return len(self.beliefs.children) - 1

    def _onward(self, place: int, depth: int = 0) -> list[Way]:
        """Plays on until the player sees something happen, or is to move."""
        if place not in self._ways_on:
            if depth == _MOST_UNSEEN_RULES:
                raise self._too_many()
            match, ways = self.match, list[Way]()
            self._go_to(place)
            if rule := match.automatic_rule():
                moves: Sequence[Move] = [(rule, ())]
            elif match.actor is self.asker:
                moves, ways = [], [(_ToMove(match.step), place, Fraction(1), 0)]
            else:
                moves, _ = self.moves(match.legal_moves(self.shortcuts.options))
            for move in moves:
                for sight, reached, chance, gain in self._after(place, move):
                    is_seen = sight != _NOTHING
                    later = [(sight, reached, Fraction(1), 0)] if is_seen else self._onward(reached, depth + 1)
                    self._weigh(len(later))
                    ways += [(seen, end, chance * part / len(moves), gain + more) for seen, end, part, more in later]
            self._ways_on[place] = ways
        return self._ways_on[place]

    def _after(self, place: int, move: Move) -> list[Way]:
        if (key := (place, (move[0], signature(move[1])))) not in self._ways:
            self._ways[key] = list(self._outcomes(self._places[place], *move))
            self._places.update(self.waiting)
            self.waiting.clear()
        return self._ways[key]

    def _outcomes(self, position: Position, rule: Rule, choices: Choices) -> Iterator[Way]:
        match = self.match
        *state, step, _ = position
        is_silent = rule in self._silent
        before = (self._view(state), is_silent or step)
        for number, _ in enumerate(self.chance.paths(), 1):
            match.last_turn = None
            reached = self.fire(position, rule, choices)
            chance = Fraction(self.chance.weight, self.chance.total)
            if gain := int(self.graph.gains.get(reached, 0)):
                (reached,) = self.graph.children[reached]
            if reached in self.graph.ends:
                yield reached, reached, chance, gain
            else:
                now = (self._view(match.state), is_silent or match.step)
                turn = match.last_turn and self._view(match.last_turn)
                is_untold = is_silent or (rule.everyone and match.unrevealed)
                done = () if is_untold else self._done_openly(state, rule, choices)
                yield (now, turn, done) if now != before or turn or done else _NOTHING, reached, chance, gain
            if number == PATHS_BEFORE_ESTIMATE and not rule.everyone:
                self.check_paths(position, rule, choices)

    def _done_openly(self, state: State, rule: Rule, choices: Choices) -> Hashable:
        """What the player sees of the move; or, where all move at once, of all the moves when they are revealed."""
        program, states = self.match.program, (state, self.match.last_turn or self.match.state)
        earlier = state[program.names.slots[UNREVEALED]] if rule.everyone else ()
        return tuple(
            signature((player, name, chosen))
            for player, name, chosen in (*earlier, (state[PLAYER], rule.id, choices))
            if all(self._secrets.is_done_openly(program.rules[name], moment, self.asker) for moment in states)
        )

    def _view(self, state: State) -> Hashable:
        seen = state[:-1] if self.length else state.copy()  # a Length keeps its own note at the end
        for slot, _, _ in self._secrets.hidden_slots(state, self.asker):
            seen[slot] = [len(state[slot]) if isinstance(state[slot], tuple) else None]  # no value is a Python list
        if pending := self.match.program.names.slots.get(UNREVEALED):
            seen[pending] = len(state[pending])
        return signature(seen)

    def _go_to(self, place: int) -> None:
        *self.match.state, self.match.step, self.match.turns_begun = self._places[place]

    def _weigh(self, positions: int) -> None:
        self._weighings += positions
        if self._weighings > _MOST_WEIGHINGS:
            raise self._too_many()

    def _check_options(self, rule: Rule, seen: State) -> None:
        try:
            self._secrets.check_options(rule, seen)
        except GameError as error:
            problem = error.problem
            message = f"{problem.message} So {self.asked.stage.owner} has no answer for `best` play."
            raise GameError(message, problem.position, problem.hint) from None

    def _too_many(self) -> GameError:
        message = f"In {self.asked.stage.owner}, `best` play has too many ways to weigh what the player cannot see."
        hint = "name a bot under `play`, or narrow the question with `until`"
        return GameError(message, self.asked.source.id.position, hint)

    def _cannot_know(self, secret: str) -> GameError:
        message = f"At the start of {self.asked.stage.owner}, {secret} is fixed, and `best` play cannot see it."
        hint = (
            "start before it is dealt, as with `at: setup`, so that every deal is weighed; or name a bot under `play`"
        )
        return GameError(message, self.asked.source.id.position, hint)


def _silent_rules(program: Program) -> set[Rule]:
    """The automatic rules whose firing may turn on a secret, and those that they lead to, unless they have a `say`.

    They are seen only by what they change. Whether any other one fires can be worked out from what is in view.
    """
    reads, secrets, steps = program.compiler.reads_through_terms, program.secrets.audiences, program.steps
    tests = ((name, rule.when) for name, step in steps.items() for rule in step.automatic)
    waiting, found = [name for name, when in tests if when and not reads(when).isdisjoint(secrets)], set[Rule]()
    while waiting:
        fresh = set(steps[waiting.pop()].automatic) - found
        waiting += (rule.next for rule in fresh if rule.next in steps)
        found |= fresh
    return {rule for rule in found if not rule.say}


def _unknown_at_start(stage: Stage) -> str | None:
    """A secret that the question's start settles, though the rules do not. Play from there alone would know it."""
    program, state = stage.program, stage.match.state
    known = Stage(program, stage.start, stage.owner).match.state  # without its `given`
    set_up = [program.rules[name] for name in stage.fired_in_setup]
    is_one_of_many = any(rule.move or has_chance(rule) for rule in set_up)
    dealt = {name for rule in set_up if is_one_of_many and rule.do for name in rule.do.writes}
    for slot, variable, owner in program.secrets.hidden_slots(state, state[PLAYERS][0]):
        if state[slot] != () and (variable in dealt or signature(state[slot]) != signature(known[slot])):
            return f"{owner}'s `{variable}`" if owner else f"`{variable}`"
    return None
