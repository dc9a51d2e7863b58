"""One game in progress."""

from collections.abc import Callable, Sequence
from itertools import islice

from rulebook.engine.chance import Chance, Outcome
from rulebook.engine.program import END_GAME, END_TURN, ENDINGS, SETUP, TURN, Program
from rulebook.engine.rules import Choices, Objection, Rule
from rulebook.engine.trace import Frame
from rulebook.language.faults import FAULTS, locate
from rulebook.language.limits import MOST_OPERATIONS, meter
from rulebook.language.names import PLAYER
from rulebook.language.values import Player, State
from rulebook.source.problems import GameError

MOST_AUTOMATIC_RULES = 1_000
MOST_MOVES = 100_000
_MOST_WORK_BETWEEN_MOVES = 5 * MOST_OPERATIONS

Move = tuple[Rule, Choices]


class Match:
    def __init__(self, program: Program, player_names: Sequence[str], chance: Chance) -> None:
        self.program = program
        self.chance = chance
        self.state: State = program.names.first_state(player_names)
        self.step = SETUP if SETUP in program.steps else TURN
        self.last_turn: State | None = None
        self.last_rule: Rule | None = None
        self.over = False
        self.moves_made = 0
        self.turns_begun = int(self.step == TURN)
        self.watcher: Callable[[Frame], None] | None = None  # frames are made only for a watcher

    @property
    def player(self) -> Player:
        current: Player = self.state[PLAYER]
        return current

    def settle(self, until_first_turn: bool = False) -> None:
        """Fires automatic rules until a player must move or the game is over."""
        work_before = meter.operations
        for fired in range(MOST_AUTOMATIC_RULES + 1):
            if self.over or (until_first_turn and self.turns_begun):
                return
            rule = self._automatic_rule()
            if rule is None:
                return
            if fired == MOST_AUTOMATIC_RULES or meter.operations - work_before > _MOST_WORK_BETWEEN_MOVES:
                limit = (
                    f"{fired:,} rules" if fired == MOST_AUTOMATIC_RULES else f"{_MOST_WORK_BETWEEN_MOVES:,} operations"
                )
                message = (
                    f"Automatic rules pass the limit of {limit} between two moves, with {rule.owner} still firing."
                )
                raise GameError(message, rule.position, "give it a `next`, or a `do` that makes its `when` false")
            self._fire(rule, ())

    def play(self, rule: Rule, choices: Choices) -> None:
        """Makes a legal move. Automatic rules wait for `settle`."""
        self.moves_made += 1
        if self.moves_made > MOST_MOVES:
            message = f"The game is still not over after the limit of {MOST_MOVES:,} moves; the last was {rule.owner}."
            raise GameError(message, rule.position, "check that some rule with `next: end game` can fire")
        meter.restart()
        self._fire(rule, choices)

    def rules_for(self, move: str) -> list[Rule]:
        return [] if self.over else [rule for rule in self.program.steps[self.step].moves if rule.move == move]

    def options(self, rule: Rule, most: int | None = None) -> list[Choices]:
        meter.restart()
        try:
            return list(islice(rule.legal_choices(self.state), most))
        except FAULTS as error:
            raise locate(error, rule.owner, rule.position) from None

    def judge(self, rule: Rule, wanted: Choices) -> Choices | Objection:
        meter.restart()
        try:
            return rule.judge(self.state, wanted)
        except FAULTS as error:
            raise locate(error, rule.owner, rule.position) from None

    def legal_moves(self, most_of_each: int | None = None) -> dict[Rule, list[Choices]]:
        """Each rule that can be played, with its options. Raises if the game is stuck, or a move is ambiguous."""
        if self.over:
            return {}
        rules = self.program.steps[self.step].moves
        legal = {rule: options for rule in rules if (options := self.options(rule, most_of_each))}
        if not legal:
            raise self._stuck(rules)
        named: dict[str | None, Rule] = {}
        for rule in legal:
            if (twin := named.setdefault(rule.move, rule)) is not rule:
                message = f"The rules `{twin.id}` and `{rule.id}` are both legal as the move `{rule.move}`."
                raise GameError(message, rule.position, "rename one move, or use `require` to keep them apart")
        return legal

    def _stuck(self, moves: list[Rule]) -> GameError:
        message = f"The game is stuck at the step `{self.step}`: no rule fires, and {self.player} has no legal move."
        waiting = [*moves, *self.program.steps[self.step].automatic]
        details = [f"It got here after {self.last_rule.owner}."] if self.last_rule else []
        return GameError(message, waiting[0].position, "add a rule for this case, such as a move to pass", details)

    def _automatic_rule(self) -> Rule | None:
        meter.restart()
        for rule in self.program.steps[self.step].automatic:
            try:
                if rule.when is None or rule.when.run(self.state):
                    return rule
            except FAULTS as error:
                raise locate(error, rule.owner, rule.position) from None
        return None

    def _fire(self, rule: Rule, choices: Choices) -> None:
        state, watcher = self.state, self.watcher
        before = list(state) if watcher else state
        outcomes: list[Outcome] = []
        self.chance.log = outcomes if watcher else None
        self.last_rule = rule
        if rule.do:
            try:
                rule.do.run(state, self.chance, *choices)
            except FAULTS as error:
                raise locate(error, rule.owner, rule.position) from None
        if watcher:
            watcher(Frame(rule, choices, tuple(outcomes), before, list(state)))
        if rule.next in ENDINGS:
            self._end(rule.next)
        elif rule.next:
            self.step = rule.next

    def _end(self, ending: str | None) -> None:
        names, state = self.program.names, self.state
        self.last_turn = list(state)
        if ending == END_GAME:
            self.over = True
            return
        state[names.turn_slots] = names.turn_start
        if ending == END_TURN:
            state[PLAYER] = self.player.left
        self.step = TURN
        self.turns_begun += 1
