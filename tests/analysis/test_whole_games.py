"""A game's length, and its value when every side plays its best. The solvers here share no code with the product."""

import itertools
import random
from fractions import Fraction
from functools import cache

import pytest
import yaml
from support import HEAD, PIG, ROOT, chapter, compiled, printed

from rulebook.analysis.odds import solver, whole_game
from rulebook.analysis.odds.answers import work_out
from rulebook.analysis.odds.contest import with_best_moves
from rulebook.analysis.odds.graph import Graph
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.simulation import Simulation
from rulebook.core.problems import GameError
from rulebook.language.approximations import Approximation

SOLO = "format: 1\ntitle: Test\nplayers: {min: 1, max: 3}\n"
RACE = (
    SOLO
    + """
state: {game: {spent: 0}, player: {square: 0, rolls: 0}}
rules:
  roll:
    at: turn
    move: roll
    do: |
      face = roll(1)[0]
      rolls += 1
      spent = spent + face
      square += face if square + face <= 10 else 0
    next: landed
  win: {text: Reach 10 to win., at: landed, when: square == 10, do: "winners = [player]", next: end game}
  pass: {at: landed, next: end turn}
"""
)
RACE_LENGTH = Fraction(1639, 216)
TIC_TAC_TOE = (ROOT / "tests/games/boards/tic-tac-toe.yaml").read_text().partition("examples:")[0]
PAIR, TRIO = ["Maya", "Theo"], ["Maya", "Theo", "Omar"]


def answer(game, **question):
    program = compiled(game + yaml.safe_dump({"odds": {"q": question}}))
    return work_out(Asked(program, program.game.odds["q"], {}))


def refusal(game, **question):
    with pytest.raises(GameError) as caught:
        answer(game, **question)
    problem = caught.value.problem
    assert problem.position.line > 1
    return f"{problem.message} {problem.hint}"


def game_of(rules, state="{game: {x: 0}}", head=HEAD):
    return f"{head}state: {state}\nrules:\n" + "".join(f"  r{n}: {{{rule}}}\n" for n, rule in enumerate(rules))


@pytest.mark.parametrize(
    ("mean", "expected"),
    [
        ("turns", RACE_LENGTH),
        ("moves", RACE_LENGTH),
        ("rolls", RACE_LENGTH),
        ("2 * Maya.rolls + square - 1", 2 * RACE_LENGTH + 9),
        ("sum(p.rolls for p in players)", RACE_LENGTH),
        ("spent", RACE_LENGTH * Fraction(7, 2)),  # Wald's identity
    ],
)
def test_the_length_of_a_race(mean, expected):
    found = answer(RACE, mean=mean, until="end game")
    assert (found, type(found)) == (expected, Fraction)


def test_a_counter_keeps_its_given_start_and_one_that_nobody_reads_is_no_burden():
    assert answer(RACE, mean="rolls", until="end game", given={"rolls": 5}) == RACE_LENGTH + 5
    near = {"players": PAIR, "given": {"Maya.square": 9, "Theo.square": 9}, "until": "end game"}
    assert answer(RACE, chance="Maya in winners", **near) == Fraction(6, 11)
    assert answer(RACE, mean="Theo.rolls", **near) == Fraction(30, 11)
    assert answer(RACE, mean="turns", **near) == 6


@pytest.mark.parametrize("mean", ["rolls * rolls", "winners[0].rolls", "max(p.rolls for p in players)"])
def test_a_counter_in_any_other_form_points_to_the_way_to_ask(mean):
    assert "`mean: turns`" in refusal(RACE, mean=mean, until="end game")


def test_a_counter_with_a_bound_may_be_used_in_any_way():
    assert answer(RACE, mean="spent * spent") == Fraction(91, 6)
    assert answer(RACE, chance="rolls == 3", until="end game") == Fraction(11, 12)
    falling = game_of(["at: turn, move: go, do: 'x += pick([-3, 1])', next: end game"])
    assert answer(falling, mean="x") == -1


@pytest.mark.thorough
def test_large_loops_give_the_length_to_thirty_places(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_EXACT_IN_A_LOOP", 0)
    for goal in ("highest", "lowest"):
        found = answer(RACE, mean="turns", goal=goal)
        assert isinstance(found, Approximation)
        assert found.low < RACE_LENGTH < found.high < found.low + Fraction(1, 10**29)


def test_snakes_and_ladders_for_one():
    jumps = "{1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100, 16: 6, 47: 26, 49: 11, 56: 53, "
    jumps += "62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}"
    rules = [
        "at: turn, when: x == 100, next: end game",
        "at: turn, move: roll, do: 'y = x + roll(1)[0]; x = x if y > 100 else jumps[y] if y in jumps else y', "
        "next: end turn",
    ]
    assert round(answer(game_of(rules, head=f"{SOLO}settings: {{jumps: {jumps}}}\n"), mean="turns"), 10) == Fraction(
        "39.2251223082"
    )


STEP, DONE = "at: turn, move: go, do: x += 1", "at: turn, when: x >= 4, next: end game"


@pytest.mark.parametrize(
    "rules",
    [
        [DONE, f"{STEP}, next: end turn"],
        [DONE, STEP],
        [DONE, "at: turn, do: x += 1, next: new turn"],
        ["at: setup, move: start, next: new turn", DONE, "at: turn, do: x += 1, next: end turn"],
        [DONE, f"{STEP}, everyone: true, next: end turn"],
        [f"{STEP}, next: then", "at: then, when: x == 3, next: end game", "at: then, move: rest, next: end turn"],
    ],
)
def test_turns_and_moves_are_those_that_simulate_counts(rules):
    program = compiled(game := game_of(rules))
    played = Simulation(program, [program.usual_bot] * 2, 0).play_slowly(0)
    assert [answer(game, mean=word, at="setup") for word in ("turns", "moves")] == [played.turns, played.moves]


def test_a_length_is_asked_for_by_itself():
    assert "`mean: turns`" in refusal(RACE, chance="turns <= 5")
    assert "`mean: moves`" in refusal(RACE, mean="moves // 2")


def test_a_games_own_name_wins():
    assert answer(game_of([f"{STEP}, next: end game"], "{game: {x: 0, turns: 7}}"), mean="turns") == 7


def test_the_length_of_a_game_that_may_never_end():
    stalling = game_of([DONE, f"{STEP}, next: end turn", "at: turn, move: wait, next: end turn"], head=SOLO)
    assert "goal: lowest" in refusal(stalling, mean="turns")
    assert answer(stalling, mean="turns", goal="lowest") == 4
    assert answer(stalling, mean="turns", play="random") == 8
    trap = game_of([DONE, "at: turn, move: go, do: 'x = x or pick([-1, 4])', next: end turn"])
    assert "for ever" in refusal(trap, mean="turns")


def test_the_shortest_game_uses_only_what_the_player_sees():
    rules = [
        "at: setup, do: 'x = pick([1, 2, 3])', next: new turn",
        "at: turn, when: found, next: end game",
        "at: turn, move: guess, choose: {n: [1, 2, 3]}, do: found = n == x, next: end turn",
    ]
    game = game_of(rules, "{game: {x: 0, found: false}}", SOLO)
    assert answer(game, mean="turns", at="setup", goal="lowest") == 1
    assert answer(game + "secret: {x: nobody}\n", mean="turns", at="setup", goal="lowest") == 2


def test_a_book_quotes_the_length():
    text = (
        RACE
        + "odds: {length: {mean: turns}}\n"
        + chapter('About {{ decimal(odds("length"), 1) }} turns.\n\n:: rule win')
    )
    assert "About 7.6 turns." in printed(text)


@pytest.mark.thorough
def test_tic_tac_toe_is_a_draw_but_not_at_random():
    assert answer(TIC_TAC_TOE, others="best", chance="not winners") == 1
    at_random = {"play": "random", "others": "random", "until": "end game"}
    assert answer(TIC_TAC_TOE, chance="Maya in winners", **at_random) == Fraction(737, 1260)


NIM = game_of(
    [
        "at: turn, move: take, choose: {heap: [0, 1, 2], n: 'numbers(1, heaps[heap])'}, "
        "do: 'heaps[heap] -= n', next: on",
        "at: on, when: not sum(heaps), do: 'winners = [player]', next: end game",
        "at: on, next: end turn",
    ],
    "{game: {heaps: [1, 2, 3]}}",
)


@pytest.mark.parametrize("heaps", [[1, 2, 3], [1, 2, 2], [3, 3, 0], [2, 3, 4]])
def test_nim_follows_boutons_rule(heaps):
    wins = bool(heaps[0] ^ heaps[1] ^ heaps[2])
    assert answer(NIM, others="best", chance="Maya in winners", given={"heaps": heaps}) == wins


def test_three_players_each_play_for_themselves_and_break_ties_at_random():
    @cache
    def shares(heaps, seat):
        after = [(*heaps[:at], left, *heaps[at + 1 :]) for at in range(3) for left in range(heaps[at])]
        if (0, 0, 0) in after:
            return [Fraction(other == seat) for other in range(3)]
        found = [shares(rest, (seat + 1) % 3) for rest in after]
        best = [one for one in found if one[seat] == max(other[seat] for other in found)]
        return [sum(column) / len(best) for column in zip(*best, strict=True)]

    found = [answer(NIM, players=TRIO, others="best", chance=f"{name} in winners") for name in TRIO]
    assert found == shares((1, 2, 3), 0)
    assert 0 < found[1] < 1


@pytest.mark.parametrize("opening", [(0, 0), (2, 0)])
def test_small_hex(opening):
    cells = set(itertools.product(range(3), repeat=2))

    def joins(stones, axis):
        reached = [cell for cell in stones if cell[axis] == 0]
        for x, y in reached:
            near = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1), (x + 1, y - 1), (x - 1, y + 1)}
            reached += near & stones - {*reached}
        return any(cell[axis] == 2 for cell in reached)

    @cache
    def wins(mine, theirs, axis):
        return any(joins(mine | {c}, axis) or not wins(theirs, mine | {c}, 1 - axis) for c in cells - mine - theirs)

    folder = ROOT / "seeds/hex"
    game = yaml.safe_load((folder / "rules.yaml").read_text()) | {"bots": {}}
    board = yaml.safe_load((folder / "pieces.yaml").read_text())["components"]["board"] | {"hexes": "3 x 3"}
    game = yaml.safe_dump(game | {"components": {"board": board}}, sort_keys=False)
    given = {"player": "Theo", f"board[{'abc'[opening[0]]}{opening[1] + 1}]": "X"}
    found = answer(game, others="best", chance="Theo in winners", given=given)
    assert found == wins(frozenset(), frozenset([opening]), 0) == (opening == (0, 0))


def test_pig_for_two_agrees_with_value_iteration():
    target = 5
    wins = {(i, j, k): 0.0 for i in range(target) for j in range(target) for k in range(target - i)}
    for _ in range(60):
        for i, j, k in wins:
            roll = (1 - wins[j, i, 0] + sum(wins.get((i, j, k + face), 1) for face in range(2, 7))) / 6
            wins[i, j, k] = max(roll, 1 - wins[j, i + k, 0]) if k else roll
    found = answer(PIG.replace("target: 20", f"target: {target}"), others="best", chance="Maya in winners")
    assert type(found) is Fraction
    assert float(found) == pytest.approx(wins[0, 0, 0], abs=1e-12)


def random_graph(luck):
    """Nodes 0 to 5 lead anywhere. At 6 the first seat has won, and at 7 the second."""
    children = [tuple(luck.sample(range(8), 2)) for _ in range(6)] + [(), ()]
    owners = [luck.choice([0, 0, 1, 1, None]) for _ in range(6)]
    return children, owners


def margin(children, owners):
    """The first seat's lead, found by looking ever further ahead. Play that never ends is a draw."""
    values = [0] * 6 + [1, -1]
    for _ in range(150):
        for node, owner in enumerate(owners):
            reached = [values[child] for child in children[node]]
            values[node] = sum(reached) / 2 if owner is None else (max, min)[owner](reached)
    return values[0]


def test_loops_in_which_either_side_may_stall():
    luck = random.Random(1)
    for _ in range(60):
        children, owners = random_graph(luck)
        graph = Graph(list(children), {node: (1, 1) for node, owner in enumerate(owners) if owner is None})
        choosers = {node: owner for node, owner in enumerate(owners) if owner is not None}
        with_best_moves(graph, choosers, {6: frozenset([0]), 7: frozenset([1])}, 2)
        for deviant in (0, 1):  # the moves that are kept must hold against any reply
            kept = [children[node] if owners[node] == deviant else graph.children[node] * 2 for node in range(6)]
            kept = [ways[:2] for ways in kept]
            free = [deviant if owner == deviant else None for owner in owners]
            assert margin(kept, free) == pytest.approx(margin(children, owners), abs=1e-3)


def ending(*results):
    return [f"at: turn, move: m{n}, do: 'x = {n}; winners = {who}', next: end game" for n, who in enumerate(results)]


@pytest.mark.parametrize(
    ("results", "mean_choice"),
    [
        (["players[1:2]", "[]"], 1),
        (["players", "[]"], 0),  # all can only win together
        (["players", "[]", "players[1:2]"], Fraction(1, 2)),
        (["players", "players[:2]"], 1),
        (["players[:2]", "[player]"], 1),
    ],
)
def test_what_a_player_wants(results, mean_choice):
    assert answer(game_of(ending(*results)), players=TRIO, others="best", mean="x") == mean_choice


def test_play_after_the_questions_end_still_decides_what_is_best():
    assert answer(NIM, others="best", given={"heaps": [1, 1, 3]}, until="end turn", mean="heaps[2]") == 0
    assert answer(NIM, others="best", given={"heaps": [0, 2, 2]}, play="random", chance="Theo in winners") == 1


def test_a_side_that_would_lose_goes_round_for_ever():
    game = game_of([*ending("[left_of(player)]"), "at: turn, move: wait, next: end turn"])
    assert answer(game, others="best", chance="winners") == 0
    assert "for ever" in refusal(game, others="best", mean="turns")


@pytest.mark.parametrize(
    ("game", "more", "words"),
    [
        (PIG.replace("target: 20", "target: 3"), {"players": TRIO}, "more than two sides"),
        (NIM + "secret: {heaps: nobody}\n", {}, "`heaps` is secret"),
        (game_of([ending("players")[0] + ", everyone: true"]), {}, "move at once"),
        (game_of([f"{STEP}, next: end game"]), {}, "No rule sets `winners`"),
        (NIM, {"goal": "lowest"}, "cannot have a `goal`"),
    ],
    ids=range(5),
)
def test_what_has_no_value_is_refused(game, more, words):
    assert words in refusal(game, others="best", chance="winners", **more)


def test_a_vast_game_is_refused_long_before_the_limit(monkeypatch):
    monkeypatch.setattr(whole_game, "_POSITIONS_BEFORE_SAMPLE", 10)
    monkeypatch.setattr(whole_game, "_MOVES_SAMPLED", 200)
    monkeypatch.setattr(whole_game, "_SURELY_TOO_MANY", 10_000)
    rules = ["at: turn, when: x > 999999999, do: winners = players, next: end game"]
    rules += ["at: turn, move: go, choose: {n: 'numbers(1, 9)'}, do: x = 10 * x + n, next: end turn"]
    assert "too many" in refusal(game_of(rules), others="best", chance="winners")
    assert answer(NIM, others="best", chance="Theo in winners") == 1


def test_a_games_own_bot_called_best_wins():
    game = game_of(["at: setup, next: end turn", *ending("[player]", "[]")]) + "bots: {best: [{move: m1}]}\n"
    assert answer(game, at="setup", others="best", until="end game", mean="x") == 1
