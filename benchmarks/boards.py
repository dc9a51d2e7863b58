"""The bundled Reversi and Hex against OpenSpiel's: move by move, and then for speed, as a ratio in one run on one core.

python benchmarks/boards.py [GAMES]    how many games of each to compare
"""

import sys
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from unittest.mock import patch

import pyspiel
from engine import compare
from open_spiel_play import our_moves, play_alike, their_moves

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.simulation import Simulation
from rulebook.cli.main import main as command_line
from rulebook.cli.pipeline import load_program
from rulebook.core.problems import Problems
from rulebook.core.resources import SEEDS
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Rule
from rulebook.language.names import WINNERS
from rulebook.source.boards.space_sets import SpaceSets

GAMES, OUR_GAMES, THEIR_GAMES = 2000, 30, 300
PASS = "pass"
_SETS = "source.boards.space_sets"
TRICKS = {  # what each replaces, to switch it off
    ("reversi", "searches remembered"): ("language.compiler.SEARCHES", frozenset()),
    ("hex", "empty spaces cut from the last list"): (f"{_SETS}.SpaceSets.dwindling_names", SpaceSets.names),
    ("hex", "empty spaces known to differ"): ("language.boards.patterns.Unrepeated", tuple),
    ("hex", "chains grown from the last"): (f"{_SETS}._MOST_REMEMBERED", -1),
    ("hex", "a lone rule's options picked from directly"): ("engine.bots.Bot.is_random", False),
    ("hex", "regions as ready sets"): ("language.boards.position.RegionSpaces", None),
}


def bundled(name: str, *settings: str) -> Program:
    program = load_program(SEEDS / name, settings, Problems())
    assert program
    return program


def compare_game(program: Program, game: pyspiel.Game, luck: Seeded, seen: Counter[str]) -> None:
    """Moves are matched by name, so the two must call every space the same."""
    match, theirs = Match(program, default_names(2), luck), game.new_initial_state()
    match.settle()
    while not theirs.is_terminal():
        actions = {theirs.action_to_string(action): action for action in theirs.legal_actions()}
        if list(actions) == [PASS]:  # ours is automatic, and has happened
            theirs.apply_action(actions[PASS])
            seen["passes"] += 1
            continue

        def action_for(rule: Rule, choices: Choices, actions: dict[str, int] = actions) -> int:
            return actions[choices[0] if choices else rule.move]

        seen[f"`{play_alike(match, theirs, action_for, luck).move}`"] += 1
    winners = [seat for seat, reward in enumerate(theirs.returns()) if reward >= 0]
    assert match.over, theirs
    assert [player.seat for player in match.state[WINNERS]] == winners, theirs
    seen["draws"] += len(winners) > 1


def compare_rules(program: Program, game: pyspiel.Game, games: int) -> str:
    seen, luck = Counter[str](), Seeded(1)
    for _ in range(games):
        compare_game(program, game, luck, seen)
    counts = ", ".join(f"{count:,} {what}" for what, count in seen.most_common() if count)
    return f"the same turns, legal moves and winners in {games:,} games ({counts})"


def gain_from(name: str, switch: Callable[[], AbstractContextManager[object]]) -> str:
    """Random games with a trick, against the same games without it."""
    with switch():
        plain = random_games(bundled(name))

    def without() -> int:
        with switch():
            return plain()

    usual = random_games(bundled(name))
    assert usual() == without(), "the two are not playing the same games"
    return compare(usual, without)


def random_games(program: Program) -> Callable[[], int]:
    return partial(our_moves, Simulation(program, [program.bots["random"]] * 2, seed=1), OUR_GAMES)


def main(games: int = GAMES) -> None:
    command_line.callback()  # sets up the garbage collector, as for any command
    for title, name, their_name in (("Reversi", "reversi", "othello"), ("Hex", "hex", "hex")):
        program, game = bundled(name), pyspiel.load_game(their_name)
        print(f"{title} against OpenSpiel:", compare_rules(program, game, games))
        ours, theirs = random_games(program), partial(their_moves, game, THEIR_GAMES)
        print(f"Random {title} against OpenSpiel, in moves a second:", compare(ours, theirs, ours() / theirs()))
    swapping = pyspiel.load_game("hex", {"swap": True})
    print("Hex with the swap rule:", compare_rules(bundled("hex", "swap=true"), swapping, games))
    for (name, trick), (target, plain) in TRICKS.items():
        print(f"Random {name.title()} with {trick}:", gain_from(name, partial(patch, f"rulebook.{target}", plain)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
