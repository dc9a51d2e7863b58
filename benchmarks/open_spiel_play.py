"""Random play in a bundled game and in OpenSpiel's: side by side to compare the rules, or apart to be timed."""

import random
from collections.abc import Callable

import pyspiel

from rulebook.analysis.simulation import Simulation
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.rules import Choices, Rule, each_move


def play_alike(match: Match, theirs: pyspiel.State, action_for: Callable[[Rule, Choices], int], luck: Seeded) -> Rule:
    """Checks that the same player has the same moves on both sides, and makes one of them.

    It picks the rule first, so that a move with no options, such as a swap, is tried as often as any other.
    """
    legal = match.legal_moves()
    assert match.actor.seat == theirs.current_player(), theirs
    assert sorted(action_for(*move) for move in each_move(legal)) == sorted(theirs.legal_actions()), theirs
    rule = list(legal)[luck.below(len(legal))]
    choices = legal[rule][luck.below(len(legal[rule]))]
    theirs.apply_action(action_for(rule, choices))
    match.play(rule, choices)
    match.settle()
    return rule


def our_moves(simulation: Simulation, games: int) -> int:
    """As `simulate` plays them, with any figures for each card."""
    return round(simulation.tally_of(range(games)).moves.mean * games)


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
