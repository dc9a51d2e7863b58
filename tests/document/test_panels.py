"""What examples draw, checked on the document tree."""

import json
from functools import cache

import pytest
from support import PIG, ROOT, checked, example, found, printed, write

from rulebook.cli.pipeline import Options, check
from rulebook.document.blocks import Panel, plain_text, walk
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.grids.grid import Grid


@cache
def panels(game):
    return found(check(ROOT / "seeds" / game, Options()), Panel)


def inside(game, caption, kind):
    panel = next(panel for panel in panels(game) if caption in plain_text(panel.caption))
    return [item for item, _ in walk(panel.scene, panel.position) if isinstance(item, kind)]


def faces(grid):
    return [[card.face for card in row] for row in grid.rows]


def test_a_roll_and_its_placements_share_a_panel():
    caption = "Maya rolls all 4 dice. Three cover the 2, 4 and 5."
    (dice,), (grid,) = inside("roll-and-clear", caption, Dice), inside("roll-and-clear", caption, Grid)
    assert [(die.face, die.marked) for die in dice.dice] == [(2, True), (4, True), (5, True), (5, False)]
    assert grid.dice_on == {(2, 1), (2, 2), (2, 3)}


def test_a_line_that_leaves_is_drawn_before_during_and_after():
    before, gap, after = inside("roll-and-clear", "goes from 4 dice to 3", Grid)
    assert before.marked == gap.gone == {(1, 2), (2, 2), (3, 2)}
    assert faces(before) == faces(gap) == [[2, 6, 3, 5], [4, 1, 5, 2], [6, 3, 4, 1]]
    assert faces(after) == [[2, 3, 5], [4, 5, 2], [6, 4, 1]]


def test_a_refusal_shows_what_was_tried():
    roll, _ = inside("run-for-it", "Maya cannot keep", Dice)
    assert [die.face for die in roll.dice if die.marked] == [1, 2, 3, 5]


def test_a_turns_last_picture_is_taken_before_the_turn_is_reset():
    _, straight = inside("run-for-it", "so that is a bust", Dice)
    assert [die.face for die in straight.dice] == [1, 2]


STEPS = [{"refused": "hold"}, {"roll": 5}, {"roll": 1}, {"roll": 6}, "hold"]


def test_a_game_with_no_book_or_view_draws_and_tells_every_example():
    outcome = checked(PIG + example(given={"Theo.score": 19}, steps=STEPS))
    assert [(plain_text(panel.caption), panel.number, panel.wrong) for panel in found(outcome, Panel)] == [
        ("The pot is empty.", None, True),
        ("Maya rolls 5.", 1, False),
        ("Maya rolls 1. A 1 loses the pot. It is Theo’s turn.", 2, False),
        ("Theo rolls 6.", 3, False),
        ("Theo chooses to hold. The first to 20 wins. Theo’s score: from 19 to 25. Theo wins.", 4, False),
    ]
    assert [dice.dice[0].face for dice in found(outcome, Dice)] == [5, 1, 6, 6]
    assert Counter("25", "Theo’s score") in found(outcome, Counter)


def test_a_view_changes_the_pictures_but_not_what_a_plain_caption_tells():
    game = PIG + example(given={"Theo.score": 19}, steps=STEPS)
    guessed, own = (found(checked(game + view), Panel) for view in ("", "view: {pot: {counter: pot}}\n"))
    assert [panel.caption for panel in own] == [panel.caption for panel in guessed]
    assert own[1].scene.scenes[0].scenes == (Counter("5"),)


def test_the_plain_sheet_leaves_out_its_example_rather_than_take_two_pages():
    wordy = PIG.replace("Bank the pot.", "Bank the pot. " * 185)
    sheets = [checked(game + example(steps=STEPS[1:])).layouts["quick-reference.pdf"] for game in (PIG, wordy)]
    has_example = [any(isinstance(item, Panel) for item, _ in sheet.document.contents) for sheet in sheets]
    assert ([len(sheet.pages) for sheet in sheets], has_example) == ([1, 1], [True, False])


@pytest.mark.parametrize("name", ["**Al**", "<b>&amp;", "{ x }", "[a](b)", ":: rule x"])
def test_a_players_name_is_never_markup(name):
    assert f"{name} rolls" in printed(PIG + example(players=[name, "Theo"], steps=[{"roll": 2}]))


def test_templates_can_be_replaced_and_what_they_print_stays_text(tmp_path):
    write(
        tmp_path,
        "## Mine\n{{ '**not bold**' }}\n{% for rule in rules %}\n:: rule {{ rule.id }}\n{% endfor %}",
        "rulebook.md.j2",
    )
    book = checked(PIG, templates=tmp_path).layouts["rulebook.pdf"].document
    texts = [plain_text(block.text) for block in book.blocks if hasattr(block, "text")]
    assert texts[:3] == ["Mine", "**not bold**", "Roll the die, and add it to the pot."]


def test_a_faulty_template_is_reported_at_its_line(tmp_path):
    write(tmp_path, "fine\n{{ nothing.here }}\n", "rulebook.md.j2")
    (problem,) = [item for item in checked(PIG, templates=tmp_path).problems if item.severity == "error"]
    assert (problem.position.file.name.endswith("rulebook.md.j2"), problem.position.line) == (True, 2)


@pytest.mark.parametrize("text", ["Long words. " * 400, "| a | b |\n|-|-|\n| 1 | 2 |", "- one\n- two"], ids=range(3))
def test_only_a_short_plain_rule_is_borrowed_as_a_caption(text):
    outcome = checked(PIG.replace("A 1 loses the pot.", json.dumps(text)) + example(steps=[{"roll": 1}]))
    assert [plain_text(panel.caption) for panel in found(outcome, Panel)] == ["Maya rolls 1. It is Theo’s turn."]


def test_a_long_run_of_automatic_rules_gives_a_short_caption():
    game = PIG.replace(
        "  gain: {at: rolled, do: pot += face, next: turn}",
        "  gain: {say: Add., panel: join, at: rolled, when: pot < 500, do: pot += 1}\n  on: {at: rolled, next: turn}",
    )
    (panel,) = found(checked(game + example(steps=[{"roll": 2}])), Panel)
    assert plain_text(panel.caption) == "Maya rolls 2. Add. Add. Add. Play goes on for a while. Add."
