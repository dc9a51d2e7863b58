"""What examples draw, checked on the document tree."""

from functools import cache

import pytest
from support import PIG, ROOT, checked, example, found, printed, write

from rulebook.cli.pipeline import Options, check
from rulebook.document.blocks import Panel, Panels, plain_text, walk
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.grids.grid import Grid
from rulebook.pieces.marks import NO_MARK, Mark


@cache
def panels(game):
    return found(check(ROOT / "tests/released/format-1/games" / game, Options()), Panel)


def inside(game, caption, kind):
    panel = next(panel for panel in panels(game) if caption in plain_text(panel.caption))
    return [item for item, _ in walk(panel.scene, panel.position) if isinstance(item, kind)]


def marks(row):
    return [(piece.face, marking.mark) for piece, marking in row.marked_pieces()]


def faces(grid):
    return [[card.face for card in row] for row in grid.rows]


def test_a_roll_and_its_placements_share_a_panel():
    caption = "Three cover the 2, 5 and 6."
    (dice,), (grid,) = inside("roll-and-clear", caption, Dice), inside("roll-and-clear", caption, Grid)
    assert marks(dice) == [(1, NO_MARK), (5, Mark.MOVED), (2, Mark.MOVED), (6, Mark.MOVED)]
    assert [(cell, marking.mark) for cell, _, marking in grid.dice] == [((2, at), Mark.NEW) for at in (1, 3, 4)]


def test_a_line_that_leaves_is_drawn_before_during_and_after():
    before, gap, after = inside("roll-and-clear", "goes from 4 dice to 3", Grid)
    assert set(before.cells_marked(Mark.COMPLETE)) == gap.gone == {(1, 2), (2, 2), (3, 2)}
    assert faces(before) == faces(gap) == [[2, 6, 3, 5], [4, 1, 5, 2], [6, 3, 4, 1]]
    assert faces(after) == [[2, 3, 5], [4, 5, 2], [6, 4, 1]]


def test_a_refusal_marks_only_the_die_that_offends():
    roll, _ = inside("run-for-it", "Maya cannot keep", Dice)
    assert [pair for pair in marks(roll) if pair[1]] == [(5, Mark.ILLEGAL)]


def test_in_a_bust_the_kept_dice_fall():
    _, straight = inside("run-for-it", "so that is a bust", Dice)
    assert marks(straight) == [(1, Mark.GONE), (2, Mark.GONE)]


STEPS = [{"refused": "hold"}, {"roll": 5}, {"roll": 1}, {"roll": 6}, "hold"]


def test_a_game_with_no_book_or_view_draws_and_tells_every_example():
    outcome = checked(PIG + example(given={"Theo.score": 19}, steps=STEPS))
    (strip,) = found(outcome, Panels)
    assert [(plain_text(panel.caption), panel.number, panel.wrong) for panel in strip.panels] == [
        ("Maya cannot hold. The pot is empty.", None, True),
        ("Maya rolls a 5 and puts 5 in the pot.", 1, False),
        ("Maya rolls a 1. A 1 loses the pot. It is Theo’s turn.", 2, False),
        ("Theo rolls a 6 and puts 6 in the pot.", 3, False),
        ("Theo holds and scores 6, for a total of 25. The first to 20 wins. Theo wins.", 4, False),
    ]
    dice = [item for item, _ in walk(strip.panels[:4], strip.position) if isinstance(item, Dice)]
    assert [row.pieces[0].face for row in dice] == [5, 1, 6]
    assert Counter("25", "Theo’s score", "+6") in found(outcome, Counter)


def test_a_view_changes_the_pictures_but_not_what_a_plain_caption_tells():
    game = PIG + example(given={"Theo.score": 19}, steps=STEPS)
    guessed, own = (found(checked(game + view), Panel) for view in ("", "view: {pot: {counter: pot}}\n"))
    assert [panel.caption for panel in own] == [panel.caption for panel in guessed]
    assert own[1].scene.scenes[0].scenes == (Counter("5", change="+5"),)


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
