"""`rulebook changes`: what it tells, what it passes over, and its errata sheet."""

import shutil
import threading
from functools import cache

import click
import pytest
from support import HEAD, PIG, ROOT, opened, page_texts, run, write

from rulebook.cli.commands.changes import tell_changes
from rulebook.cli.commands.changes.errata_text import as_lines
from rulebook.cli.commands.changes.reading import read_version, with_odds
from rulebook.core.positions import Position, SourceFile
from rulebook.core.problems import Problems
from rulebook.document.blocks import Span, Spot, Style
from rulebook.document.errata.comparison import compare
from rulebook.document.errata.marking import marked, spelling
from rulebook.pieces.dice.die import Die

GAME = PIG.replace("when: score >= target", "when: has_won") + "terms: {has_won: score >= target}\n"
MORE = """\
variants:
  short: {title: Short, text: "Play to {{ target }}.", set: {target: 10}}
odds:
  one-roll: {first: roll, until: face > 0, chance: face == 1}
"""
BOOK = """\
---
book: {numbering: true}
---
# Tides
## Setup
Take a ship. See [Sailing](#sailing).

Take two coins.

1. Shuffle.
2. Deal.

## Sailing
Move one quay.[^far]

| Quay | Toll |
|---|---|
| North | 1 |
| South | 2 |

[^far]: Never two.
"""
CARDS = (
    "name,count,cost,text,luck\nFox,1,2,Steal {{ loot }} coins.,3\nOwl,2,1,Look at a rival's hand.,1\nBat,2,1,Fly.,1\n"
)
DECK = (
    HEAD
    + "settings: {loot: 2}\nbook: {chapters: {one: {text: Play.}}}\ncomponents: {cast: {kind: cards, from: c.csv}}\n"
)
BOARD = HEAD + "book: {chapters: {one: {text: Play.}}}\ncomponents:\n  field: {kind: board, grid: 3 x 3}\n"


def edited(text, edits):
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    @cache
    def version(text, cards):
        folder, problems = tmp_path_factory.mktemp("game"), Problems()
        write(folder, cards, "c.csv")
        printing = read_version(write(folder, text, "game.md" if text[0] == "-" else "game.yaml"), problems)
        assert printing, [problem.message for problem in problems]
        return printing

    def lines(text, edits, card_edits=None):
        old, new = version(text, CARDS), version(edited(text, edits), edited(CARDS, card_edits or {}))
        errata = compare(with_odds(old, new), with_odds(new, old), new.documents.words)
        return [click.unstyle(line).strip() for line in as_lines(errata) if line]

    return lines


def test_a_setting_changes_a_rules_words_and_is_told_once(told):
    assert told(GAME, {"target: 20": "target: 30"}) == [
        *("Rules", "Changed: Win (page 1)", "was: The first to 20 wins.", "now: The first to 30 wins."),
    ]


def test_new_names_places_and_spellings_are_no_change(told):
    lose = "  lose: {text: A 1 loses the pot., at: rolled, when: face == 1, next: end turn}\n"
    edits = {
        lose: "",
        "rules:\n": "rules:\n" + lose.replace("lose:", "bust:").replace("face == 1", "(face==unlucky)"),
        "target: 20": "target: 20, unlucky: 1",
        "text: Bank the pot.": "text: |\n      Bank\n      the **pot**.",
        "target": "goal",
        "has_won": "is_home",
        "held": "banked",
        "move: hold": "move: bank",
        "face": "pips",
    }
    assert told(GAME, edits) == []


def test_rules_come_and_go_and_one_is_known_under_a_new_name_and_wording(told):
    edits = {"  hold:\n    text: Bank the pot.": "  bank:\n    title: Bank\n    text: Put it all by."}
    edits |= {"text: A 1 loses the pot., ": "", "  pass:": "  manners: {text: Be kind.}\n  pass:"}
    assert told(GAME, edits) == [
        *("Rules", "Changed: Lose", "removed: A 1 loses the pot."),
        *("Changed: Bank (page 1)", "Title", "was: Hold", "now: Bank", "was: Bank the pot.", "now: Put it all by."),
        *("Added: Manners (page 1)", "now: Be kind."),
    ]


def test_logic_under_the_same_words_is_followed_through_terms(told):
    edits = {
        "score >= target": "score > target",
        "  gain:": "  six: {at: rolled, when: face == 6, next: turn}\n  gain:",
    }
    assert told(GAME, edits) == [
        *("How it plays", "Same words, different logic: Win (page 1)", "still says: The first to 20 wins."),
        *("term has_won", "was: score >= target", "now: score > target"),
        *("Added: Six", "now: at: rolled", "unless: lose", "when: face == 6", "next: turn"),
    ]


@pytest.mark.thorough
def test_a_starting_value_is_told_once_for_all_its_rules(told):
    assert told(GAME, {"score: 0": "score: 5"})[1:] == [
        *("Same words, different logic: Hold and Win", "player variable score", "was: 0", "now: 5"),
    ]


def test_variants_and_odds(told):
    lines = told(GAME + MORE, {"target: 10": "target: 12", "roll(1)[0]": "min(roll(2))"})
    assert lines[0] == "Variants"
    assert lines[2:7] == ["was: Play to 10.", "now: Play to 12.", "Target", "was: 10", "now: 12"]
    assert lines[-4:] == ["Odds", "Changed: One roll", "was: 16.7%", "now: 30.6%"]


def test_a_new_section_renumbers_the_rest_and_their_references_in_silence(told):
    edits = {
        "## Sailing": "### Reference\n## Storms\nStay in port.\n## Sailing",
        "South | 2": "South | 3",
        "Never two": "Never three",
    }
    lines = told(BOOK, edits)
    assert [line.partition(" (page")[0] for line in lines] == [
        *("Text", "Added: 2 Storms", "now: Stay in port.", "Changed: 3 Sailing"),
        *("was: 1 Never two.", "now: 1 Never three.", "was: Quay: South · Toll: 2", "now: Quay: South · Toll: 3"),
    ]
    assert lines[3].endswith("formerly 2)")


def test_a_paragraph_may_move_but_a_step_may_not(told):
    edits = {"Take two coins.\n": "", "## Setup\n": "## Setup\nTake two coins.\n\n"}
    lines = told(BOOK, edits | {"1. Shuffle.\n2. Deal.": "1. Deal.\n2. Shuffle."})
    assert lines[2:] == ["added: 1. Deal.", "removed: 2. Deal."]


def test_a_manuscripts_own_quick_reference_is_compared(told):
    assert told(BOOK + "\n## In brief {#reference}\nSail on.\n", {"Sail on": "Row on"})[-1] == "now: Row on."


def test_cards_go_column_by_column(told):
    cards = {"coins.,3": "coins.,4", "Owl,2": "Hawk,2", "Bat,2,1,Fly.,1": "Elk,2,5,Charge.,"}
    assert told(DECK, {"loot: 2": "loot: 3"}, cards) == [
        *("Cards", "Changed: Fox", "Text", "was: Steal 2 coins.", "now: Steal 3 coins.", "Luck", "was: 3", "now: 4"),
        *("Changed: Hawk", "Name", "was: Owl", "now: Hawk"),
        *("Removed: Bat", "was: Cost: 1", "Text: Fly.", "Luck: 1", "Count: 2"),
        *("Added: Elk", "now: Cost: 5", "Text: Charge.", "Count: 2"),
    ]


def test_boards_and_components(told):
    assert told(BOARD, {"3 x 3}": "4 x 3}\n  coins: {kind: tokens, count: 9}"}) == [
        *("Components", "Changed: Field", "Grid", "was: 9 spaces, from a1 to c3", "now: 12 spaces, from a1 to d3"),
        *("Added: Coins", "now: Count: 9"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ((Span("Pay 1,000 now."),), (Span("Pay 1,500 now."),), "Pay |1,500| now."),
        ((Span("Roll "), Die(6), Span(".")), (Span("Roll "), Die(5), Span(".")), "Roll |[5]|."),
        ((Span("red and blue go"),), (Span("gr", Style(bold=True)), Span("een and pink go")), "|green and pink| go"),
        ((Span("三枚引く"),), (Span("四枚引く"),), "|四|枚引く"),
    ],
)
def test_whole_words_are_marked(old, new, expected):
    _, (line,) = marked((old,), (new,), Position(SourceFile("")))
    assert "".join("|" if isinstance(part, Spot) else spelling(part) for part in line) == expected


def test_a_typed_position_is_marked_space_by_space():
    old, new = ([(Span(row),) for row in rows] for rows in ((". O X", ". X O"), (". X O", ". X O")))
    first, second = marked(tuple(old), tuple(new), Position(SourceFile("")))[1]
    assert ([spelling(part) for part in first], second) == ([". ", "", "X O", ""], new[1])


def test_a_stale_lock_and_stale_examples_do_not_stop_it_but_an_error_does(tmp_path):
    stale = "examples:\n  one: {steps: [{expect: {long_gone: 1}}]}\n"
    old, new = write(tmp_path, GAME + stale, "old.yaml"), write(tmp_path, GAME, "new.yaml")
    write(tmp_path, "not a lock", "old.lock")
    result = run("changes", old, new)
    assert (result.exit_code, result.stdout.split(".")[0]) == (0, "No changes")
    assert "old.yaml: 1 example did not hold" in result.stderr
    write(tmp_path, GAME.replace("{{ target }}", "{{ targt }}"), "new.yaml")
    result = run("changes", old, new, "--out", tmp_path / "errata.pdf")
    assert (result.exit_code, result.stdout, (tmp_path / "errata.pdf").exists()) == (1, "", False)
    assert f"{new}:" in result.stderr
    assert "did you mean `target`?" in result.stderr
    assert run("changes", old, old, "--out", new).exit_code == 2


@pytest.mark.thorough
def test_wordings_are_escaped(told):
    assert "now: Bank \\x23#[error]the pot." in told(GAME, {"Bank the pot.": "'Bank ##[error]the pot.'"})


def test_the_sheet_has_lines_for_marks_and_reads_in_order(tmp_path):
    german = GAME + "language: de\n"
    edits = {"Bank the pot.": "'Bank the {{ die(6) }} pot.'", "A 1 loses": "A 1 spills"}
    old, new = write(tmp_path, german, "old.yaml"), write(tmp_path, edited(german, edits), "new.yaml")
    assert run("changes", old, new, "--out", tmp_path / "errata.pdf").stdout.endswith("(1 page)\n2 changes.\n")
    data = (tmp_path / "errata.pdf").read_bytes()
    assert "Bisher A 1 loses the pot. Jetzt A 1 spills the pot." in page_texts(data)[0]

    def descriptions(elements):
        for element in elements:
            yield from [element["alt_text"]] if "alt_text" in element else descriptions(element.get("children", ()))

    with opened(data) as pdf:
        page = pdf.pages[0]
        marks = list(descriptions(page.structure_tree))
        struck, underlined = (page.search(word)[0] for word in ("loses", "spills"))
        thin = [shape for shape in (*page.rects, *page.curves) if shape["height"] < 1.2]
    assert marks == ["durchgestrichen: loses", "unterstrichen: spills", "unterstrichen: 6"]
    for word, least, most in ((struck, 0.3, 0.7), (underlined, 0.85, 1.3)):
        (line,) = (each for each in thin if abs(each["x0"] - word["x0"]) + abs(each["x1"] - word["x1"]) < 2)
        assert least < (line["top"] - word["top"]) / (word["bottom"] - word["top"]) < most


@pytest.mark.thorough
def test_a_released_game_can_be_the_old_version(tmp_path):
    old = ROOT / "tests/released/format-1/games/pig"
    rules = shutil.copytree(old, tmp_path / "pig") / "rules.yaml"
    rules.write_text(edited(rules.read_text("utf-8"), {"title: Pig": "title: Hog"}), "utf-8")
    assert "was: Pig\n    now: Hog\n" in run("changes", old, rules.parent).stdout


def test_a_slow_version_is_not_waited_for_in_silence(monkeypatch, capsys):
    monkeypatch.setattr(tell_changes, "_PATIENCE", 0)
    with tell_changes._saying_if_slow("second-printing"):
        for timer in [each for each in threading.enumerate() if isinstance(each, threading.Timer)]:
            timer.join()
    assert capsys.readouterr().err.startswith("second-printing: still working.")
