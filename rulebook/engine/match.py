"""One game in progress."""

from collections.abc import Callable, Sequence

from rulebook.core.problems import GameError
from rulebook.engine.chance import Chance
from rulebook.engine.program import END_GAME, END_TURN, ENDINGS, SETUP, TURN, Program
from rulebook.engine.rules import Choices, Objection, Rule
from rulebook.engine.trace import Frame
from rulebook.language.faults import FAULTS, locate
from rulebook.language.limits import MOST_OPERATIONS, meter
from rulebook.language.names import PLAYER
from rulebook.language.values import Player, State

MOST_AUTOMATIC_RULES = 1_000
MOST_MOVES = 100_000
MOST_WORK_BETWEEN_MOVES = 5 * MOST_OPERATIONS


class Match:
    def __init__(self, program: Program, player_names: Sequence[str], chance: Chance) -> None:
        self.program = program
        self.chance = chance
        self.state: State = program.names.first_state(player_names)
        self.step = SETUP if SETUP in program.steps else TURN
        self.last_turn: State | None = None
        self.last_rule: Rule | None = None
        self.over = False
        self.moves_made = self.moves_before_turn = 0
        self.turns_begun = int(self.step == TURN)
        self.watcher: Callable[[Frame], None] | None = None  # frames are made only for a watcher

    @property
    def player(self) -> Player:
        current: Player = self.state[PLAYER]
        return current

    @property
    def progress(self) -> dict[str, object]:
        """Every attribute that play changes."""
        return {name: value for name, value in vars(self).items() if name not in ("program", "chance", "watcher")}

    def settle(self, until_first_turn: bool = False) -> None:
        """Fires automatic rules until a player must move or the game is over."""
        work_before = meter.operations
        for fired in range(MOST_AUTOMATIC_RULES + 1):
            if self.over or (until_first_turn and self.turns_begun):
                return
            rule = self.automatic_rule()
            if rule is None:
                return
            if fired == MOST_AUTOMATIC_RULES or meter.operations - work_before > MOST_WORK_BETWEEN_MOVES:
                limit = (
                    f"{fired:,} rules" if fired == MOST_AUTOMATIC_RULES else f"{MOST_WORK_BETWEEN_MOVES:,} operations"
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

    def options(self, rule: Rule) -> list[Choices]:
        meter.restart()
        try:
            return rule.legal_choices(self.state)
        except FAULTS as error:
            raise locate(error, rule.owner, rule.position) from None

    def judge(self, rule: Rule, wanted: Choices) -> Choices | Objection:
        meter.restart()
        try:
            return rule.judge(self.state, wanted)
        except FAULTS as error:
            raise locate(error, rule.owner, rule.position) from None

    def legal_moves(self, options_of: Callable[[Rule], list[Choices]] | None = None) -> dict[Rule, list[Choices]]:
        """Each rule that can be played, with its options. Raises if the game is stuck, or a move is ambiguous."""
        if self.over:
            return {}
        step, options_of = self.program.steps[self.step], options_of or self.options
        legal = {rule: options for rule in step.moves if (options := options_of(rule))}
        if not legal:
            raise self._stuck(step.moves)
        for first, second in step.twins:
            if first in legal and second in legal:
                message = f"The rules `{first.id}` and `{second.id}` are both legal as the move `{first.move}`."
                raise GameError(message, second.position, "rename one move, or use `require` to keep them apart")
        return legal

    def _stuck(self, moves: list[Rule]) -> GameError:
        message = f"The game is stuck at the step `{self.step}`: no rule fires, and {self.player} has no legal move."
        waiting = [*moves, *self.program.steps[self.step].automatic]
        details = [f"It got here after {self.last_rule.owner}."] if self.last_rule else []
        return GameError(message, waiting[0].position, "add a rule for this case, such as a move to pass", details)

    def automatic_rule(self) -> Rule | None:
        meter.restart()
        for rule in self.program.steps[self.step].automatic:
            try:
                if rule.when is None or rule.when.run(self.state):
                    return rule
            except FAULTS as error:
                raise locate(error, rule.owner, rule.position) from None
        return None

    def _fire(self, rule: Rule, choices: Choices) -> None:
        self.last_rule = rule
        if self.watcher:
            before = list(self.state)
            log = self.chance.log = [] if self.chance.log is None else self.chance.log
            earlier = len(log)
            self.do(rule, choices)
            self.watcher(Frame(rule, choices, tuple(log[earlier:]), before, list(self.state)))
        else:
            self.do(rule, choices)
        self.follow(rule)

    def do(self, rule: Rule, choices: Choices) -> None:
        """The first half of firing a rule, which leaves the middle state."""
        if rule.do:
            try:
                rule.do.run(self.state, self.chance, *choices)
            except FAULTS as error:
                raise locate(error, rule.owner, rule.position) from None

    def follow(self, rule: Rule) -> None:
        """The second half: its `next`."""
        if rule.next not in ENDINGS:
            self.step = rule.next or self.step
            return
        names, state = self.program.names, self.state
        self.last_turn = list(state)
        if rule.next == END_GAME:
            self.over = True
            return
        state[names.turn_slots] = names.turn_start
        if rule.next == END_TURN:
            state[PLAYER] = self.player.left
        self.step = TURN
        self.turns_begun += 1
        self.moves_before_turn = self.moves_made
