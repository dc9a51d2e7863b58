"""A trick is told card by card, drawn whole in the reference, and its captions keep their secrets."""

import pytest
from ink import texts
from support import chapter, checked, errors, example, found, opened, pdf_bytes

from rulebook.document.blocks import Panel, plain_text
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.pieces.scene import scene_drawing
from rulebook.source.theme import bundled_theme

GAME = """\
format: 1
title: T
players: {min: 4, max: 4, teams: 2}
state: {game: {trick: []}, player: {hand: [2♣], taken: []}}
secret: {hand: owner}
view: {table: {table: players}, trick: {trick: trick}, hand: {hand: hand}}
rules:
  lead:
    {at: turn, move: lead, choose: {card: hand}, require: [not trick], do: move card from hand to trick, next: end turn}
  play:
    {at: turn, move: play, choose: {card: hand}, require: [trick], do: move card from hand to trick, next: played}
  take: {at: played, when: len(trick) == 4, say: Over., do: move trick to taken, next: end game}
  more: {at: played, next: end turn}
"""
HANDS = {"Maya.hand": ["9♦"], "Theo.hand": ["K♦"], "Zoë.hand": ["Q♠"], "Omar.hand": ["J♦"]}
STEPS = [{"lead": "9♦"}, {"play": "K♦"}, {"note": "Boldly."}, {"play": "Q♠"}, {"play": "J♦"}]
TRICK = example(given=HANDS, steps=STEPS)
REFERENCE = "reference: {until: take, turn: {lead: {text: a}, play: {text: b}, take: {text: c}}}\n"


@pytest.fixture(scope="module")
def book():
    return checked(GAME + TRICK + chapter(":: example one") + REFERENCE)


def test_each_card_has_a_step_with_its_own_notes(book):
    (panel,) = found(book, Panel)
    assert [(step.number, plain_text(step.text)) for step in panel.steps] == [
        (1, "Maya leads the 9♦."),
        (2, "Theo plays the K♦. Boldly."),
        (3, "Zoë plays the Q♠."),
        (4, "Omar plays the J♦."),
        (0, "Over."),
    ]


def test_the_steps_stand_beside_the_table_with_cards_in_their_colours(book):
    with opened(pdf_bytes(book)) as pdf:
        page = next(page for page in pdf.pages if "Boldly" in page.extract_text())
        words = page.extract_words(extra_attrs=["non_stroking_color"])
    plate = max((word for word in words if word["text"] == "Theo"), key=lambda word: word["x0"])
    told = {word["text"][0]: word for word in words if word["x1"] < plate["x0"]}
    assert told["M"]["top"] < told["B"]["top"] < told["Z"]["top"] and told["M"]["top"] < plate["top"]
    assert told["K"]["non_stroking_color"][0] > 0.7 > told["Q"]["non_stroking_color"][0]


def test_partners_are_marked(book):
    (panel,) = found(book, Panel)
    assert "Maya and Zoë are a team" in panel.description and "Theo and Omar are a team" in panel.description
    (alone,) = found(checked(GAME.replace(", teams: 2", "") + TRICK + chapter(":: example one")), Panel)
    marked, plain = (scene_drawing(each.scene, bundled_theme("fete"), 1) for each in (panel, alone))
    assert "team" not in alone.description and marked != plain and len(texts(marked)) == len(texts(plain))


def test_until_carries_the_reference_across_turns(book):
    (diagram,) = found(book, TurnDiagram)
    assert set(diagram.plan.arrows) == {(0, 1), (1, 1), (1, 2)}
    assert not any(step.ending for step in diagram.steps)


def test_until_must_name_a_rule():
    assert errors(checked(GAME + REFERENCE.replace("until: take", "until: tkae"))) == ["There is no rule `tkae`."]


@pytest.mark.parametrize(
    ("told", "keys", "is_noted"),
    [
        ("cards(some)", {}, True),
        ("before.hand", {}, True),
        ("len(some) + len(hand)", {}, False),
        ("cards(some)", {"viewer": "Theo"}, False),
        ("cards(some)", {"reveal": ["hand"]}, False),
    ],
)
def test_a_say_that_tells_a_secret_gets_a_note(told, keys, is_noted):
    give = (
        "at: turn, move: give, choose: {some: {from: hand, count: 1}}, do: move some from hand to left_of(player).hand"
    )
    rule = f"  give: {{{give}, say: 'It is {{{{ {told} }}}}.', next: end game}}\n"
    outcome = checked(GAME + rule + example(given=HANDS, steps=[{"lead": "9♦"}, {"give": ["K♦"]}], **keys))
    notes = [problem for problem in outcome.problems if "tells a secret" in problem.message]
    assert [note.severity for note in notes] == ["note"] * is_noted
    assert found(outcome, Panel)
