"""Variants, from the file to the page."""

import pytest
from support import HEAD, chapter, checked, errors, page_texts, pdf_bytes, run, write

RACE = (
    HEAD
    + """\
settings: {target: 3, leap: false}
state: {player: {score: 0}}
rules:
  go:
    text: The first to {{ target }} wins.
    at: turn
    move: go
    do: score += 1
    next: gone
  win: {at: gone, when: score >= target, do: "winners = [player]", next: end game}
  pass: {at: gone, next: end turn}
variants:
  short: {title: Dash, text: "Race to {{ target }}.", set: {target: 2}}
  long: {text: "Plod to {{ target }}.", set: {target: 9}}
examples:
  opening: {title: Off we go, steps: [go, {expect: {winners: []}}]}
  usual: {title: Slow win, given: {score: 2}, steps: [go, {expect: {len(winners): 1}}]}
  quick: {title: Fast win, variant: short, given: {score: 1}, steps: [go, {expect: {len(winners): 1}}]}
  plod: {title: Long way, variant: long, given: {score: 7}, steps: [go, {note: "Not yet {{ target }}."}]}
"""
)


def book(outcome):
    return " ".join(page_texts(pdf_bytes(outcome)))


def test_a_default_book_prints_each_with_its_own_settings_and_examples():
    outcome = checked(RACE)
    assert outcome.problems == []
    assert outcome.examples == dict.fromkeys(("opening", "usual", "quick", "plod"), True)
    text = book(outcome)
    wanted = ["first to 3", "Variant: Dash Race to 2.", "Example (Dash): Fast win", "Variant: Long Plod to 9.", "yet 9"]
    assert sorted(wanted, key=text.index) == wanted


def test_the_book_of_a_variant_leaves_out_what_is_not_true_of_it():
    lines = '{{ page("usual") }} {{ page("short") }}\n\n:: rules go\n:: example usual opening quick plod\n:: variants'
    table = "tables: {t: {example: usual, rule: go, columns: [{heading: Tally, cell: x}]}}\n"
    game = RACE.replace("    move: go\n", "    move: go\n    picture: usual\n") + table
    outcome = checked(game + chapter(lines + "\n:: table t"), variant="long", strict=True)
    assert [(problem.severity, problem.message) for problem in outcome.problems] == [
        ("note", "The example `usual` is not true in the variant `long`, so it is left out.")
    ]
    text = book(outcome)
    assert text.startswith("Test Variant: Long")
    assert all(part in text for part in ("first to 9", "Off we go", "Example: Long way", "This book’s variant: Long"))
    assert not any(part in text for part in ("Slow win", "Fast win", "Dash", "Tally"))
    assert "VARIANT: LONG" in page_texts(pdf_bytes(outcome, "quick-reference.pdf"))[0].upper()


def test_what_wraps_an_example_goes_with_it():
    figure = "See [it](#won).\n\n::: figure A victory {#won}\n:: picture usual\n:::\n"
    text = book(checked(RACE + chapter(figure + "::: setup\n:: picture quick\n1. Sit down.\n:::"), variant="long"))
    assert "Sit down." in text
    assert "A victory" not in text


def test_a_variant_does_not_excuse_an_example_that_is_false_anyway():
    outcome = checked(RACE.replace("given: {score: 2}", "given: {score: 0}"), variant="long")
    assert outcome.examples == {"opening": True, "usual": False, "plod": True}


def test_set_changes_the_chosen_variant_but_not_what_another_sets():
    assert "Plod to 8." in book(checked(RACE, variant="long", settings=["target=8"]))
    assert checked(RACE, settings=["target=4"]).examples["quick"]


def test_chapters_label_a_picture_and_note_a_variant_that_they_omit():
    outcome = checked(RACE + chapter(":: rule go\n:: variant short\n:: picture plod"))
    assert [(problem.severity, problem.message) for problem in outcome.problems] == [
        ("note", "The book never prints the variant `long`.")
    ]
    text = book(outcome)
    assert "Race to 2." in text
    assert "Variant: Long" in text
    assert "Dash" not in text


def test_the_playtest_names_the_variant_that_fails():
    game = RACE.replace("score += 1", "score += 1 + 0 // (8 - score)").replace("{score: 7}", "{score: 6}")
    (problem,) = checked(game).problems
    assert problem.details[0] == "This is in the variant `long`."
    assert "    variant: long" in problem.details


@pytest.mark.parametrize(
    ("old", "new", "message", "line"),
    [
        ("{target: 2}", "{targte: 2}", "There is no setting `targte`.", 16),
        ("{target: 9}", "{target: 9, leap: 1}", "The setting `leap` is true or false, and this is a number.", 17),
        ("{target: 9}", "{target: 9.5}", "9.5 is not a whole number.", 17),
        ("variant: short", "variant: shrot", "There is no variant `shrot`.", 21),
        ("Race to {{ target", "Race to {{ tagret", "`tagret`", 16),
        ("  long: {", "  empty: {title: Empty}\n  long: {", "The variant `empty` changes nothing.", 17),
        ("  long: {", "  ../up: {text: Up.}\n  long: {", "`../up` cannot be the name of a variant.", 17),
        ("    move: go\n", "    move: go\n    picture: quick\n", "a small picture cannot say so", 11),
        ("Race to {{ target }}", "Race to 2", "`2` is typed here", 16),
    ],
)
def test_a_mistake_is_told_once_at_its_line(old, new, message, line):
    (problem,) = checked(RACE.replace(old, new)).problems
    assert message in problem.message
    assert problem.position.line == line


def test_a_line_must_name_a_variant_that_exists():
    assert errors(checked(RACE + chapter(":: variants shrot"))) == ["There is no variant `shrot`."]


def test_other_commands_take_a_variant(tmp_path):
    game = write(tmp_path, RACE + "odds: {length: {mean: turns, until: end game}}\n")
    assert "exactly 17" in run("odds", game, "--variant", "long").stdout
    wrong = run("simulate", game, "--games", 1, "--variant", "lnog")
    assert wrong.exit_code == 2
    assert "did you mean `long`?" in wrong.stderr


def test_the_lock_holds_a_variants_settings_and_their_usual_values(tmp_path):
    game = write(tmp_path, RACE)
    assert "3 rules and 2 variants approved" in run("approve", game).stdout
    assert run("verify", game, "--strict", "--variant", "short").exit_code == 0
    write(tmp_path, RACE.replace("{target: 9}", "{target: 10}"))
    report = run("verify", game).stderr
    assert "The logic of the variant `long` has changed" in report
    assert "now set target: 10, in place of 3" in report


@pytest.mark.thorough
def test_the_audit_searches_a_variant_and_reads_its_words(tmp_path):
    rules = RACE.partition("variants:")[0].replace("score += 1", "score += 2 if leap else 1")
    write(tmp_path, rules + "variants: {leaping: {text: Leap to 40., set: {leap: true, target: 9}}}\n")
    report = run("audit", tmp_path, "--write", tmp_path / "gaps.yaml").stderr
    assert "but the variant `leaping` sets `target` to 9" in report
    assert "variant: leaping" in (tmp_path / "gaps.yaml").read_text()
    assert run("verify", tmp_path).exit_code == 0
