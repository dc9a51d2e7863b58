"""The picture of the turn shows only what play does, and its wordings are checked like a rule's."""

from itertools import combinations

import pytest
import yaml
from support import (
    HEAD,
    PIG,
    ROOT,
    chapter,
    checked,
    compiled,
    errors,
    example,
    found,
    opened,
    page_texts,
    pdf_bytes,
    run,
    write,
)

from rulebook.analysis.audit.stale_numbers import stale_numbers
from rulebook.cli.pipeline import Options, check
from rulebook.document.blocks import Panels, plain_text
from rulebook.document.turn.flow import Flow, reachable
from rulebook.document.turn.plan import plan_of
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.layout.turn.arrows import lanes

SHEET = "quick-reference.pdf"
STEPS = {
    "throw": {"text": "the die"},
    "gain": {"title": "Add", "repeat": "up to 9 times"},
    "lose": {"prompt": "Unlucky?"},
    "hold": None,
}
# Every move is at the one step, so only `require` keeps them in order.
GUARDED = (
    HEAD
    + """\
settings: {tries: 3}
state: {game: {turns: 0}, turn: {used: 0, ready: false}}
rules:
  over: {text: It ends., at: turn, when: turns == 4, next: end game}
  prepare: {text: Get ready., at: turn, move: prepare, require: [used == 0, not ready], do: ready = true}
  try: {text: Have a go., at: turn, move: try, require: [used < tries], do: used += 1}
  rest: {text: Sit down., at: turn, move: rest, require: [used > 0], do: turns += 1, next: end turn}
  fly: {text: Take off., at: turn, move: fly, require: [used > tries], next: end turn}
"""
)


def reference(**keys):
    return yaml.safe_dump({"reference": keys}, sort_keys=False)


def drawn_arrows(diagram):
    titles = [plain_text(step.title) for step in diagram.steps]
    return {f"{titles[tail]} > {titles[head]}" for tail, head in diagram.plan.arrows}


def about_the_picture(outcome):
    return [problem for problem in outcome.problems if not problem.message.startswith("No example fires")]


def sheet_text(outcome, name=SHEET):
    return " ".join(page_texts(pdf_bytes(outcome, name)))


@pytest.fixture(scope="module")
def pig():
    editions = ("standard", "booklet", "large-print", "low-ink")
    return checked(PIG + reference(turn=STEPS, notes={"win": None}), editions=editions, extras=True)


def test_each_exit_leaves_from_the_step_that_leads_to_it(pig):
    (diagram,) = found(pig, TurnDiagram)
    assert drawn_arrows(diagram) == {"Throw > Add", "Add > Throw", "Throw > Lose", "Add > Hold"}
    assert diagram.steps[1].description == "Add leads to Throw or Hold"


def test_the_sheet_reads_in_the_order_of_play_and_has_no_page_numbers(pig):
    text = sheet_text(pig)
    assert (
        "Your turn Throw the die Add up to 9 times Unlucky? Lose A 1 loses the pot. Turn ends. "
        "Hold Bank the pot. Turn ends. Win The first to 20 wins."
    ) in text
    assert "Page numbers" not in text


def test_every_edition_and_the_player_aids_keep_every_wording(pig):
    names = [name for name in pig.layouts if name != "score-sheet.pdf"]
    assert len(names) == 9
    for name in names:
        text = sheet_text(pig, name)
        assert [words for words in ("the die", "up to 9 times", "Unlucky?", "Turn ends.") if words not in text] == []
    assert "Throw the die Add or Lose" in sheet_text(pig, "player-aids.pdf")


def test_words_too_long_to_stand_between_the_arrows_move_into_their_disc():
    def left_of_dare(words):
        with opened(pdf_bytes(checked(PIG + reference(turn=STEPS | {"gain": {"repeat": words}})), SHEET)) as pdf:
            return next(word["x0"] for word in pdf.pages[0].extract_words() if word["text"] == "dare")

    assert 270 < left_of_dare("if you dare") < 340 < left_of_dare("again, " * 14 + "if you dare")


def test_a_path_that_require_forbids_is_not_drawn():
    (diagram,) = found(checked(GUARDED + reference(turn=dict.fromkeys(["rest", "try", "prepare"]))), TurnDiagram)
    assert drawn_arrows(diagram) == {"Prepare > Try", "Try > Try", "Try > Rest"}


def test_a_step_that_always_ends_the_game_says_so():
    (diagram,) = found(checked(PIG + reference(turn=STEPS | {"win": None})), TurnDiagram)
    assert [plain_text(step.ending) for step in diagram.steps] == ["", "", "Turn ends.", "Turn ends.", "Game ends."]


def test_a_rule_that_two_steps_share_draws_no_arrow():
    steps = STEPS | {"hold": {"rules": ["hold", "pass"]}, "win": {"rules": ["win", "pass"]}}
    (diagram,) = found(checked(PIG + reference(turn=steps)), TurnDiagram)
    assert {arrow for arrow in drawn_arrows(diagram) if "Win" in arrow} == {"Hold > Win"}


def test_no_plan_of_any_three_steps_adds_or_loses_a_path():
    pairs = [(tail, head) for tail in range(3) for head in range(3) if tail != head]
    plans = 0
    for arrows in (frozenset(some) for count in range(7) for some in combinations(pairs, count)):
        for starts in ({0}, {0, 1}):
            if plan := plan_of(Flow(3, frozenset(starts), arrows, frozenset(), frozenset({(2, "end turn")}))):
                plans += 1
                assert set(plan.arrows) <= arrows
                assert {*plan.starts, *(entry.steps[0] for entry in plan.entries)} <= starts
                assert all(reachable([step], plan.arrows) == reachable([step], arrows) for step in range(3))
    assert plans > 60


def test_arrows_from_different_discs_never_share_a_line():
    assert lanes([(100, 60), (100, 200), (400, 440)]) == [0, 0, 0]
    assert lanes([(90, 350), (270, 490)]) == [1, 0]
    assert lanes([(250, 40), (430, 180)]) == [0, 1]


@pytest.mark.parametrize(
    ("game", "steps", "severity", "line", "message"),
    [
        (PIG, STEPS | {"thro": None}, "error", "thro:", "There is no rule `thro`."),
        (PIG, STEPS | {"x": {"rules": "hold"}}, "error", "", "shares all its played rules"),
        (PIG + "  smile: {text: Smile.}\n", STEPS | {"smile": None}, "error", "smile:", "no rule that is played"),
        (PIG, STEPS | {"hold": {"picture": "gone"}}, "error", "picture:", "There is no example `gone`."),
        (PIG, STEPS | {"hold": {"text": "- a list"}}, "error", "text:", "only paragraphs"),
        (PIG.replace("Bank the pot.", '"As follows:"'), STEPS, "error", "hold:", "can stand alone"),
        (GUARDED, dict.fromkeys(["prepare", "try", "rest", "fly"]), "warning", "fly:", "comes to the step `fly`"),
        (GUARDED, dict.fromkeys(["try", "rest"]), "note", "try:", "leaves out the move `prepare`"),
        (PIG, STEPS | {"hold": {"repeat": "again"}}, "note", "repeat:", "`hold` is in no loop"),
        (PIG, STEPS | {"win": {"text": "Reach 20."}}, "warning", "text:", "the setting `target` already holds"),
    ],
)
def test_a_fault_is_reported_at_its_line(game, steps, severity, line, message):
    problem = about_the_picture(checked(game + reference(turn=steps)))[0]
    assert (problem.severity, message in problem.message, bool(problem.hint)) == (severity, True, True)
    assert problem.position.source_line.strip().startswith(line)


def test_a_wording_is_locked_with_its_rules(tmp_path):
    game = PIG + reference(turn=STEPS, notes={"goal": {"rules": "win", "text": "Race home."}})
    path = write(tmp_path, game)
    assert run("approve", path).exit_code == 0

    def warning_after(old, new):
        write(tmp_path, game.replace(old, new))
        (warning,) = [problem for problem in check(path, Options()).problems if "approved" in problem.message]
        return warning

    reworded = warning_after("text: the die", "text: two dice")
    assert (reworded.position.source_line.strip(), reworded.details[1]) == (
        "text: two dice",
        "now step throw text: two dice",
    )
    assert "the quick reference still says: Race home." in warning_after("score >= target", "score > target").details


@pytest.mark.parametrize(
    "more", [reference(notes={"win": {"text": "Reach 25 to win."}}), example(situation="The first to 25 wins.")]
)
def test_the_audit_finds_a_stale_number(more):
    (finding,) = stale_numbers(compiled(PIG + more))
    assert "25" in finding.message and "`target`" in finding.message


def test_a_game_with_no_reference_gets_a_picture_unless_it_would_mislead():
    (diagram,) = found(checked(PIG), TurnDiagram)
    assert drawn_arrows(diagram) == {"Throw > Throw", "Throw > Lose", "Throw > Hold"}
    assert [plain_text(note.title) for note in diagram.notes] == ["Win"]
    assert found(checked(PIG.replace("    text: Bank the pot.\n", "")), TurnDiagram) == []
    assert found(checked(PIG + "language: it\n"), TurnDiagram) == []


def test_a_note_too_wide_for_a_column_takes_the_whole_row():
    wide = "W0" * 16
    assert wide in sheet_text(checked(PIG + f"  a: {{text: {wide}}}\n  b: {{text: Smile.}}\n"))


def test_a_promise_of_pages_or_a_text_of_its_own_keeps_the_picture_out_of_the_book():
    assert found(checked(PIG + chapter(":: rules throw lose hold win", pages=1)), TurnDiagram) == []
    assert found(checked(PIG + reference(text=":: rules win")), TurnDiagram) == []


def test_the_line_turn_places_the_picture():
    outcome = checked(PIG + reference(turn=STEPS, text="First this.\n\n:: turn"))
    assert (len(found(outcome, TurnDiagram)), "First this. Your turn" in sheet_text(outcome)) == (1, True)
    assert errors(checked(PIG + chapter(":: turn twice"))) == ["Nothing can follow `:: turn`."]


def test_the_sheet_leaves_out_its_example_rather_than_take_two_pages():
    shown = example(steps=[{"roll": 2}, "hold"])
    wordy = PIG.replace("The first to", "A long story. " * 230 + "The first to")
    sheets = [checked(game + shown).layouts[SHEET] for game in (PIG, wordy)]
    has_example = [any(isinstance(block, Panels) for block in sheet.document.blocks) for sheet in sheets]
    assert ([len(sheet.pages) for sheet in sheets], has_example) == ([1, 1], [True, False])


def test_the_flagships_sheet_has_every_rule_of_play_in_230_words():
    outcome = check(ROOT / "seeds" / "roll-and-clear", Options())
    with opened(pdf_bytes(outcome, SHEET)) as pdf:
        (page,) = pdf.pages
        assert len(page.extract_words()) <= 230
    text = sheet_text(outcome)
    needed = [
        *("keep all or take all back", "You must take them back", "up to 3 rolls", "then locked", "Discard the line"),
        *("close the gap", "pick up all your dice", "longest line", "2 cards or more", "clears only whole"),
        *("One grid empty?", "left of the empty grid", "lowest total", "Ties share", "4 across, 3 down"),
    ]
    assert [words for words in needed if words not in text] == []


def test_a_step_that_may_end_the_game_still_shows_that_it_usually_ends_the_turn():
    endings = frozenset({(1, "end turn"), (2, "end game")})
    plan = plan_of(Flow(3, frozenset({0}), frozenset({(0, 1), (1, 2)}), frozenset(), endings))
    assert [way_out.discs for way_out in plan.exits] == [(1,), (2,)]
