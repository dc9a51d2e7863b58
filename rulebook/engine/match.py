"""One game in progress. All the turn logic is here: which rule fires, what is legal, who acts, and what `next` does.

`Playout` makes its fast loop from the source of the `@inlinable` methods. Any other method is simply called.
"""

from collections.abc import Callable, Mapping, Sequence

from rulebook.core.problems import GameError
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Chance, Seeded
from rulebook.engine.constant_folding import inlinable
from rulebook.engine.program import END_GAME, END_TURN, ENDINGS, SETUP, TURN, Program
from rulebook.engine.rules import Choices, Objection, Rule
from rulebook.engine.trace import Frame
from rulebook.language.faults import FAULTS, locate
from rulebook.language.limits import MOST_OPERATIONS, meter
from rulebook.language.names import PLAYER, PLAYERS, UNREVEALED
from rulebook.language.values import Player, State

MOST_AUTOMATIC_RULES = 1_000
MOST_MOVES = 100_000
MOST_WORK_BETWEEN_MOVES = 5 * MOST_OPERATIONS


# What play changes.
_PROGRESS = ("state", "step", "last_turn", "last_rule", "over", "moves_made", "moves_before_turn", "turns_begun")


class Match:
    __slots__ = ("chance", "program", "watcher", *_PROGRESS)  # with a dict of attributes, simulation is much slower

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
    @inlinable
    def actor(self) -> Player:
        """Who may act now."""
        return self.state[PLAYER]  # type: ignore[no-any-return]

    @property
    def turns_played(self) -> int:
        """A turn that only finds the game to be over was not played."""
        return self.turns_begun - 1 if 0 < self.moves_made == self.moves_before_turn else self.turns_begun

    @property
    def progress(self) -> dict[str, object]:
        """Every attribute that play changes."""
        return {name: getattr(self, name) for name in _PROGRESS}

    def restore(self, progress: Mapping[str, object]) -> None:
        for name, value in progress.items():
            setattr(self, name, value)

    def resume(self, state: State, step: str, turns_begun: int = 1) -> None:
        """Goes on from another position, with no moves counted. Play will change the list that is given."""
        self.state, self.step, self.turns_begun = state, step, turns_begun
        self.over = False
        self.moves_made = 0

    @inlinable
    def settle(self, until_first_turn: bool = False) -> None:
        """Fires automatic rules until a player must move or the game is over."""
        work_before, fired = meter.operations, 0
        while not (self.over or (until_first_turn and self.turns_begun)):
            rule = self.automatic_rule()
            if rule is None:
                break
            if fired == MOST_AUTOMATIC_RULES or meter.operations - work_before > MOST_WORK_BETWEEN_MOVES:
                raise _still_firing(rule, fired)
            fired += 1
            self.fire(rule, ())

    @inlinable
    def play(self, rule: Rule, choices: Choices) -> None:
        """Makes a legal move. Automatic rules wait for `settle`."""
        self.moves_made += 1
        if self.moves_made > MOST_MOVES:
            raise _too_many_moves(rule)
        meter.restart()
        self.fire(rule, choices)

    @inlinable
    def acting_bot(self, bots: Sequence[Bot]) -> Bot:
        """Bots go round the seats."""
        return bots[self.actor.seat % len(bots)] if len(bots) > 1 else bots[0]

    @inlinable
    def move_chosen_by(self, bots: Sequence[Bot], luck: Seeded) -> tuple[Rule, Choices]:
        legal = self.legal_moves()
        bot = self.acting_bot(bots)
        return bot.choose(self.state, legal, luck)

    def rules_for(self, move: str) -> list[Rule]:
        return [] if self.over else [rule for rule in self.program.steps[self.step].moves if rule.move == move]

    @inlinable
    def options(self, rule: Rule) -> Sequence[Choices]:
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

    @inlinable
    def legal_moves(
        self, options_of: Callable[[Rule], Sequence[Choices]] | None = None
    ) -> dict[Rule, Sequence[Choices]]:
        """Each rule that can be played, with its options. Raises if the game is stuck, or a move is ambiguous."""
        if self.over:
            return {}
        step = self.program.steps[self.step]
        options_of = options_of or self.options
        legal: dict[Rule, Sequence[Choices]] = {}
        for rule in step.moves:
            options = options_of(rule)
            if options:
                legal = {**legal, rule: options}  # a new dict, which the specialiser can work out before play
        if not legal:
            raise self._stuck(step.moves)
        for first, second in step.twins:
            if first in legal and second in legal:
                raise _ambiguous(first, second)
        return legal

    def _stuck(self, moves: list[Rule]) -> GameError:
        message = f"The game is stuck at the step `{self.step}`: no rule fires, and {self.actor} has no legal move."
        waiting = [*moves, *self.program.steps[self.step].automatic]
        details = [f"It got here after {self.last_rule.owner}."] if self.last_rule else []
        return GameError(message, waiting[0].position, "add a rule for this case, such as a move to pass", details)

    @inlinable
    def automatic_rule(self) -> Rule | None:
        meter.restart()
        step = self.program.steps[self.step]
        if step.is_for_everyone and self.unrevealed:
            return None
        for rule in step.automatic:
            try:
                if rule.when is None or rule.when.run(self.state):
                    return rule
            except FAULTS as error:
                raise locate(error, rule.owner, rule.position) from None
        return None

    @inlinable
    def fire(self, rule: Rule, choices: Choices) -> None:
        self.last_rule = rule
        if not rule.everyone:
            self.carry_out(rule, choices)
        elif not self.choose_unseen(rule, choices):
            return
        self.follow(rule)

    @property
    def unrevealed(self) -> tuple[tuple[Player, str, Choices], ...]:
        """Who has chosen which rule so far, while everyone moves at once."""
        return self.state[self.program.names.slots[UNREVEALED]]  # type: ignore[no-any-return]

    def choose_unseen(self, rule: Rule, choices: Choices) -> bool:
        """Nothing happens until the last player has chosen. Then each move is carried out, and the result is True."""
        state, slot = self.state, self.program.names.slots[UNREVEALED]
        moves = state[slot] = (*state[slot], (self.actor, rule.id, choices))
        first, following = moves[0][0], self.first_in(self.actor.left)
        if all(following is not player for player, _, _ in moves):
            state[PLAYER] = following
            return False
        state[slot] = ()
        for state[PLAYER], name, chosen in moves:
            self.carry_out(self.program.rules[name], chosen)
        state[PLAYER] = first
        return True

    def first_in(self, player: Player) -> Player:
        """This player, or else the next who is not out."""
        if not (is_out := self.program.is_out):
            return player
        for _ in self.state[PLAYERS]:
            if not is_out(self.state, player):
                return player
            player = player.left
        raise GameError("Every player is out, so nobody can move.", is_out.text.position, "end the game before that")

    @inlinable
    def carry_out(self, rule: Rule, choices: Choices) -> None:
        if self.watcher:
            before, actor = list(self.state), self.actor
            log = self.chance.log = [] if self.chance.log is None else self.chance.log
            earlier = len(log)
            self.do(rule, choices)
            self.watcher(Frame(rule, choices, self.step, actor, tuple(log[earlier:]), before, list(self.state)))
        else:
            self.do(rule, choices)

    @inlinable
    def do(self, rule: Rule, choices: Choices) -> None:
        """The first half of firing a rule, which leaves the middle state."""
        if rule.do:
            try:
                rule.do.run(self.state, self.chance, *choices)
            except FAULTS as error:
                raise locate(error, rule.owner, rule.position) from None

    @inlinable
    def follow(self, rule: Rule) -> None:
        """The second half: its `next`."""
        if rule.next not in ENDINGS:
            if rule.next:
                self.step = rule.next
                if self.program.is_out and self.program.steps[rule.next].is_for_everyone:
                    self.state[PLAYER] = self.first_in(self.state[PLAYER])
            return
        names = self.program.names
        state = self.state
        self.last_turn = state.copy()
        if rule.next == END_GAME:
            self.over = True
            return
        for slot, value in names.turn_start:
            state[slot] = value
        if rule.next == END_TURN:
            state[PLAYER] = state[PLAYER].left
        if self.program.is_out:
            state[PLAYER] = self.first_in(state[PLAYER])
        self.step = TURN
        self.turns_begun += 1
        self.moves_before_turn = self.moves_made


def _still_firing(rule: Rule, fired: int) -> GameError:
    limit = f"{fired:,} rules" if fired == MOST_AUTOMATIC_RULES else f"{MOST_WORK_BETWEEN_MOVES:,} operations"
    message = f"Automatic rules pass the limit of {limit} between two moves, with {rule.owner} still firing."
    return GameError(message, rule.position, "give it a `next`, or a `do` that makes its `when` false")


def _too_many_moves(last: Rule) -> GameError:
    message = f"The game is still not over after the limit of {MOST_MOVES:,} moves; the last was {last.owner}."
    return GameError(message, last.position, "check that some rule with `next: end game` can fire")


def _ambiguous(first: Rule, second: Rule) -> GameError:
    message = f"The rules `{first.id}` and `{second.id}` are both legal as the move `{first.move}`."
    return GameError(message, second.position, "rename one move, or use `require` to keep them apart")
