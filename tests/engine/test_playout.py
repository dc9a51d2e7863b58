"""The turn logic stands only in Match, so a change to it shows in the specialised loop as well."""

import pytest
from support import HEAD, PIG, compiled

from rulebook.analysis.simulation import Simulation
from rulebook.engine.constant_folding import inlinable
from rulebook.engine.match import Match
from rulebook.engine.playout import Playout
from rulebook.engine.program import END_TURN
from rulebook.language.limits import meter
from rulebook.language.names import PLAYER

COUNTING_UP = (
    HEAD
    + """state: {game: {n: 0}}
rules:
  won: {at: turn, when: n == 4, do: "winners = [player]", next: end game}
  lost: {at: turn, when: n == 4, next: end game}
  up: {at: turn, move: up, do: n += 1, next: end turn}
  wait: {at: turn, move: wait, require: [n == 0], next: new turn}
bots:
  eager: [{move: up}]
"""
)
follow, options = Match.follow, Match.options


def in_both_drivers(game, bot_names=("random", "eager", "eager")):
    program = compiled(game)
    bots = [program.bots[name] for name in bot_names]
    playout, simulation = Playout(program, ["Maya", "Theo", "Zoë"][: len(bots)], bots), Simulation(program, bots, 0)
    return [playout.play(seed) for seed in range(8)], [simulation.play_slowly(seed) for seed in range(8)]


def passing_to_the_right(match, rule):
    follow(match, rule)
    if rule.next == END_TURN:
        match.state[PLAYER] = match.state[PLAYER].right.right


def last_automatic_rule(match):
    step = match.program.steps[match.step]
    for rule in step.automatic[::-1]:
        if rule.when.run(match.state):
            return rule
    return None


def never_waiting(match, rule):
    return [] if rule.move == "wait" else options(match, rule)


def left_neighbour(match):
    return match.state[PLAYER].left


@pytest.mark.parametrize("is_inlined", [True, False], ids=["inlined", "called"])
@pytest.mark.parametrize(
    ("name", "changed"),
    [
        ("follow", passing_to_the_right),
        ("automatic_rule", last_automatic_rule),
        ("options", never_waiting),
        ("actor", left_neighbour),
    ],
)
def test_a_change_to_the_turn_logic_shows_in_both_drivers(name, changed, is_inlined, monkeypatch):
    _, usual = in_both_drivers(COUNTING_UP)
    monkeypatch.setattr(changed, "__dict__", {})
    method = inlinable(changed) if is_inlined else changed
    monkeypatch.setattr(Match, name, property(method) if name == "actor" else method)
    quick, slow = in_both_drivers(COUNTING_UP)
    assert quick == slow != usual


def test_a_plain_game_is_played_with_no_call_to_the_match(monkeypatch):
    program = compiled(PIG)
    playout = Playout(program, ["Maya", "Theo"], [program.bots["random"]] * 2)
    for name in ("settle", "automatic_rule", "legal_moves", "options", "play", "fire", "do", "follow"):
        method = getattr(Match, name)
        monkeypatch.setattr(method, "__code__", (lambda *_: 1 // 0).__code__)
    assert playout.play(0).winners in [(0,), (1,)]


def test_a_step_with_too_many_sets_of_legal_moves_is_still_played():
    moves = "".join(f"  m{n}: {{at: turn, move: m{n}, require: [n % 13 != {n}], do: n += {n}}}\n" for n in range(12))
    game = HEAD + "state: {game: {n: 0}}\nrules:\n  done: {at: turn, when: n > 50, next: end game}\n" + moves
    quick, slow = in_both_drivers(game, ["random"] * 2)
    assert quick == slow


def test_a_game_with_more_work_than_one_step_may_do_is_left_to_a_match():
    work = "n += 1 + 0 * sum([len(numbers(1, 9000)) for i in numbers(1, 600)])"
    program = compiled(COUNTING_UP.replace("do: n += 1", f"do: '{work}'"))
    bots = [program.bots["eager"]] * 2
    assert Playout(program, ["Maya", "Theo"], bots).play(0) is None
    simulation, work_before = Simulation(program, bots, 0), meter.operations
    simulation.play(1)
    assert simulation.wins == [1, 0]
    assert meter.operations - work_before > 1_000_000
