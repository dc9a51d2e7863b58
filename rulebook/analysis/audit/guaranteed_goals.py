"""Whether a player can make sure of something before the turn is over, whatever the dice and the others do."""

from collections.abc import Callable, Hashable

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.play.autoplay import MOVE_EFFORT
from rulebook.core.problems import GameError
from rulebook.engine.chance import Chance, Outcome, Seeded
from rulebook.engine.enumeration import Enumerated
from rulebook.engine.match import Match
from rulebook.engine.program import ENDINGS, Program
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.engine.secrets import Peek
from rulebook.engine.trace import Frame
from rulebook.language.limits import meter
from rulebook.language.names import WINNERS
from rulebook.language.sameness import signature
from rulebook.language.values import Player, State

_MOST_WORK = 60_000  # operations
_MOST_MOVES = 30  # one after another

Move = tuple[Rule, Choices]
Verdict = Callable[[State], bool | None]  # True if the goal is met, False if it is lost, None if it is still open


class _Decided(Exception):
    """Stops play as soon as the goal is met or lost. The rules that follow may be as costly as a new deal."""


class GuaranteeSearch:
    def __init__(
        self, program: Program, player: Player, verdict: Verdict | None, most_chance: int, doubt: bool
    ) -> None:
        """With no `verdict`, the goal is to win.

        It looks `most_chance` rolls or draws deep, and answers `doubt` for whatever lies past its limits.
        """
        self._player, self._verdict, self._most_chance, self._doubt = player, verdict, most_chance, doubt
        self._match = Match(program, default_names(program.game.players.least), Seeded(0))
        self._match.watcher = self._judge
        self._secrets = None if doubt else program.secrets  # what hangs on a hidden card is not certain
        self._sample = Seeded(0)
        self._enumerators = [Enumerated() for _ in range(most_chance)]  # one for each depth, as they run nested
        self._known: dict[Hashable, bool] = {}
        self._effort = 0

    def after(self, state: State, step: str, move: Move, moves: int = 0, chances: int = 0) -> bool:
        """Whether the goal is certain once this move is chosen."""
        if moves == _MOST_MOVES or self._effort > _MOST_WORK:
            return self._doubt
        # Try one random outcome first: it nearly always fails, which saves listing them all.
        log: list[Outcome] = []
        self._sample.log = log
        reached = self._play(state, step, move, self._sample)
        if not log:
            return self._from(reached, moves + 1, chances)
        if chances == self._most_chance:
            return self._doubt and reached is not False
        if not self._from(reached, moves + 1, chances + 1):
            return False
        every = self._enumerators[chances]
        for _ in every.paths():
            if self._effort > _MOST_WORK:
                return self._doubt
            if not self._from(self._play(state, step, move, every), moves + 1, chances + 1):
                return False
        return True

    def _from(self, reached: bool | tuple[State, str], moves: int, chances: int) -> bool:
        if isinstance(reached, bool):
            return reached
        if self._match.program.steps[reached[1]].is_for_everyone:
            return self._doubt
        match, key = self._match, object() if self._secrets else signature((reached, chances))
        if key not in self._known:
            self._known[key] = self._doubt  # the answer if play loops back to this position
            work_before = meter.operations
            try:
                match.resume(self._as_seen(reached[0]), reached[1])
                options = each_move(match.legal_moves())
            except (GameError, Peek):
                return self._doubt
            self._effort += meter.operations - work_before
            choose = any if match.actor is self._player else all
            self._known[key] = choose(self.after(*reached, move, moves, chances) for move in options)
        return self._known[key]

    def _play(self, state: State, step: str, move: Move, chance: Chance) -> bool | tuple[State, str]:
        """Makes the move. Returns whether the goal is met if that is now decided, or else the next position."""
        match, work_before = self._match, meter.operations
        match.chance = chance
        try:
            match.resume(self._as_seen(state), step)
            match.play(*move)
            match.settle()
        except _Decided as decided:
            return bool(decided.args[0])
        except (GameError, Peek):
            return self._doubt
        finally:
            self._effort += meter.operations - work_before + MOVE_EFFORT
        if match.over or match.turns_begun > 1:
            return match.over and self._player in match.state[WINNERS]
        return match.state, match.step

    def _as_seen(self, state: State) -> State:
        return self._secrets.seen_by(state, self._player) if self._secrets else list(state)

    def _judge(self, frame: Frame) -> None:
        if self._verdict and ((verdict := self._verdict(frame.middle)) is not None or frame.rule.next in ENDINGS):
            raise _Decided(verdict)
