import json
import random
import subprocess
import sys
from fractions import Fraction

import pytest
import yaml
from support import HEAD, PIG, ROOT, chapter, checked, errors, printed, run, write

from rulebook.analysis.odds import answers, equations, graph, solver, sparse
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


TAKING = (
    HEAD
    + """
state: {game: {x: 0}}
rules:
  take: {at: turn, move: take, choose: {n: [2, 3, 10]}, do: x = n, next: end game}
  skip: {at: turn, move: skip, do: x = 50, next: end game}
bots:
  modest: [{move: skip}, {move: take, best: -n}]
  idle: [{move: skip}]
"""
)


def in_steps(*statements, choose=""):
    """Each statement in a rule of its own, so that a state lies between them."""
    steps = ["turn", *(f"step{number}" for number in range(1, len(statements))), "end game"]
    rules = [
        f"  {at}-rule: {{at: {at}, move: go, do: '{statement}', next: {after}, {choose if at == 'turn' else ''}}}\n"
        for at, after, statement in zip(steps, steps[1:], statements, strict=False)
    ]
    return HEAD + "state: {game: {x: 0, v: {}}}\nterms: {'head(m)': '[k for k in m][0]'}\nrules:\n" + "".join(rules)


def walk(step, ends, start=1, more=""):
    rules = f"  stop: {{at: turn, when: '{ends}', next: end game}}\n  go: {{at: turn, move: go, do: '{step}'}}\n"
    return HEAD + f"state: {{game: {{x: {start}}}}}\nrules:\n" + rules + more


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
        (doing("x = max([roll(1)[0] for i in numbers(1, 9)])"), {"mean": "x"}, "outcomes together", "one `roll`"),
        (doing("x = draw(numbers(1, 40), 3)[0] + sum(roll(9))"), {"mean": "x"}, "outcomes together", "simulate"),
        (doing("x = pick([0, 1]) and [roll(1) for i in numbers(1, 20)]"), {"chance": "x"}, "together", "simulate"),
        (TAKING, {"mean": "x", "first": "take", "given": {"player": "Theo"}}, "Theo gets a choice", "others"),
        (TAKING, {"mean": "x", "for": {"c": "[[0] * 99 + [1], [0] * 99 + [2]]"}}, "one name", "short names"),
    ],
    ids=range(13),
)
def test_refused(ask, monkeypatch, game, question, message, hint):
    monkeypatch.setattr(graph, "MOST_STATES", 5000)
    problem = ask(game, question)
    assert message in problem["message"]
    assert hint in problem["hint"]


@pytest.mark.parametrize("method", ["exact", "factors", "iteration"])
@pytest.mark.parametrize("lowest", [False, True])
def test_the_solver_agrees_with_plain_value_iteration(method, lowest, monkeypatch):
    if method != "exact":
        monkeypatch.setattr(solver, "_MOST_EXACT_IN_A_LOOP", 0)
        monkeypatch.setattr(solver, "_MOST_WORK_IN_LARGE_LOOPS", -1)
    if method == "iteration":
        monkeypatch.setattr(equations, "_QUICK_TO_FACTOR", -1)
        monkeypatch.setattr(sparse, "_FEWEST_IN_A_BATCH", 1)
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
        found = solver.solve(Graph(children, weights, {8: 0, 9: 1}), lowest, True)
        assert float(found) == pytest.approx(values[0], abs=1e-9)
        assert type(found) is Fraction or 1e-9 < values[0] < 1 - 1e-9
        between += 0.01 < values[0] < 0.99
    assert between > 20


@pytest.mark.parametrize(
    ("keys", "mean"),
    [
        ({}, "10/1"),
        ({"play": "modest"}, "2/1"),
        ({"play": "random"}, "5/1"),
        ({"play": "idle"}, "5/1"),
        ({"others": "modest", "given": {"player": "Theo"}}, "2/1"),
    ],
)
def test_first_names_the_move_and_the_bot_picks_its_option(ask, keys, mean):
    assert ask(TAKING, {"mean": "x", "first": "take", **keys})["fraction"] == mean


def test_a_player_in_for_is_the_player_of_the_question(tmp_path):
    game = doing("winners = [player]") + "odds: {wins: {for: {who: players}, chance: who in winners}}"
    odds = json.loads(run("odds", write(tmp_path, game), "--format", "json").stdout)["odds"]
    assert {name: answer["value"] for name, answer in odds.items()} == {"wins(Maya)": 1, "wins(Theo)": 0}


SHUFFLED = "{k: 1 for k in draw([1, 2], 2)}"
EITHER = "[{1: 0, 2: 0}, {2: 0, 1: 0}]"
IS_ONE = 'x = joined([v], "") == "1"'


@pytest.mark.parametrize(
    "game",
    [
        in_steps(f"v = {SHUFFLED}", "x = [k for k in v][0]"),
        in_steps(f"v = [[{SHUFFLED}]]", "x = head(v[0][0])"),
        in_steps(f"v = {{0: {SHUFFLED}}}", "x = head(v[0])"),
        in_steps(f"v = {{{SHUFFLED}: 0}}", "x = max(head(m) for m in v)"),
        in_steps(f"v = {SHUFFLED}", "x = v", "x = head(x)"),
        in_steps(f"v = {SHUFFLED}", "x = index_of(v, 2)"),
        in_steps(f"v = {SHUFFLED}", "x = [k for k in v] == [1, 2]"),
        in_steps(f"v = {SHUFFLED}", "x = max([[k for k in v], [0]])[0]"),
        in_steps(f"v = {SHUFFLED}", "for k in v: x = k"),
        in_steps(f"v = pick({EITHER})", "x = head(v)"),
        in_steps(f"v = draw({EITHER}, 1)", "x = head(v[0])"),
        in_steps(f"v = [pick({EITHER})]", "x = head(pick(v))"),
        in_steps("v = c", "x = head(v)", choose=f"choose: {{c: '{EITHER}'}}"),
        in_steps("v = pick([1, true])", IS_ONE),
        in_steps("v = roll(1, [true, 1])[0]", IS_ONE),
        in_steps("v = [1] if pick([0, 1]) else [true]", "v = pick(v)", IS_ONE),
        in_steps("v = c", IS_ONE, choose="choose: {c: '[1, true, 1]'}"),
    ],
    ids=range(17),
)
def test_states_that_the_rules_can_tell_apart_are_different(ask, game):
    assert ask(game + "\n", {"mean": "x == 1", "play": "random"})["fraction"] == "1/2"


def test_a_sheet_whose_order_nothing_reads_is_one_state_however_it_was_filled(ask, monkeypatch):
    monkeypatch.setattr(graph, "MOST_STATES", 1000)
    game = """
state: {player: {sheet: {}}}
terms: {total: "sum(sheet[box] for box in sheet)"}
rules:
  full: {at: turn, when: len(sheet) == 8, next: end game}
  fill:
    at: turn
    move: fill
    choose: {box: "[n for n in numbers(1, 8) if n not in sheet]"}
    do: sheet[box] = box
"""
    assert ask(HEAD + game, {"mean": "Maya.total"})["fraction"] == "36/1"


def test_true_and_1_do_not_double_a_small_loop_out_of_being_exact(ask):
    game = walk("x += pick([-1, 1]); mark = pick([1, true])", "x % 200 == 0").replace("{x: 1}", "{x: 1, mark: 1}")
    assert ask(game.replace("x += pick([-1, 1])", "x += pick([-1, 1]) * mark"), {"chance": "x == 200"}) == {
        "fraction": "1/200",
        "value": 0.005,
    }


def test_a_long_chain_of_rolls_with_few_paths_is_not_refused(ask):
    game = in_steps("for i in numbers(1, 250): x += x == i - 1 and roll(1)[0] == 6")
    assert ask(game, {"mean": "x"})["value"] == pytest.approx(1 / 5)


RING = walk("x = (x + roll(1)[0]) % 701", "x == 0")
WAIT, QUIT = "  wait: {at: turn, move: wait}\n", "  quit: {at: turn, move: quit, next: end game}\n"


@pytest.mark.parametrize(
    ("game", "question", "fraction"),
    [
        (RING, {"chance": "x == 0"}, "1/1"),
        (RING, {"chance": "x == 0", "goal": "lowest"}, "1/1"),
        (RING, {"chance": "x < 0"}, "0/1"),
        (RING, {"mean": 10**17 + 1}, f"{10**17 + 1}/1"),
        (RING + QUIT + WAIT, {"chance": "x == 0"}, "1/1"),
        (RING + QUIT, {"chance": "x == 0", "goal": "lowest"}, "0/1"),
        (RING + WAIT, {"chance": "x == 0", "goal": "lowest"}, "0/1"),
        (RING + QUIT, {"mean": "7 if x else 9"}, "9/1"),
        (
            walk("x = (x + roll(1)[0]) % 701 if x > 0 else pick([5, -2, -2])", "x in [0, -2]", -1),
            {"chance": "x == 0"},
            "1/3",
        ),
    ],
    ids=range(9),
)
def test_what_is_certain_is_exact_however_large_the_loop(ask, game, question, fraction):
    assert ask(game, question)["fraction"] == fraction


RUIN = walk("x += pick([-1, 1])", "x % 3000 == 0", 0, WAIT)


def test_every_printed_place_of_a_large_mean_is_true(tmp_path):
    game = RUIN + "odds:\n  win: {given: {x: 1000}, chance: x == 3000}\n"
    game += "  prize: {given: {x: 1000}, mean: (x > 0) * 100000000000000000}\n"
    assert "33333333333333333.3333333333, to ten places" in run("odds", write(tmp_path, game)).stdout
    text = '{{ decimal(odds("prize"), 9) }}; {{ percent(1 - odds("win"), 1, 9) }}; {{ odds("win") * 3 == 1 }}'
    assert "33333333333333333.333333333; 66.666666667%; yes" in printed(game + chapter(text))


def test_a_remote_chance_in_a_large_loop_is_not_called_impossible():
    game = walk("x += pick([-1, -1, 1])", "x % 900 == 0") + "odds: {win: {chance: x == 900}}\n"
    assert "<1% and >99%" in printed(game + chapter('{{ percent(odds("win")) }} and {{ percent(1 - odds("win")) }}'))


def test_a_way_out_too_unlikely_for_floats_is_still_found(ask):
    game = walk("x = pick([-1, -2, -2]) if x == 400 else pick([x + 1, 1])", "x < 0")
    assert ask(game, {"chance": "x == -1"})["value"] == pytest.approx(1 / 3, abs=1e-15)


def test_a_loop_that_neither_method_can_solve_is_refused(ask, monkeypatch):
    monkeypatch.setattr(solver, "_MOST_WORK_IN_LARGE_LOOPS", 10)
    game = walk("x = pick([-1, -2]) if x == 300 else pick([x + 1, 1])", "x < 0")
    assert "too large and too long" in ask(game, {"chance": "x == -1"})["message"]


def test_an_ordinary_build_does_not_import_the_sparse_solver(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "rulebook", "build", "pig", "--png", "--out", tmp_path]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "odds.solver" in imports
    assert "numpy" not in imports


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


def test_the_rules_play_the_same_whatever_words_the_book_has(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path))
    game = doing('x = listed([1, 2]) == "1 and 2"') + "words: {and: plus}\nodds: {q: {chance: x}}\n"
    assert "Sure: 100%" in printed(game + chapter('Sure: {{ percent(odds(["q"][0])) }}'))
