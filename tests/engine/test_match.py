from collections import Counter

from support import HEAD, PIG, compiled

from rulebook.engine.chance import Scripted, Seeded
from rulebook.engine.match import Match


def started(game, chance):
    match = Match(compiled(game), ["Maya", "Theo"], chance)
    frames = []
    match.watcher = frames.append
    match.settle()
    return match, frames


def test_a_frame_holds_the_state_after_do_but_before_next():
    script = Scripted(None)
    match, frames = started(PIG, script)
    rules, slots = match.program.rules, match.program.names.slots
    for face in (5, 1):
        script.give((face,))
        match.play(rules["throw"], ())
        match.settle()
    assert [frame.rule.id for frame in frames] == ["throw", "gain", "throw", "lose"]
    assert (frames[1].before[slots["pot"]], frames[1].middle[slots["pot"]]) == (0, 5)
    assert frames[2].chance[0].values == (1,)
    assert (frames[3].player.name, frames[3].middle[slots["pot"]]) == ("Maya", 5)
    assert (match.actor.name, match.state[slots["pot"]]) == ("Theo", 0)


def test_the_first_automatic_rule_that_holds_fires_before_any_move():
    rules = """
state: {game: {n: 0}}
rules:
  move: {at: turn, move: go, next: end game}
  never: {at: turn, when: n < 0}
  first: {at: turn, when: n < 2, do: n += 1}
  second: {at: turn, when: n < 3, do: n += 10}
"""
    match, frames = started(HEAD + rules, Seeded(0))
    assert [frame.rule.id for frame in frames] == ["first", "first", "second"]
    assert [rule.id for rule in match.legal_moves()] == ["move"]


def test_a_later_choice_sees_an_earlier_one():
    rules = "rules:\n  a: {at: turn, move: go, choose: {x: [1, 2, 2], y: 'numbers(x, 2)'}, next: end game}"
    match, _ = started(HEAD + rules, Seeded(0))
    assert list(match.legal_moves().values()) == [[(1, 1), (1, 2), (2, 2)]]


def test_a_seed_gives_the_same_game_in_every_release():
    chance = Seeded(1)
    assert (chance.roll(5), chance.draw(tuple("abcdef"), 3), chance.pick((10, 20, 30))) == SEED_ONE


SEED_ONE = ((1, 2, 3, 5, 6), ("c", "e", "f"), 10)


def test_seeded_dice_are_fair_and_sorted():
    chance = Seeded(7)
    rolls = [chance.roll(6, ("x", 2, 1)) for _ in range(1000)]
    assert all(list(roll) == sorted(roll, key=str) for roll in rolls)
    assert all(1850 < count < 2150 for count in Counter(face for roll in rolls for face in roll).values())


def test_a_bot_plays_its_first_entry_that_is_legal_and_holds():
    game = """
rules:
  a: {at: turn, move: take, choose: {n: [1, 2, 3, 4]}, next: end game}
  b: {at: turn, move: barred, require: [false]}
  c: {at: turn, move: wait}
bots:
  odd: [{move: barred}, {move: wait, when: false}, {move: take, when: n % 2 == 1, best: n}]
  idle: [{move: barred}]
"""
    match, _ = started(HEAD + game, Seeded(0))
    bots, legal = match.program.bots, match.legal_moves()
    assert [(rule.id, choices) for rule, choices in bots["odd"].candidates(match.state, legal)] == [("a", (3,))]
    assert len(bots["idle"].candidates(match.state, legal)) == 5
