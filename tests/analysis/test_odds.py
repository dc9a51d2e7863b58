import json
import random
from fractions import Fraction

import pytest
import yaml
from support import HEAD, PIG, ROOT, chapter, checked, errors, printed, run, write

from rulebook.analysis.odds import answers, graph, loops, solver
from rulebook.analysis.odds.graph import Graph

FULL_PIG = (ROOT / "benchmarks" / "pig.yaml").read_text()
SHUT_THE_BOX = """
format: 1
title: Shut the Box
players: {min: 1}
settings: {one_die_from: 0}
state: {game: {open: [1, 2, 3, 4, 5, 6, 7, 8, 9]}, turn: {total: 0}}
terms: {ways: "[tiles for tiles in subsets(open) if sum(tiles) == total]"}
rules:
  done: {at: turn, when: not open, next: end game}
  two: {at: turn, move: roll, do: total = sum(roll(2)), next: rolled}
  one: {at: turn, move: roll-one, require: [sum(open) <= one_die_from], do: total = sum(roll(1)), next: rolled}
  blocked: {at: rolled, when: not ways, next: end game}
  shut: {at: rolled, move: shut, choose: {tiles: ways}, do: "open = without(open, tiles)", next: turn}
"""
CRAPS = (
    HEAD
    + """
state: {game: {point: 0, total: 0, won: false}}
rules:
  throw: {at: turn, do: total = sum(roll(2)), next: thrown}
  win: {at: thrown, when: "total == point or (not point and total in [7, 11])", do: won = true, next: end game}
  lose: {at: thrown, when: "total == 7 or (not point and total in [2, 3, 12])", next: end game}
  again: {at: thrown, do: point = point or total, next: turn}
"""
)


FIVE_ALIKE = (
    HEAD
    + """
state: {turn: {hand: [], used: 0}}
rules:
  done: {at: turn, when: used == 3, next: end game}
  keep:
    at: turn
    move: keep
    choose: {kept: subsets(hand)}
    do: hand = sorted(kept + roll(5 - len(kept))); used += 1
"""
)


def doing(statements):
    return (
        HEAD + f"state: {{game: {{x: 0}}}}\nrules:\n  a: {{at: turn, move: go, do: '{statements}', next: end game}}\n"
    )


@pytest.fixture
def ask(tmp_path):
    def asked(game, question, *options):
        path = game if "\n" not in game else write(tmp_path, game)
        file = write(tmp_path, yaml.safe_dump({"odds": {"q": question}}), "questions.yaml")
        result = run("odds", path, "--questions", file, "--format", "json", *options)
        report = json.loads(result.stdout)
        assert result.exit_code == bool(report["problems"])
        return report["odds"].get("q") or report["problems"][0]

    return asked


def clearing(grid):
    return {"players": ["Maya", "Theo"], "given": {"Maya.grid": grid}, "chance": "full_lines"}


@pytest.mark.parametrize(
    ("game", "question", "fraction"),
    [
        ("run-for-it", {"chance": "1 in rolled", "until": "rolled"}, "31031/46656"),
        ("run-for-it", {"chance": "1 not in rolled and most_alike(rolled) >= 3", "until": "rolled"}, "7525/46656"),
        ("run-for-it", {"mean": "Maya.score"}, "57419615/5634864"),
        ("run-for-it", {"mean": "Maya.score", "play": "sensible"}, "57419615/5634864"),
        ("roll-and-clear", clearing([[2, 5]]), "1639/5832"),
        ("roll-and-clear", clearing([[4, 4]]), "8281/46656"),
        ("roll-and-clear", clearing([[1, 2], [3, 4]]), "470/729"),
        ("roll-and-clear", clearing([[3, 1, 6, 2], [5, 4, 2, 6], [1, 3, 5, 4]]), "106811/157464"),
        ("roll-and-clear", {**clearing([[2, 5]]), "goal": "lowest"}, "0/1"),
        (FULL_PIG, {"mean": "Maya.score", "play": "hold-at-20"}, "492303203/60466176"),
        (CRAPS, {"chance": "won"}, "244/495"),
        (doing("x = draw([1, 1, 2, 3], 2)"), {"chance": "x == [1, 2]"}, "1/6"),
        (FIVE_ALIKE, {"chance": "most_alike(hand) == 5"}, "347897/7558272"),
        (doing("x = sum(roll(2, [0, 0, 6]))"), {"mean": "x"}, "4/1"),
        (doing("x = sum(roll(pick([1, 2])))"), {"chance": "x == 2"}, "7/72"),
    ],
    ids=range(15),
)
def test_exact(ask, game, question, fraction):
    assert ask(game, question) == {"fraction": fraction, "value": float(Fraction(fraction))}


def test_rolling_on_in_run_for_it():
    odds = json.loads(run("odds", "run-for-it", "--format", "json").stdout)["odds"]
    assert [round(odds[f"roll-on({held})"]["value"], 4) for held in range(1, 6)] == [8.7976, 9.4406, 9.2593, 7.9167, 5]


@pytest.mark.parametrize(("one_die_from", "expected"), [(0, 0.071432), (6, 0.097614)])
def test_shut_the_box(ask, one_die_from, expected):
    assert (
        round(ask(SHUT_THE_BOX, {"chance": "not open"}, "--set", f"one_die_from={one_die_from}")["value"], 6)
        == expected
    )


def test_a_value_from_large_loops_is_close_and_not_passed_off_as_exact(ask, monkeypatch, tmp_path):
    question = {"chance": "Maya in winners", "until": "end game", "others": "random"}
    exact = ask(FULL_PIG, question, "--set", "target=4")
    monkeypatch.setattr(solver, "_MOST_EXACT_IN_A_LOOP", 0)
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path))
    for _ in range(2):  # worked out, then from the cache
        near = ask(FULL_PIG, question, "--set", "target=4")
        assert (near["fraction"], near["value"]) == (None, pytest.approx(float(Fraction(exact["fraction"])), abs=1e-12))


@pytest.mark.parametrize(
    ("game", "question", "message", "hint"),
    [
        (FULL_PIG, {"chance": "Maya in winners", "until": "end game"}, "Theo gets a choice", "others"),
        (PIG, {"mean": "Maya.score"}, "limit of 5,000 states", "simulate"),
        (doing("x = roll(30)"), {"chance": "x"}, "100,000 outcomes", "simulate"),
        (doing("x = draw(numbers(1, 52), 5)"), {"chance": "x"}, "100,000 outcomes", "simulate"),
        (doing("x = roll(1)"), {"mean": "x"}, "has no mean", "number"),
        (doing("x = 1").replace("end game", "turn"), {"mean": "x"}, "for ever", "until"),
        (PIG, {"mean": "pot", "first": "hold"}, "not a legal first move", "given"),
        ("roll-and-clear", clearing([[7, 1]]), "has no 7", "given"),
    ],
    ids=range(8),
)
def test_refused(ask, monkeypatch, game, question, message, hint):
    monkeypatch.setattr(graph, "MOST_STATES", 5000)
    problem = ask(game, question)
    assert message in problem["message"]
    assert hint in problem["hint"]


@pytest.mark.parametrize("method", ["exact", "elimination", "iteration"])
@pytest.mark.parametrize("lowest", [False, True])
def test_the_solver_agrees_with_plain_value_iteration(method, lowest, monkeypatch):
    if method != "exact":
        monkeypatch.setattr(solver, "_MOST_EXACT_IN_A_LOOP", 0)
    if method == "iteration":
        monkeypatch.setattr(loops, "_MOST_ELIMINATED", -1)
    between = 0
    for seed in range(80):
        luck = random.Random(seed)
        children = [tuple(luck.sample(range(10), luck.randint(1, 3))) for _ in range(8)] + [(), ()]
        weights = {node: tuple(luck.randint(1, 3) for _ in children[node]) for node in range(8) if luck.random() < 0.7}
        values = [0.0] * 9 + [1.0]
        for node in list(range(8)) * 1500:
            options = [values[child] for child in children[node]]
            shares = weights.get(node)
            mean = shares and sum(a * b for a, b in zip(options, shares, strict=True)) / sum(shares)
            values[node] = mean if shares else (min if lowest else max)(options)
        assert solver.solve(Graph(children, weights, {8: 0, 9: 1}), lowest, True) == pytest.approx(values[0], abs=1e-9)
        between += 0.01 < values[0] < 0.99
    assert between > 20


QUOTING = PIG + "odds: {lucky: {chance: face >= 5, until: face}}\n" + chapter('Lucky: {{ fraction(odds("lucky")) }}.')


@pytest.fixture
def solved(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))
    log, work_out = tmp_path / "solved", answers.work_out

    def noted(asked):
        with log.open("a") as file:  # a file, since it may be solved in another process
            file.write("x")
        return work_out(asked)

    monkeypatch.setattr(answers, "work_out", noted)
    return lambda: len(log.read_text())


def test_the_book_follows_the_rules_and_only_a_rule_edit_recomputes(solved):
    assert "Lucky: 1/3." in printed(QUOTING)
    assert "Lucky: 1/3." in printed(
        "# A remark\n" + QUOTING.replace("Bank the pot.", "Keep it.").replace("is empty", "is bare")
    )
    assert solved() == 1
    assert "Lucky: 1/2." in printed(QUOTING.replace("roll(1)", "roll(1, 8)"))
    printed(QUOTING.replace("target: 20", "target: 21"))
    assert solved() == 3


@pytest.mark.parametrize(
    "damage", [lambda data: data[:9], lambda data: data.replace(b"1 3", b"2 3"), lambda _: b"\xff"]
)
def test_a_damaged_cache_is_rebuilt_in_silence(solved, tmp_path, damage):
    printed(QUOTING)
    for entry in (tmp_path / "cache").iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert "Lucky: 1/3." in printed(QUOTING)
    printed(QUOTING)
    assert solved() == 2


@pytest.mark.parametrize(
    ("edit", "message"),
    [(('"lucky"', '"luky"'), "no question"), (("pot += face", 'pot += odds("lucky") > 0'), "cannot use `odds`")],
)
def test_misuse(edit, message):
    assert message in errors(checked(QUOTING.replace(*edit)))[0]


def test_a_case_that_a_question_lacks_is_refused_even_once_it_is_answered():
    game = QUOTING.replace('fraction(odds("lucky"))', 'odds("lucky") + odds("lucky", 2)')
    assert "is not a case of that question" in errors(checked(game))[0]
