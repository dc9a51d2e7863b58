"""What no example notices is found, told in plain words, and closed by the examples that are written."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml
from support import HEAD, PIG, ROOT, checked, errors, example, run, write

from rulebook.cli.pipeline import Options, check

OVERSHOOT = example(
    given={"Maya.score": "{{ target - 3 }}", "Theo.score": 2},
    steps=[{"roll": 2}, {"roll": 3}, "hold", {"expect": {"winners": ["Maya"]}}, {"legal": []}],
)
TABLE = (
    HEAD
    + """\
settings: {most: 4}
state:
  game: {heap: [], round: 1}
  player: {coins: 0}
terms:
  richest: max(p.coins for p in players)
rules:
  take:
    at: turn
    move: take
    choose: {amount: "numbers(1, 3)"}
    require: [amount not in heap]
    do: |
      heap += [amount]
      coins += amount
    next: taken
  sweep:
    at: taken
    when: len(heap) == 3 or coins > most and heap[-1] % 2
    do: |
      heap = []
      round += 1
      player = left_of(player)
    next: swept
  go-on: {at: taken, next: end turn}
  end:
    at: swept
    when: any(p.coins >= 2 * most for p in players)
    do: winners = [p for p in players if p.coins == richest]
    next: end game
  again: {at: swept, next: new turn}
"""
)


def line_of(text, words):
    return next(number for number, line in enumerate(text.splitlines(), 1) if words in line)


def test_a_boundary_is_told_in_a_designers_words_at_its_line(audit):
    found = {problem["message"]: problem for problem in audit(PIG + OVERSHOOT)}
    exactly = found["No example shows that exactly 20 wins."]
    assert (exactly["line"], exactly["column"]) == (line_of(PIG, "score >= target"), 11)
    assert exactly["details"] == ["Every example still passes if `score >= target` becomes `score > target`."]
    assert "No example shows that 19 does not win." in found
    assert "No example shows that `hold` is refused when `pot > 0` does not hold." in found
    assert not any("more than 20" in message or "winners" in message for message in found)


@pytest.fixture(scope="module")
def closed(tmp_path_factory):
    game = write(tmp_path_factory.mktemp("closed"), TABLE)
    assert run("audit", game, "--write", game).exit_code == 1
    return game.read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("max(p", "min(p"),
        ("left_of", "right_of"),
        ("any(", "all("),
        (" or ", " and "),
        (" and ", " or "),
        ("coins > most", "coins >= most"),
        ("coins > most", "coins > most + 1"),
        (">= 2 * most", "> 2 * most"),
        (">= 2 * most", "== 2 * most"),
        ("(1, 3)", "(1, 4)"),
        ("round += 1", "round += 2"),
        ("coins += amount", "coins = amount"),
        ("coins += amount", "coins -= amount"),
        ("      round += 1\n", ""),
        ("    require: [amount not in heap]\n", ""),
        ("next: end turn", "next: new turn"),
        ("next: end game", "next: end turn"),
    ],
)
@pytest.mark.thorough
def test_the_written_examples_notice_each_kind_of_change(closed, old, new, tmp_path):
    examples = write(tmp_path, closed[closed.index("examples:") :], "examples.yaml")
    assert check(write(tmp_path, TABLE), Options(examples=examples)).ok
    changed = check(write(tmp_path, TABLE.replace(old, new, 1)), Options(examples=examples))
    assert any(problem.message.startswith("Example") or problem.details for problem in changed.problems)
    assert not all(changed.examples.values())


@pytest.mark.thorough
def test_after_writing_the_audit_passes_and_writes_no_more(closed, audit, tmp_path):
    assert audit(closed, "--write", tmp_path / "game.yaml") == []
    assert (tmp_path / "game.yaml").read_text("utf-8") == closed
    assert {item["show"] for item in yaml.safe_load(closed)["examples"].values()} == {False}


@pytest.mark.parametrize("target", [5, 21, 37, 150])
def test_written_examples_move_with_the_settings(audit, tmp_path, target):
    audit(PIG + OVERSHOOT, "--write", tmp_path / "game.yaml")
    written = (tmp_path / "game.yaml").read_text("utf-8")
    assert errors(checked(written, settings=[f"target={target}"])) == []
    if target > 20:
        assert errors(checked(written.replace("score >= target", "score > target"), settings=[f"target={target}"]))


def test_an_example_that_cannot_follow_a_setting_says_which_it_is_for(audit, tmp_path):
    rules = "rules: {deal: {at: turn, move: deal, do: 'hand = numbers(1, size) + [9]', next: end game}}\n"
    audit(HEAD + "settings: {size: 2}\nstate: {game: {hand: []}}\n" + rules, "--write", tmp_path / "game.yaml")
    written = (tmp_path / "game.yaml").read_text("utf-8")
    assert "when: size == 2" in written
    outcome = checked(written, settings=["size=3"])
    assert outcome.ok
    assert any("is left out" in problem.message and problem.severity == "note" for problem in outcome.problems)


def test_a_change_that_play_cannot_tell_apart_is_a_note(audit):
    game = (
        HEAD
        + """\
state: {game: {count: 0}}
rules:
  step: {at: turn, move: step, do: count += 1, next: stepped}
  end: {at: stepped, when: count >= 3, next: end game}
  again: {at: stepped, next: end turn}
"""
        + example(steps=["step", {"expect": {"count": 1, "player": "Theo"}}, "step", "step", {"legal": []}])
    )
    assert audit(game) == []
    (note,) = audit(game, severity="note")
    assert note["message"] == "No difference was found if `count >= 3` becomes `count == 3`."


@pytest.mark.parametrize(
    ("statement", "test", "message"),
    [
        ("total += sum(roll(3, 400))", "total >= 9000", "when `total` is exactly 9,000"),
        ("total = sum(roll(9))", "total >= 54", "when `total` is exactly 54"),
    ],
    ids=["a-long-race", "one-roll-in-ten-million"],
)
def test_it_steers_to_a_boundary_that_random_play_would_miss(audit, statement, test, message):
    game = f"""{HEAD}state: {{game: {{total: 0}}}}
rules:
  roll: {{at: turn, move: roll, do: "{statement}", next: rolled}}
  quit: {{at: turn, move: quit, require: [total < 40], next: end game}}
  end: {{at: rolled, when: {test}, next: end game}}
  again: {{at: rolled, next: new turn}}
"""
    assert any(message in problem["message"] for problem in audit(game))


def test_a_card_that_should_not_be_dealt_is_noticed_by_a_seed(audit, tmp_path):
    rules = (
        "rules:\n  deal: {at: turn, move: deal, do: 'top = pick([c for c in [1, 2, 8] if c != 8])', next: end game}\n"
    )
    audit(HEAD + "state: {game: {top: 0}}\n" + rules, "--write", tmp_path / "game.yaml")
    written = (tmp_path / "game.yaml").read_text("utf-8")
    assert errors(checked(written)) == []
    assert errors(checked(written.replace(" if c != 8", "", 1)))


def test_a_term_that_only_the_text_reads_is_audited_too(audit):
    game = PIG.replace("rules:", "terms: {double: 2 * target}\nrules:").replace(
        "The first", "Not {{ double }}. The first"
    )
    assert line_of(game, "terms:") in [problem["line"] for problem in audit(game + OVERSHOOT)]


@pytest.mark.parametrize(
    ("game", "message"),
    [(PIG + example(steps=["hold"]), "The pot is empty"), (PIG.replace("pot > 0", "pot < 0"), "still not over")],
    ids=["a-false-example", "a-game-that-cannot-end"],
)
def test_a_broken_game_does_not_pass(audit, monkeypatch, game, message):
    monkeypatch.setattr("rulebook.engine.match.MOST_MOVES", 300)
    assert any(message in problem["message"] for problem in audit(game))


def test_a_folder_takes_the_file_as_it_stands_and_a_second_run_adds_nothing(audit, tmp_path):
    game = tmp_path / "pig"
    shutil.copytree(ROOT / "tests" / "released" / "format-1" / "games" / "pig", game)
    outside = tmp_path / "more.yaml"
    assert audit(game, "--write", outside)
    first = outside.read_bytes()
    assert audit(game, "--write", outside)
    assert outside.read_bytes() == first
    outside.rename(game / "more.yaml")
    assert audit(game) == []
    assert run("verify", game, "--strict").exit_code == 0


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="the cores cannot be limited here")
@pytest.mark.thorough
def test_one_core_finds_and_writes_what_several_do(tmp_path):
    results = []
    for limit in (None, lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])):
        game = write(tmp_path, PIG + OVERSHOOT)
        command = [sys.executable, "-m", "rulebook", "audit", game, "--write", game]
        result = subprocess.run(command, capture_output=True, text=True, preexec_fn=limit)
        results.append((result.returncode, result.stdout, result.stderr, game.read_bytes()))
    assert results[0] == results[1]
    assert "game: changing the rules\n" in results[0][2]
    assert results[0][1].startswith("game: FAILED (examples notice ")


def test_findings_and_notes_become_annotations(tmp_path):
    lines = run("audit", write(tmp_path, PIG + OVERSHOOT), "--format", "github").stdout.splitlines()
    assert {line.split()[0] for line in lines} == {"::error", "::notice", "game:"}


def test_writing_is_for_one_game():
    assert run("audit", "pig", "yacht", "--write", "more.yaml").exit_code == 2


def test_code_as_long_as_compiles(audit):
    rules = f"rules: {{go: {{at: turn, move: go, do: 'x = {'-' * 300}1', next: end game}}}}\n"
    assert any("does" in problem["message"] for problem in audit(HEAD + "state: {game: {x: 0}}\n" + rules))


@pytest.mark.parametrize(("gains", "is_found"), [("[7, 8, 9, 11, 12, 13]", True), ("[5, 7, 9, 11, 13, 15]", False)])
def test_near_misses_on_both_sides_are_nudged_unless_they_leave_a_pattern(audit, gains, is_found):
    rules = f"""\
rules:
  go: {{at: turn, move: go, do: "total += pick({gains})", next: gone}}
  win: {{at: gone, when: total >= 10, do: "winners = [player]", next: end game}}
  lose: {{at: gone, next: end game}}
"""
    messages = [problem["message"] for problem in audit(HEAD + "state: {game: {total: 0}}\n" + rules)]
    assert ("No example shows that exactly 10 wins." in messages) == is_found


def test_a_tie_and_a_dropped_part_of_a_list_are_gaps(audit):
    game = (
        HEAD
        + """\
state: {player: {own: [], score: 0}}
rules:
  take:
    at: turn
    move: take
    choose: {spot: "without([1, 2, 3, 4], own + left_of(player).own)"}
    do: own += [spot]; score += spot
    next: taken
  end:
    at: taken
    when: len(own) == 2 and player == players[1]
    do: winners = [p for p in players if p.score >= 5]
    next: end game
  more: {at: taken, next: end turn}
"""
    )
    messages = [problem["message"] for problem in audit(game.replace("max: 3", "max: 2"))]
    assert "No example shows that a win can be shared." in messages
    assert "No example shows that this is `own + left_of(player).own`, and not just `own`." in messages
