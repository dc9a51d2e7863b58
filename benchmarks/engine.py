"""The engine's speed against other programs doing the same work, as ratios in one run on one core."""

import random
import time
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path
from statistics import median

import pyspiel

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.odds.answers import work_out
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.simulation import Simulation
from rulebook.cli.pipeline import load_program
from rulebook.core.problems import Problems
from rulebook.core.resources import SEEDS
from rulebook.engine.playout import Playout
from rulebook.source.lone_files import load_questions

HERE = Path(__file__).parent
GAMES, REPEATS = 3000, 21
GRID = ((3, 1, 6, 2), (5, 4, 2, 6), (1, 3, 5, 4))


def our_pig() -> float:
    program = load_program(HERE / "pig.yaml", (), Problems())
    assert program
    simulation = Simulation(program, [program.bots["random"]] * 2, seed=1)
    simulation.play(GAMES)
    return simulation.moves.mean


def openspiel_pig() -> float:
    game, luck, moves = pyspiel.load_game("pig"), random.Random(1).random, 0
    for _ in range(GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(int(luck() * 6))
            else:
                legal = state.legal_actions()
                state.apply_action(legal[int(luck() * len(legal))])
                moves += 1
    return moves / GAMES


def gain_from_specialising(game: Path, games: int) -> str:
    """Random games in the specialised loop, against the same games in a plain Match."""
    program = load_program(game, (), Problems())
    assert program
    bots = [program.bots["random"]] * program.game.players.least
    playout, simulation = Playout(program, default_names(len(bots)), bots), Simulation(program, bots, seed=0)
    assert playout.play(0) == simulation.play_slowly(0)
    return compare(
        lambda: [playout.play(seed) for seed in range(games)],
        lambda: [simulation.play_slowly(seed) for seed in range(games)],
    )


def our_odds() -> Fraction:
    program = load_program(SEEDS / "roll-and-clear", (), Problems())
    assert program
    return work_out(Asked(program, load_questions(HERE / "twelve-cards.yaml", Problems())["clear"], {}))


def odds_by_hand() -> Fraction:
    """A plain memoised solver that knows this one question."""
    cards = {(row, column): card for row, line in enumerate(GRID) for column, card in enumerate(line)}
    lines = [
        {cell for cell in cards if cell[axis] == place} for axis, count in enumerate((3, 4)) for place in range(count)
    ]
    throws = {dice: Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice)) for dice in range(5)}

    @cache
    def rolling(placed: frozenset[tuple[int, int]], rolls: int) -> Fraction:
        dice = 4 - len(placed)
        if not rolls or not dice:
            return Fraction(0)
        return (
            sum((placing(placed, faces, rolls - 1) * ways for faces, ways in throws[dice].items()), Fraction(0))
            / 6**dice
        )

    @cache
    def placing(placed: frozenset[tuple[int, int]], faces: tuple[int, ...], rolls: int) -> Fraction:
        if any(line <= placed for line in lines):
            return Fraction(1)
        free = [(cell, faces.index(card)) for cell, card in cards.items() if cell not in placed and card in faces]
        return max(
            [
                rolling(placed, rolls),
                *(placing(placed | {cell}, faces[:die] + faces[die + 1 :], rolls) for cell, die in free),
            ]
        )

    return rolling(frozenset(), 3)


def compare(ours: Callable[[], object], theirs: Callable[[], object], work: float = 1) -> str:
    """Taking turns, so that a busy machine slows both. `work` is how much ours does, as a share of theirs."""
    ratios = []
    for _ in range(REPEATS):
        times = []
        for side in (ours, theirs):
            start = time.process_time()
            side()
            times.append(time.process_time() - start)
        ratios.append(work * times[1] / times[0])
    return f"{median(ratios):#.3g} times the speed (from {min(ratios):#.3g} to {max(ratios):#.3g} in {REPEATS} turns)"


def main() -> None:
    assert abs(our_pig() / openspiel_pig() - 1) < 0.03, "the two are not playing the same game"
    assert our_odds() == odds_by_hand()
    print("Random Pig against OpenSpiel:", compare(our_pig, openspiel_pig))
    print("The specialised loop against a plain Match, on Pig:", gain_from_specialising(HERE / "pig.yaml", 300))
    print("The same on Yacht:", gain_from_specialising(SEEDS / "yacht", 30))
    print("The 12-card question against a solver written for it alone:", compare(our_odds, odds_by_hand))


if __name__ == "__main__":
    main()
