"""An example with `show: false` is checked, and leaves no trace in the book."""

import pytest
from support import PIG, chapter, checked, errors, example, pdf_bytes

SHOWN = example(steps=[{"roll": 4}, "hold"])
HIDDEN = (
    "  secret: {show: false, given: {Theo.score: 19}, steps: [roll: 1, roll: 2, hold, expect: {winners: [Theo]}]}\n"
)


@pytest.mark.parametrize("name", ["rulebook.pdf", "quick-reference.pdf"])
def test_the_pages_are_as_they_are_without_it(name):
    game = PIG.replace("  gain:", "  many: {at: turn, move: many, do: pot = len(roll(5))}\n  gain:") + SHOWN
    hidden = "  secret: {show: false, steps: [many: [1, 2, 3, 4, 5]]}\n"
    assert pdf_bytes(checked(game + hidden), name) == pdf_bytes(checked(game), name)
    assert pdf_bytes(checked(game + hidden.replace("false", "true"))) != pdf_bytes(checked(game))


def test_it_is_checked_and_counts_as_firing_rules():
    assert checked(PIG + SHOWN + HIDDEN, strict=True).examples == {"one": True, "secret": True}
    assert checked(PIG + SHOWN + HIDDEN, strict=True).ok
    assert "Example `secret`" in errors(checked(PIG + SHOWN + HIDDEN.replace("[Theo]", "[Maya]")))[0]


def test_a_chapter_cannot_insert_it():
    assert errors(checked(PIG + SHOWN + HIDDEN + chapter(":: example secret"))) == [
        "The example `secret` has `show: false`, so it is never printed."
    ]


def test_when_leaves_it_out_under_other_settings_and_says_so():
    game = PIG + SHOWN + HIDDEN.replace("show: false", "show: false, when: target <= 21")
    assert list(checked(game).examples) == ["one", "secret"]
    outcome = checked(game, settings=["target=30"])
    assert (outcome.ok, list(outcome.examples)) == (True, ["one"])
    assert outcome.problems[-1].message == "With these settings, the example `secret` is left out."


@pytest.mark.parametrize(
    ("keys", "message"),
    [("when: target > 1", "only for one that is never printed"), ("show: false, when: score > 1", "is a variable")],
)
def test_misuse_of_when(keys, message):
    (error,) = errors(checked(PIG + SHOWN + HIDDEN.replace("show: false", keys)))
    assert message in error
