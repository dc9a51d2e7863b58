"""Random play in a bundled game and in OpenSpiel's: side by side to compare the rules, or apart to be timed."""

import random
from collections.abc import Callable

import pyspiel

from rulebook.analysis.simulation import Simulation
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Rule, each_move


def play_alike(
    match: Match, theirs: pyspiel.State, action_for: Callable[[Rule, Choices], int], luck: Seeded
) -> Choices:
    """Checks that the same player has the same moves on both sides, and makes one of them."""
    moves = each_move(match.legal_moves())
    assert match.actor.seat == theirs.current_player(), theirs
    assert sorted(action_for(*move) for move in moves) == sorted(theirs.legal_actions()), theirs
    rule, choices = moves[luck.below(len(moves))]
    theirs.apply_action(action_for(rule, choices))
    match.play(rule, choices)
    match.settle()
    return choices


def our_moves(program: Program, games: int) -> int:
    simulation = Simulation(program, [program.bots["random"]] * program.game.players.least, seed=1)
    simulation.play(games)
    return round(simulation.moves.mean * games)


def their_moves(game: pyspiel.Game, games: int) -> int:
    """Any chance is uniform, so `legal_actions` serves for it too. That is quicker than `chance_outcomes`."""
    luck, actions = random.Random(1).random, 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            legal = state.legal_actions()
            state.apply_action(legal[int(luck() * len(legal))])
        actions += state.move_number()
    return actions
