"""The bundled Hearts against OpenSpiel's: first move by move, and then for speed, as a ratio in one run on one core.

    python benchmarks/hearts.py [DEALS]    how many deals to compare

OpenSpiel plays one deal to a game, with the options in `OPTIONS`, which are its defaults. It passes one card to a move,
where we pass three at once. So each side is counted in its own moves, and a pass is three of theirs but one of ours.
Dealing is timed on both sides, and is no move. Loading and compiling the game is not timed.
"""

import sys
from collections import Counter
from functools import partial
from itertools import combinations, cycle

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
from rulebook.engine.rules import each_move
from rulebook.language.names import PLAYERS
from rulebook.language.values import Value

OPTIONS = {
    "pass_cards": True,
    "no_pts_on_first_trick": True,
    "must_break_hearts": True,
    "qs_breaks_hearts": True,
    "can_lead_any_club": False,
    "can_lead_hearts_instead_of_qs": False,
    "jd_bonus": False,
    "avoid_all_tricks_bonus": False,
}
RANKS = (*"23456789", "10", *"JQKA")
ACTIONS = {rank + suit: 4 * high + low for high, rank in enumerate(RANKS) for low, suit in enumerate("♣♦♥♠")}
DIRECTIONS = {"left": 1, "right": 3, "across": 2, "none": 0}  # in the order of the deals, as seats to the left
ALL_POINTS = 26  # OpenSpiel returns this, less a player's points
DEALS, OUR_GAMES, THEIR_DEALS = 4000, 30, 3000


def of_each_player(match: Match, variable: str) -> list[Value]:
    return [match.state[player.base + match.program.names.seat_slots[variable]] for player in match.state[PLAYERS]]


def compare_deal(match: Match, direction: str, luck: Seeded) -> bool:
    """Plays a deal that has just been dealt on both sides. True if someone shot the moon."""
    theirs = pyspiel.load_game("hearts", OPTIONS).new_initial_state()
    theirs.apply_action(DIRECTIONS[direction])
    for cards in zip(*of_each_player(match, "hand"), strict=True):
        for card in cards:
            theirs.apply_action(ACTIONS[card])
    scores = of_each_player(match, "score")
    if direction != "none":
        compare_passing(match, theirs, luck)
    while not theirs.is_terminal():
        play_alike(match, theirs, lambda _, choices: ACTIONS[choices[0]], luck)  # so each trick has the same winner
    points = [now - before for now, before in zip(of_each_player(match, "score"), scores, strict=True)]
    assert points == [ALL_POINTS - reward for reward in theirs.returns()], theirs
    return sum(points) > ALL_POINTS


def compare_passing(match: Match, theirs: pyspiel.State, luck: Seeded) -> None:
    """Nobody sees another's choice, so it is no difference that OpenSpiel always asks the first seat first."""
    chosen = {}
    for _ in match.state[PLAYERS]:
        moves = each_move(match.legal_moves())
        rule, (cards,) = moves[luck.below(len(moves))]
        chosen[match.actor.seat] = cards, sorted(tuple(sorted(map(ACTIONS.get, some))) for _, (some,) in moves)
        match.play(rule, (cards,))
        match.settle()
    for seat, (cards, options) in sorted(chosen.items()):
        assert options == list(combinations(sorted(theirs.legal_actions()), 3)), theirs
        for card in cards:
            assert theirs.current_player() == seat, theirs
            theirs.apply_action(ACTIONS[card])


def compare_rules(program: Program, deals: int) -> str:
    played, moons, luck = Counter[str](), 0, Seeded(1)
    while played.total() < deals:
        match = Match(program, default_names(4), luck)
        match.settle()
        for direction in cycle(DIRECTIONS):
            moons += compare_deal(match, direction, luck)
            played[direction] += 1
            if match.over or played.total() == deals:
                break
    directions = ", ".join(f"{direction} {count:,}" for direction, count in played.items())
    return f"the same legal moves, trick winners and points in {deals:,} deals ({directions}; {moons} moons shot)"


def their_plays() -> int:
    """The direction and the dealing are no moves."""
    return their_moves(pyspiel.load_game("hearts", OPTIONS), THEIR_DEALS) - THEIR_DEALS * (1 + len(ACTIONS))


def main(deals: int = DEALS) -> None:
    program = load_program(SEEDS / "hearts", (), Problems())
    assert program
    print("Hearts against OpenSpiel:", compare_rules(program, deals))
    command_line.callback()  # sets up the garbage collector, as for any command
    ours = partial(our_moves, Simulation(program, [program.bots["random"]] * 4, seed=1), OUR_GAMES)
    print("Random Hearts against OpenSpiel, in moves a second:", compare(ours, their_plays, ours() / their_plays()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
