"""Finishes a game at random from any position, and notes who made which moves."""

from collections.abc import Sequence
from contextlib import suppress

from rulebook.analysis.play.autoplay import play_on
from rulebook.core.problems import GameError
from rulebook.engine.chance import Seeded
from rulebook.engine.constant_folding import inlinable
from rulebook.engine.match import MOST_MOVES, Match
from rulebook.engine.playout import CountingMatch, specialised_loop
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Rule
from rulebook.engine.specialiser import Abandoned
from rulebook.language.faults import FAULTS
from rulebook.language.limits import MOST_OPERATIONS, meter
from rulebook.language.values import Player

MadeMove = tuple[Player, Rule, Choices]


class _NotingMatch(CountingMatch):
    __slots__ = ("made",)
    made: list[MadeMove]

    @inlinable
    def play(self, rule: Rule, choices: Choices) -> None:
        self.made.append((self.actor, rule, choices))
        Match.play(self, rule, choices)


class RandomGames:
    def __init__(self, program: Program, player_names: Sequence[str], most_moves: int) -> None:
        self._most_moves = most_moves
        self.luck = luck = Seeded(0)
        self.match = match = _NotingMatch(program, player_names, luck)
        match.made = []
        self._bots = [program.bots["random"]]
        self._run = specialised_loop(match, self._bots, luck) or self._play_plainly

    def go_to(self, position: Sequence[object]) -> None:
        """A position is the state, then the step. The loop is bound to one list, so that is changed in place."""
        match = self.match
        *match.state[:], match.step = position  # type: ignore[assignment]
        match.over, match.moves_made = False, MOST_MOVES - self._most_moves  # the match's own limit then ends it

    def _play_plainly(self) -> None:
        self.match.settle()
        for _ in play_on(self.match, self._bots, self.luck, MOST_OPERATIONS):
            pass

    def finish(self) -> None:
        """The match is left unfinished if the game goes on too long, or meets a fault."""
        with suppress(GameError, Abandoned, *FAULTS):
            meter.restart()
            self._run()
