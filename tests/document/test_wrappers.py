"""`::: setup`, `::: figure` and `::: example`, from their text to their blocks."""

import json

import pytest
from support import errors, found, page_texts, pdf_bytes, write

from rulebook.cli.pipeline import Options, check
from rulebook.document.blocks import Callout, Paragraph, plain_text
from rulebook.document.figure_blocks import Figure, Setup

PICTURE = "![The table](a.svg)\n\n"


@pytest.fixture
def read(tmp_path):
    write(
        tmp_path, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200"><path d="M0 0H9V9Z"/></svg>', "a.svg"
    )
    return lambda text: check(write(tmp_path, f"# Game\n## One\n{text}", "rules.md"), Options())


def test_a_setup_takes_its_points_out_of_its_items(read):
    items = "1. Board (at 12%, 40%).\n2. Coins (at 3) (AT 0 % 100%) (at 12,5%; 7.5%)\n3. Begin (at most 50%)\n"
    outcome = read(f"::: setup For three\nFirst.\n\n{PICTURE}Then:\n\n{items}\nLast.\n:::\n")
    [setup] = found(outcome, Setup)
    assert [step.points for step in setup.steps] == [((0.12, 0.4),), ((0, 1), (0.125, 0.075)), ()]
    assert plain_text(setup.note) == "For three"
    assert sorted(plain_text(each.text) for each in found(outcome, Paragraph)) == [
        *["Begin (at most 50%)", "Board.", "Coins (at 3)", "First.", "Last.", "Then:"]
    ]


@pytest.mark.parametrize(
    ("text", "message", "place"),
    [
        (f"setup\n{PICTURE}- A\n- B (at 120%, 4%)", "`(at 120%, 4%)` is off the picture.", (7, 5)),
        (f"setup\n{PICTURE}- A (at -1%, 4%)", "`(at -1%, 4%)` is off the picture.", (6, 5)),
        (f"setup\n{PICTURE}- A (at 12, 40)", "`(at 12, 40)` is not a place on the picture.", (6, 5)),
        (f"setup\n{PICTURE}- A (at 12%)", "`(at 12%)` is not a place on the picture.", (6, 5)),
        (f"setup\n{PICTURE}- A\n\nB (at 1%, 2%)", "`(at 1%, 2%)` is not in the list of this `setup`.", (8, 3)),
        ("setup\n- A", "This `setup` has no picture.", (3, 5)),
        (f"setup\n{PICTURE}", "This `setup` has no list.", (3, 5)),
        ("figure Empty", "This `figure` is empty.", (3, 5)),
        (f"figure Map {{#the map}}\n{PICTURE}", "This is not a figure's name.", (3, 16)),
    ],
)
def test_a_fault_is_told_at_its_place(read, text, message, place):
    outcome = read(f"::: {text}\n:::\n")
    assert [(each.message, (each.position.line, each.position.column)) for each in outcome.problems] == [
        (message, place)
    ]


def test_a_picture_that_is_missing_is_the_only_fault(read):
    [message] = errors(read("::: setup\n![The table](lost.svg)\n\n- A\n:::\n"))
    assert "lost.svg" in message


def test_a_figure_has_a_caption_and_a_name_and_an_example_a_label(read):
    outcome = read(
        f"::: figure The *old* map {{#map}}\n{PICTURE}:::\n::: example\nA.\n:::\n::: example Tolls\nB.\n:::\n"
    )
    assert [(plain_text(each.caption), each.id) for each in found(outcome, Figure)] == [("The old map", "map")]
    assert [plain_text(each.title) for each in found(outcome, Callout)] == ["Example", "Example: Tolls"]


def test_a_player_aid_keeps_the_words_of_every_block(read, tmp_path):
    text = "::: sidebar Side\nOne\n:::\n::: figure Sums\n```\nTwo\n```\n:::\n"
    text += f"::: setup\n{PICTURE}- Three (at 5%, 5%)\n:::\n"
    game = write(tmp_path, json.dumps({"format": 1, "title": "Game", "reference": {"text": text}}))
    aids = pdf_bytes(check(game, Options(extras=True)), "player-aids.pdf")
    assert "Side One Sums Two A. Three" in page_texts(aids)[0]
