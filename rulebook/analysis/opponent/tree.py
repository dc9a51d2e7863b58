"""Monte Carlo tree search, for one choice.

Each trial walks down the positions tried so far, adds one, and finishes the game at random. Chance is thrown afresh on
every walk, and positions that are reached in several ways are one. Two things make a few trials go far: a move is also
credited with the trials in which its player made it later on (RAVE), and a result that is certain is kept as such.
"""

from math import sqrt

from rulebook.analysis.opponent.random_games import RandomGames
from rulebook.core.problems import GameError
from rulebook.engine.chance import Outcome
from rulebook.engine.match import Match
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.language.names import PLAYERS, WINNERS
from rulebook.language.values import Player, Value

Move = tuple[Rule, Choices]
Worths = tuple[float, ...]  # by seat, from 0 to 1

_CURIOSITY = 0.25
_TRIALS_TO_TRUST = 30  # after so many, a move's own trials count as much as those in which it was made later
_MOST_MOVES = 200  # in one position; of any more, a random few are weighed
_STEP_EFFORT, _OPTION_EFFORT = 12, 1  # in operations, as a move's cost is


class _Option:
    __slots__ = ("certain", "later_total", "later_trials", "made", "total", "trials")

    def __init__(self, player: Player, move: Move) -> None:
        self.made = (player, *move)
        self.trials = self.later_trials = 0
        self.total = self.later_total = 0.0
        self.certain: Worths | None = None


class _Choice:
    __slots__ = ("certain", "options", "seat", "trials")

    def __init__(self, seat: int, options: list[_Option]) -> None:
        self.seat, self.options, self.trials = seat, options, 0
        self.certain: Worths | None = None


class SearchTree:
    def __init__(self, games: RandomGames, match: Match, move_cost: int) -> None:
        self._games, self._move_cost, self._effort = games, move_cost, 0
        self._start = (*match.state, match.step)
        self._seats = len(match.state[PLAYERS])
        self._teams = min(match.program.game.players.teams or self._seats, self._seats)
        self._choices: dict[tuple[Value, ...], _Choice] = {}

    def best_move(self, effort: int) -> Move:
        self._games.go_to(self._start)
        root = self._choices[self._start] = self._new_choice()
        self._take_a_look(root)
        while self._effort < effort and root.certain is None:
            self._trial(root)
        _, rule, choices = self._favourite(root).made
        return rule, choices

    def _new_choice(self) -> _Choice:
        match = self._games.match
        moves = each_move(match.legal_moves())
        places = self._games.luck.without_replacement(tuple(range(len(moves))), min(len(moves), _MOST_MOVES))
        return _Choice(match.actor.seat, [_Option(match.actor, moves[place]) for place in places])

    def _take_a_look(self, root: _Choice) -> None:
        """Makes each move once, so that a win on the spot is never missed for lack of trials."""
        for option in root.options:
            self._games.go_to(self._start)
            if self._make(option) and self._games.match.over:
                option.certain = self._worths()
        self._games.match.made.clear()
        self._settle(root)

    def _make(self, option: _Option) -> bool:
        """Whether chance had no part in it."""
        match, luck = self._games.match, self._games.luck
        self._effort += self._move_cost + _STEP_EFFORT
        luck.log = log = list[Outcome]()
        try:
            match.play(*option.made[1:])
            match.settle()
        except GameError:  # real play reports it, if it comes to that
            match.state[WINNERS], match.over = (), True
        luck.log = None
        return not log

    def _trial(self, choice: _Choice) -> None:
        games, match = self._games, self._games.match
        games.go_to(self._start)
        path: dict[_Choice, tuple[_Option, bool]] = {}
        certain = None
        while True:
            option = self._most_promising(choice)
            path[choice] = option, self._make(option)
            if match.over:
                certain = self._worths()
                break
            known = self._choices.get(position := (*match.state, match.step))
            if known is None or known in path:
                self._expand_and_finish(position)
                break
            if certain := known.certain:
                break
            choice = known
        self._learn(path, certain or self._worths(), certain is not None)

    def _expand_and_finish(self, position: tuple[Value, ...]) -> None:
        games, moves_before = self._games, self._games.match.moves_made
        if position not in self._choices:
            try:
                self._choices[position] = self._new_choice()
            except GameError:
                return
        games.finish()
        self._effort += (games.match.moves_made - moves_before + 1) * self._move_cost

    def _worths(self) -> Worths:
        """A win is shared out equally among the sides that have it. Nobody winning is a little worse than all."""
        match, teams = self._games.match, self._teams
        winners = {winner.seat for winner in match.state[WINNERS]} if match.over else set()
        if not winners:
            return (0.9 / teams if teams > 1 else 0.0,) * self._seats
        sides = len({seat % teams for seat in winners})
        return tuple((seat in winners) / sides for seat in range(self._seats))

    def _learn(self, path: dict[_Choice, tuple[_Option, bool]], worths: Worths, is_certain: bool) -> None:
        made = self._games.match.made
        later = set(made[len(path) :])
        made.clear()
        for choice, (option, is_sure_step) in reversed(path.items()):
            worth = worths[choice.seat]
            choice.trials += 1
            option.trials += 1
            option.total += worth
            later.add(option.made)
            for other in choice.options:
                if other.made in later:
                    other.later_trials += 1
                    other.later_total += worth
            if is_certain and is_sure_step:
                option.certain = worths
                self._settle(choice)
            is_certain = choice.certain is not None
            worths = choice.certain or worths

    def _settle(self, choice: _Choice) -> None:
        """A choice is certain once one of its moves is sure to win outright, or all are certain."""
        known = [option.certain for option in choice.options if option.certain]
        best = max(known, key=lambda worths: worths[choice.seat], default=None)
        if best and (best[choice.seat] == 1 or len(known) == len(choice.options)):
            choice.certain = best

    def _most_promising(self, choice: _Choice) -> _Option:
        """Only + - * / and sqrt are used, which give the same result on every machine."""
        self._effort += len(choice.options) * _OPTION_EFFORT
        curiosity = _CURIOSITY * sqrt(sqrt(choice.trials))
        return max(
            (option for option in choice.options if option.certain is None or option.certain[choice.seat]),
            key=lambda option: _estimate(option, choice.seat) + curiosity / sqrt(option.trials + 1),
            default=choice.options[0],
        )

    def _favourite(self, root: _Choice) -> _Option:
        """The best of the certain moves, if it is no worse than the move that was tried most seems."""
        seat = root.seat
        certain = [option for option in root.options if option.certain]
        open_ = [option for option in root.options if not option.certain]
        finalists = [*certain, *sorted(open_, key=lambda option: (option.trials, _estimate(option, seat)))[-1:]]
        return max(finalists, key=lambda option: (_estimate(option, seat), option.certain is None, option.trials))


def _estimate(option: _Option, seat: int) -> float:
    if option.certain:
        return option.certain[seat]
    later = (option.later_total + 0.5) / (option.later_trials + 1)
    return (option.total + _TRIALS_TO_TRUST * later) / (option.trials + _TRIALS_TO_TRUST)
