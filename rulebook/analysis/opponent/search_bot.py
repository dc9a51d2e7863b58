"""A bot for any game without secrets, which tries its moves out."""

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.opponent.random_games import RandomGames
from rulebook.analysis.opponent.tree import SearchTree
from rulebook.core.problems import GameError, Problems
from rulebook.engine.bots import SEARCH, Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.language.limits import MOST_OPERATIONS, OPERATION, meter, spend

EFFORT = 500_000  # operations, for one choice
_LONGEST_TRIAL, _MOST_WORK_IN_A_TRIAL = 2_000, MOST_OPERATIONS // 5  # in moves; in operations
_GAMES_MEASURED = 3
_LOOP_EFFORT = 2  # what a move costs besides the game's own code
_CHARGE = 10_000  # towards the limit on a game's work, so that a game that never ends is still stopped


class SearchBot(Bot):
    looks_ahead = True

    def __init__(self, program: Program, players: int) -> None:
        super().__init__(SEARCH, (), (), program.compiler)
        _check_can_search(program)
        self._move_cost = _cost_of_a_move(program, players)
        most_moves = min(_MOST_WORK_IN_A_TRIAL // self._move_cost + 1, _LONGEST_TRIAL)
        self._games = RandomGames(program, default_names(players), most_moves)

    def move_in(self, match: Match, luck: Seeded) -> tuple[Rule, Choices]:
        moves = each_move(match.legal_moves())
        if len(moves) == 1:
            return moves[0]
        spend(_CHARGE * OPERATION)
        self._games.luck.generator.seed(luck.random())  # luck of its own, so that it cannot foresee the game's dice
        with meter.aside():
            return SearchTree(self._games, match, self._move_cost).best_move(EFFORT)


def _check_can_search(program: Program) -> None:
    hint = "use `random`, or write a bot under `bots`"
    for name, _ in program.game.secret[:1]:
        message = f"The bot `{SEARCH}` plays only where all is seen, and `{name.value}` is secret."
        raise GameError(message, name.position, hint)
    for rule in program.rules.values():
        if rule.everyone:
            message = f"The bot `{SEARCH}` plays only where all is seen, and in {rule.owner} everyone moves at once."
            raise GameError(message, rule.position, hint)
    if not program.sets_winners:
        message = f"The bot `{SEARCH}` plays to win, and no rule sets `winners`."
        raise GameError(message, program.game.title.position, f"set it in the rule that ends the game; or {hint}")


def _cost_of_a_move(program: Program, players: int) -> int:
    """In operations, on average. Terms remember results, so only a fresh program always gives the same count."""
    fresh, names = Program(program.game, Problems(), program.names.settings), default_names(players)
    games = RandomGames(fresh, names, _LONGEST_TRIAL)
    start = (*games.match.state, games.match.step)
    with meter.aside():
        before = meter.operations
        for _ in range(_GAMES_MEASURED):
            games.go_to(start)
            games.finish()
        return (meter.operations - before) // (len(games.match.made) + 1) + _LOOP_EFFORT
