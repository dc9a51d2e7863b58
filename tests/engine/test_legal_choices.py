"""The short cuts in listing moves change neither the moves, their order, nor the faults."""

import json
from itertools import combinations

import pytest
from support import HEAD, compiled

from rulebook.analysis.simulation import Simulation
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.playout import Playout
from rulebook.engine.rules import each_move
from rulebook.language.selections import Combinations

GAME = """\
state: {{game: {{none: [], two: 2}}, player: {{own: [1]}}}}
terms:
  first: none[0]
  half: two // 2
  whose: "[p for p in players if p == player]"
  holding: sum(x for x in own)
rules:
  a:
    at: turn
    move: a
    choose: {choose}
    require: {require}
    next: end game
  b: {{at: turn, move: b, next: end game}}
"""


def match_with(choose, *require):
    return Match(compiled(HEAD + GAME.format(choose=choose, require=json.dumps(require))), ["Maya", "Theo"], Seeded(0))


def options(match):
    return list(match.options(match.program.rules["a"]))


@pytest.mark.parametrize(
    ("requirement", "legal"),
    [
        ("two", [0, 1, 2, 3]),
        ("two or first", [0, 1, 2, 3]),
        ("none and n == first", []),
        ("none or n == half or n == two", [1, 2]),
        ("two and (none or n > half)", [2, 3]),
        ("n < 9 or first", [0, 1, 2, 3]),
        ("n > len(none) == 0", [1, 2, 3]),
        ("any(n == half for n in [1])", [0, 1, 2, 3]),
        ("[m for m in [first for k in none] + [half] if m == n + half - 1]", [1]),
        ("all(m + half != n for m in numbers(half, two))", [0, 1]),
    ],
)
def test_options_tested_together_are_those_that_pass_one_by_one(requirement, legal):
    match = match_with("{n: [0, 1, 2, 3]}", requirement)
    assert options(match) == [(n,) for n in legal]
    assert [n for n in range(4) if match.judge(match.program.rules["a"], (n,)) == (n,)] == legal


def test_several_choices_are_tested_together():
    match = match_with("{n: [0, 1, 2], m: 'numbers(n, 2)'}", "two", "none or m > half", "n != half")
    assert options(match) == [(0, 2), (2, 2)]


@pytest.mark.parametrize("requirement", ["first", "first or n", "n == 0 or first"])
def test_a_faulty_requirement_is_a_fault_only_if_an_option_reaches_it(requirement):
    assert options(match_with("{n: none}", requirement)) == []
    with pytest.raises(GameError, match="In the term `first`, used by the rule `a`: There is no item 0"):
        options(match_with("{n: [0, 1]}", requirement))


@pytest.mark.parametrize("requirement", ["none[0] or n", "n == 0 or none[0]", "n == 0 or n > none[0]"])
def test_a_fault_keeps_its_column(requirement):
    with pytest.raises(GameError) as caught:
        options(match_with("{n: [0, 1]}", requirement))
    assert caught.value.problem.position.column == len('    require: ["') + requirement.index("none") + 1


def test_a_remembered_term_follows_the_player_that_it_reads():
    match = match_with("{n: [0]}", "[p.whose for p in players] == [[p] for p in players]", "players[1].holding == 5")
    assert options(match) == []
    match.state[-1] = (5,)
    assert options(match) == [(0,)]


def test_a_term_whose_memory_rests_is_still_right():
    match = match_with("{n: [0]}")
    holding = match.program.compiler.expression(Text("holding", match.program.game.title.position), "a test")
    for number in range(1100):
        match.state[match.actor.base] = (number, 1)
        assert holding(match.state) == holding(match.state) == number + 1


@pytest.mark.parametrize(("length", "size"), [(0, 0), (1, 1), (7, 0), (7, 1), (7, 3), (7, 7), (7, 8)])
def test_a_selection_is_found_by_its_number(length, size):
    ways, expected = Combinations(tuple(range(length)), size), list(combinations(range(length), size))
    assert [ways[place] for place in range(len(ways))] == list(ways) == expected


def test_a_long_list_of_moves_is_in_the_order_of_a_short_one():
    match = match_with("{some: {from: 'numbers(1, 7)', count: 3}}")
    first, second = match.program.rules.values()
    moves = each_move(match.legal_moves())
    expected = [*((first, (some,)) for some in combinations(range(1, 8), 3)), (second, ())]
    assert [moves[place] for place in range(len(moves))] == list(moves) == expected
    assert (moves[-1], moves[1:3], list(match.options(first)[:1])) == (expected[-1], expected[1:3], [((1, 2, 3),)])


def test_the_fast_loop_plays_choices_as_a_match_does():
    rules = """\
state: {game: {n: 0}}
rules:
  won: {at: turn, when: n > 40, do: "winners = [player]", next: end game}
  add: {at: turn, move: add, choose: {x: "numbers(1, 20)"}, require: x != n, do: n += x, next: end turn}
  cut: {at: turn, move: cut, choose: {x: [1, 2], y: [3]}, do: n -= x * y}
"""
    program = compiled(HEAD + rules)
    bots = [program.bots["random"]] * 2
    playout, simulation = Playout(program, ["Maya", "Theo"], bots), Simulation(program, bots, 0)
    assert [playout.play(seed) for seed in range(20)] == [simulation.play_slowly(seed) for seed in range(20)]
