import tempfile
from pathlib import Path

import pytest
from support import HEAD, PIG, ROOT, chapter, example, write

from rulebook.analysis.audit.missed_chances import missed_chances
from rulebook.analysis.verify import replay_examples
from rulebook.cli.pipeline import load_program
from rulebook.core.problems import Problems
from rulebook.document.assembly import assemble

ROLLS_ON = {"given": {"Maya.score": 15}, "steps": [{"roll": 6}, {"roll": 2}, "hold"]}
PICKING = (
    HEAD
    + """\
state: {turn: {got: 0, face: 0}}
rules:
  sure: {at: turn, move: take, choose: {prize: "[1, 2]"}, do: got = prize, next: last}
  gamble: {at: turn, move: gamble, do: "face = roll(1)[0]", next: rolled}
  claim: {at: rolled, move: claim, choose: {prize: "[face, 3]"}, do: got = prize, next: last}
  end: {at: last, next: end game}
"""
)


def found(game):
    with tempfile.TemporaryDirectory() as folder:
        problems = Problems()
        program = load_program(write(Path(folder), game) if isinstance(game, str) else game, (), problems)
        findings = replay_examples(program, program.game.examples, problems)
        printed = assemble(findings, problems).printed_firings
    assert not problems.errors_met
    return list(missed_chances(findings, printed))


def test_a_gamble_passes_up_a_certain_win_even_if_it_comes_off(audit):
    game = PIG + example(**ROLLS_ON)
    (problem,) = [problem for problem in audit(game) if "passes up" in problem["message"]]
    assert problem["message"] == "In the example `one`, Maya plays `roll`, and passes up a win."
    assert problem["details"] == ["It was certain in this turn, starting with `hold`."]
    assert game.splitlines()[problem["line"] - 1].strip() == "- roll: 2"


@pytest.mark.parametrize(
    "rest",
    [
        example(**ROLLS_ON, meant=True),
        example(**ROLLS_ON, show=False),
        example(**ROLLS_ON) + chapter("No example is here.") + "reference: {text: None here.}\n",
        example(**ROLLS_ON) + chapter(":: example one 1 3") + "reference: {text: None here.}\n",
        example(given={"Maya.score": 15}, steps=[{"roll": 6}, {"roll": 2, "show": False}, "hold"]),
        example(given={"Maya.score": 15}, steps=[{"roll": 6}, "hold"]),
        example(given={"Maya.score": 15}, steps=[{"roll": 6}]),
        example(given={"Maya.score": 15}, steps=[{"roll": 4}, "hold"]),
    ],
    ids=["meant", "hidden", "not-inserted", "panel-left-out", "hidden-step", "taken", "cut-short", "only-likely"],
)
def test_what_is_no_finding(rest):
    assert found(PIG + rest) == []


@pytest.mark.parametrize(
    ("questions", "steps", "better"),
    [
        ("{two: {chance: got == 2}}", [{"take": 1}], "take: 2"),
        ("{three: {chance: got == 3}}", [{"take": 1}], "gamble"),
        ("{some: {for: {n: '[2]'}, chance: got == n}}", [{"take": 1}], "take: 2"),
        ("{six: {chance: got == 6}}", [{"take": 1}], None),
        ("{two: {chance: got == 2}, one: {chance: got == 1}}", [{"take": 1}], None),
        ("{two: {chance: got == 2, goal: lowest}}", [{"take": 1}], None),
        ("{two: {mean: got}}", [{"take": 1}], None),
        ("{risk: {first: take, chance: got == 2, until: got}}", [{"take": 1}], None),
        ("{three: {chance: got == 3, until: face}}", [{"gamble": 5}, {"claim": 5}], None),
    ],
)
def test_the_goal_of_a_question(questions, steps, better):
    problems = found(f"{PICKING}odds: {questions}\n{example(steps=steps)}")
    assert [problem.details[0].split("`")[1] for problem in problems] == ([better] if better else [])


def test_the_released_flagship_passes_up_four_lines_and_todays_none():
    released = found(ROOT / "tests" / "released" / "format-1" / "games" / "roll-and-clear")
    names = [problem.message.split("`")[1] for problem in released]
    assert names == ["three-rolls", "row-clears", "keep-them", "take-them-back"]
    assert found(ROOT / "seeds" / "roll-and-clear") == []


GUESSING = (
    HEAD
    + """\
state: {game: {code: 0}}
rules:
  quit: {at: turn, move: quit, next: end game}
  hide: {at: turn, move: hide, do: "code = pick([1, 2])", next: hidden}
  guess: {at: hidden, move: guess, choose: {n: "[1, 2]"}, do: "winners = [player] * (TEST)", next: end game}
examples: {one: {steps: [quit]}}
"""
)


@pytest.mark.parametrize(
    ("test", "secret", "findings"),
    [("n == code", "{}", 1), ("n == code", "{code: nobody}", 0), ("n == 2", "{code: nobody}", 1)],
)
def test_a_win_is_certain_only_by_what_the_player_can_see(test, secret, findings):
    assert len(found(f"{GUESSING.replace('TEST', test)}secret: {secret}\n")) == findings
