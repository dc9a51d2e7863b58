"""One suite for every bundled game, which reads the finished PDFs back."""

import copy
import json
import re
from functools import cache
from itertools import combinations

import pytest
import yaml
from pdfminer.pdftypes import resolve1
from support import ONE_OF_EACH_KIND, PLAYED_SEEDS, ROOT, errors, for_each, opened, page_texts, pdf_bytes, run, write
from web_page import parsed, words_of

from rulebook.cli.pipeline import Options, check
from rulebook.core.problems import Problems
from rulebook.pieces.kinds import part_keys
from rulebook.source.game import load_game

FILES = ["rulebook.pdf", "quick-reference.pdf"]
CASES = sorted((ROOT / "tests" / "cases").glob("*.yaml"))
every_seed = for_each(PLAYED_SEEDS)


@cache
def built(seed, *settings):
    outcome = check(seed, Options(settings, strict=True, web=not settings))
    return {name: pdf_bytes(outcome, name) for name in FILES} | outcome.web_files


@every_seed
@pytest.mark.parametrize("name", FILES)
def test_pages_are_fit_to_print(seed, name):
    with opened(built(seed)[name]) as pdf:
        assert pdf.metadata["Title"]
        assert "anonymous" not in str(pdf.metadata)
        for page in pdf.pages:
            assert (page.width, page.height) == (612, 792)
            for font in resolve1(page.page_obj.resources["Font"]).values():
                (glyphs,) = resolve1(font)["DescendantFonts"]
                assert "FontFile2" in resolve1(resolve1(glyphs)["FontDescriptor"])
            level = page.filter(lambda item: item["object_type"] == "char" and item["matrix"][1] == 0)
            words = level.extract_words(use_text_flow=True, extra_attrs=["size"])
            assert min(word["size"] for word in words) >= 7.95
            assert all(word["x0"] >= 27 and word["x1"] <= 585 and word["top"] >= 20 for word in words)
            assert max(word["bottom"] for word in words if word["bottom"] < 740) > 660, "the page is not full"
            assert [(one["text"], other["text"]) for one, other in combinations(words, 2) if overlap(one, other)] == []
            assert not re.search(r"\{\{|\*\*|::|\b1 dice|\[\d|\(cid", page.extract_text())


@every_seed
def test_the_web_edition_has_every_long_word_of_the_book(seed):
    page = parsed(built(seed)["rulebook.html"].decode()).find("body")
    told = " ".join([words_of(page), *(part.get("aria-label", "") for part in page.iter())]).lower()
    printed = set(re.findall("[a-z]{7,}", " ".join(page_texts(built(seed)["rulebook.pdf"])).lower()))
    assert len(printed) > 10
    assert sorted(word for word in printed if word not in told) == []


def overlap(one, other):
    across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 3


@pytest.mark.parametrize("game", ["roll-and-clear", "pig"])
def test_a_reference_that_inserts_rules_has_the_books_page_numbers(game):
    seed = ROOT / "tests" / "released" / "format-1" / "games" / game
    book, (sheet,) = (page_texts(built(seed)[name]) for name in FILES)
    entries = re.findall(r"([A-Za-z][a-z ,]+[a-z])\. ?p\. ?(\d+)", sheet)
    assert len(entries) > 4
    for ending, page in entries:
        assert ending in book[int(page) - 1]
        assert ending in book[-1]


@for_each(ONE_OF_EACH_KIND)
def test_two_builds_give_the_same_bytes(seed):
    assert built.__wrapped__(seed) == built(seed)


@every_seed
def test_it_has_its_own_book_and_a_bot_that_beats_random_play(seed):
    game = load_game(seed, Problems(), part_keys())
    assert game.book.chapters and game.reference.turn
    assert game.view or any(component.board for component in game.components.values())
    bots = ["--bot", next(iter(game.bots)), *["--bot", "random"] * max(game.players.least - 1, 1)]
    wins = json.loads(run("simulate", seed, "--games", 60, *bots, "--format", "json").stdout)["wins_by_seat"]
    assert wins[0] > max(wins[1:])


@pytest.mark.parametrize(
    ("game", "known"),
    [
        ("farkle", ["2/3", "4/9", "5/18", "17/108", "25/324", "5/216"]),
        ("yacht", ["347897/7558272"]),  # five alike in three rolls
    ],
)
def test_well_known_odds(game, known):
    assert [
        answer["fraction"] for answer in json.loads(run("odds", game, "--format", "json").stdout)["odds"].values()
    ] == known


def test_the_flagship_keeps_to_its_plan():
    pages = page_texts(built(ROOT / "seeds" / "roll-and-clear")["rulebook.pdf"])
    titles = ["Roll and Clear Family Reunion The illustrated rulebook", "Welcome to the reunion", "Take your turn"]
    titles += ["Clear an entire line", "An optional fresh start", "How the grid collapses", "The last cards"]
    titles += ["Rounds and scoring", "Quick reference"]
    assert len(pages) == len(titles)
    assert all(page.startswith(title) for page, title in zip(pages, titles, strict=True))


@pytest.mark.parametrize("rounds", [5, 7])
def test_the_score_table_adds_up(rounds):
    pages = page_texts(built(ROOT / "seeds" / "roll-and-clear", *[f"rounds={rounds}"] * (rounds != 5))["rulebook.pdf"])
    table = pages[7].split("Total")[1].split("House")[0]
    rows = [list(map(int, row.split())) for row in re.findall(r"(?:\d+ )+", table)]
    assert [len(row) for row in rows] == [rounds + 1] * 3
    assert all(sum(row[:-1]) == row[-1] for row in rows)
    assert all(column.count(0) == 1 for column in list(zip(*rows, strict=True))[:-1])


@pytest.mark.parametrize(
    ("game", "setting", "old", "new"),
    [("roll-and-clear", "rounds=7", r"(5|five) rounds", "7 rounds"), ("run-for-it", "target=150", "100", "150 points")],
)
@pytest.mark.parametrize("name", FILES)
def test_a_changed_setting_leaves_no_old_number(game, setting, old, new, name):
    before, after = (" ".join(page_texts(built(ROOT / "seeds" / game, *change)[name])) for change in ((), (setting,)))
    assert re.search(old, before)
    assert not re.search(old, after)
    assert new in after


def test_a_setting_that_makes_an_example_false_says_where():
    outcome = check(ROOT / "seeds" / "run-for-it", Options(["points_per_die=10"]))
    assert any(
        "`safe-stop`, step 6: `Maya.score` is claimed to be 20, but it is 40" in text for text in errors(outcome)
    )


def test_the_playtest_finds_that_a_wider_grid_empties_the_deck():
    (problem,) = [
        item for item in check(ROOT / "seeds" / "roll-and-clear", Options(["columns=5"])).problems if item.details
    ]
    assert "the rule `deal`: 15 cannot be drawn from a pile of 12" in problem.message
    assert "6 players" in problem.details[0]


@pytest.mark.parametrize("cases", CASES, ids=lambda path: path.stem)
def test_the_referees_cases_hold(cases):
    outcome = check(ROOT / "seeds" / cases.stem, Options(examples=cases))
    assert outcome.problems == []
    assert list(outcome.examples.values()) == [True] * 12


def falsified(example):
    """The example with one step made wrong, in each way that is sure to be wrong."""
    for place, step in enumerate(example["steps"]):
        name, value = next(iter(step.items())) if isinstance(step, dict) else (step, None)
        if name == "roll":
            wrong = [{name: [*value, 1]}, {name: value[1:]}, {name: [7, *value[1:]]}]
        elif name == "expect":
            wrong = [{name: {key: claim + 1}} for key, claim in value.items() if isinstance(claim, int)]
        else:
            wrong = [value if name == "refused" else {"refused": step}]
        for replacement in wrong:
            yield copy.deepcopy({**example, "steps": [*example["steps"][:place], replacement]})


@pytest.mark.parametrize("cases", CASES, ids=lambda path: path.stem)
def test_every_falsified_case_fails(cases, tmp_path):
    true = list(yaml.safe_load(cases.read_text(encoding="utf-8"))["examples"].values())[2:8]
    false = {f"false-{number}": case for number, case in enumerate(case for one in true for case in falsified(one))}
    outcome = check(ROOT / "seeds" / cases.stem, Options(examples=write(tmp_path, yaml.safe_dump({"examples": false}))))
    assert len(outcome.examples) == len(false) > 100
    assert not any(outcome.examples.values())
