"""One slip gives one error, which lists what else it touches and says where to correct it."""

import re
import shutil

import pytest
from support import ROOT, checked, write

from rulebook.cli.pipeline import Options, check

GAME = """\
format: 1
title: Test
players: {min: 2, max: 3}
settings: {target: 9}
state:
  player: {purse: 0, hand: [0]}
  turn: {face: 0}
terms:
  worth(side): side + side
components:
  bones: {kind: dice}
rules:
  throw:
    text: Roll {{ die(1, "bones") }} or {{ die(2, "bones") }}, for up to {{ worth(6) }}.
    at: turn
    move: roll
    do: face = roll(1)[0]
    next: rolled
  again: {at: deciding, move: roll, do: "face = roll(1)[0]", next: rolled}
  gain:
    at: rolled
    do: |
      gained = worth(face)
      purse += gained
      hand[0] = face
    next: deciding
  bank: {at: deciding, move: bank, next: banked}
  win:
    text: The first to {{ target }} wins; you start with {{ purse }}.
    at: banked
    when: any(p.purse >= target for p in players)
    do: |
      hand = [0]
      winners = [player]
    next: end game
  pass: {at: banked, next: end turn}
bots:
  timid: [{move: bank}, {move: roll}]
examples:
  quick: {given: {purse: 8}, steps: [roll: 2, roll: 1, bank, expect: {Maya.purse: 14, winners: [Maya]}]}
  slow: {seed: 1, steps: [roll: 1, roll: 1, bank, simulate: {bot: timid}]}
  late: {given: {purse: 9}, steps: [roll: 1, simulate: {bot: timid}, expect: {winners: [Maya]}]}
  last: {given: {purse: 9}, steps: [roll: 1, bank, expect: {winners: [Maya]}]}
book:
  chapters:
    one:
      text: |
        :: rule throw win
        See [how](#throw), and page {{ page("quick") }}.
        :: example quick
        :: picture quick
reference:
  text: ":: rule throw"
"""


def errors_of(outcome):
    return [problem for problem in outcome.problems if problem.severity == "error"]


def told(problem):
    return "\n".join([str(problem.position), problem.message, problem.hint, *problem.details])


def test_the_game_is_sound():
    assert checked(GAME).problems == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("target: 9", "traget: 9"),
        ("purse: 0", "prse: 0"),
        ("hand: [0]", "hands: [0]"),
        ("face: 0", "faec: 0"),
        ("worth(side)", "wroth(side)"),
        ("worth(side): side + side", "worth(side):"),
        ("bones: {", "bonse: {"),
        ("throw:", "thorw:"),
        ("move: bank, next", "move: bnak, next"),
        ("move: roll, do", "move: rolll, do"),
        ("at: rolled", "at: roled"),
        ("at: turn", "at: tunr"),
        ("at: banked\n", "at: bankde\n"),
        ("timid: [", "timmid: ["),
        ("quick: {", "quikc: {"),
    ],
)
def test_a_slip_in_a_declaration_is_one_error_that_leads_to_it(right, wrong):
    assert GAME.count(right) == 1
    line = GAME[: GAME.index(right)].count("\n") + 1
    (error,) = errors_of(checked(GAME.replace(right, wrong)))
    assert error.position.line == line or f"game.yaml:{line}:" in error.hint


def test_every_kind_of_use_is_listed_and_every_example_fails():
    outcome = checked(GAME.replace("purse: 0", "prse: 0"))
    (error,) = errors_of(outcome)
    uses = {number for number, line in enumerate(GAME.split("\n"), 1) if re.search("purse(?!: 0)", line)}
    assert uses <= set(map(int, re.findall(r"game\.yaml:(\d+)", told(error))))
    assert not any(outcome.examples.values())
    assert all(replay.errors for replay in outcome.replays.values())


def test_the_unused_spelling_is_suspected_before_a_closer_one():
    game = GAME.replace("target: 9", "tagret: 9, targets: 2").replace("side + side", "side * targets")
    (error,) = errors_of(checked(game))
    assert "`tagret`" in error.hint


@pytest.mark.parametrize(
    "edits",
    [
        {"purse: 0": "prse: 0", "target: 9": "traget: 9"},
        {"throw win": "throw win nope", "picture quick": "picture nope"},
        {"at: banked\n": "at: bankde\n", "worth(6)": "worth(6, 6)"},
        {"move: bank, next": "move: bank, panel: odd, next", "pass: {": "pass: {panel: odd, "},
    ],
    ids=["two-names", "one-word-of-two-kinds", "a-step-and-a-call", "a-wrong-word-twice"],
)
def test_two_mistakes_are_two_errors(edits):
    game = GAME
    for right, wrong in edits.items():
        game = game.replace(right, wrong)
    assert len(errors_of(checked(game))) == 2


def test_in_a_game_of_several_files(tmp_path):
    rules = shutil.copytree(ROOT / "seeds" / "roll-and-clear", tmp_path / "game") / "rules.yaml"
    rules.write_text(rules.read_text(encoding="utf-8").replace("grid: []", "gird: []"), encoding="utf-8")
    (error,) = errors_of(check(rules.parent, Options()))
    assert re.search(r"correct it at \S*rules\.yaml", error.hint)
    assert "pieces.yaml" in told(error)


@pytest.mark.parametrize(
    ("right", "wrong", "failed"),
    [("purse: 0", "prse: 0", 4), ("at: banked\n", "at: bankde\n", 3)],
    ids=["name", "step"],
)
def test_pytest_still_fails_each_example_that_it_breaks(right, wrong, failed, pytester):
    write(pytester.path, GAME.replace(right, wrong))
    result = pytester.runpytest_subprocess("--rulebook")
    assert len([line for line in result.outlines if line.startswith("FAILED") and "(rules" not in line]) >= failed
