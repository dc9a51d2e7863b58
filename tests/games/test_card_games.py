"""Card games that are not bundled, under each command. The pytest plugin verifies them."""

import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, run, write

from rulebook.analysis.audit.gaps import initial_survey, twin_search
from rulebook.analysis.audit.gaps.game_versions import Versions
from rulebook.analysis.audit.gaps.gap_wording import the_change
from rulebook.analysis.audit.gaps.logic_changes import changes_to
from rulebook.analysis.audit.gaps.logic_passages import passages
from rulebook.analysis.verify import replay_examples
from rulebook.cli.pipeline import Options, check, load_program
from rulebook.core.problems import Problems

CARDS = Path(__file__).parent / "cards"
ODDS = {"masquerade": "1/5", "partners": "1/4", "picnic": "1/2", "salvage": "1/4"}


def copied(name, folder):
    return Path(shutil.copytree(CARDS / name, folder / name))


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def versions(name):
    program = load_program(CARDS / name, (), problems := Problems())
    findings = replay_examples(program, program.game.examples, problems)
    assert list(problems) == []
    return Versions(findings)


def test_the_game_in_the_manual_is_strictly_sound(tmp_path):
    page = (ROOT / "docs" / "card-games.md").read_text(encoding="utf-8")
    for kind, name in (("csv", "cards.csv"), ("yaml", "game.yaml")):
        write(tmp_path, "".join(re.findall(f"(?s)```{kind}\n(.*?)```", page)), name)
    assert list(check(tmp_path, Options(strict=True)).problems) == []


@pytest.mark.parametrize("name", ODDS)
def test_its_odds_are_exact(name):
    assert f"exactly {ODDS[name]}" in run("odds", CARDS / name).stdout


@pytest.mark.parametrize(
    ("name", "noticed", "unnoticed"),
    [
        ("picnic", "`pass hand left` becomes `pass hand right`", "`pass hand right` is left out"),
        ("picnic", "each `3` under `points` becomes `4`", "each `0` under `pair` becomes `1`"),
        ("salvage", "`[1, 2]` becomes `[1, 3]`", "`move p.bid to spent` is left out"),
        (
            "salvage",
            "`deal 1 from sea to haul reshuffling discard` becomes `deal 1 from sea to haul`",
            "`deal 1 from bank to p.hand reshuffling spent` becomes `deal 1 from bank to p.hand`",
        ),
        (
            "masquerade",
            "`not hand` becomes `false`",
            "`deal 1 from deck to p.hand` becomes `deal 2 from deck to p.hand`",
        ),
    ],
)
def test_the_audit_changes_the_card_words_and_the_sheet(name, noticed, unnoticed):
    game = versions(name)
    changes = {
        the_change(one): one for passage in passages(game.original) for one in changes_to(passage, game.original.names)
    }
    assert not game.passes(game.compiled(changes[noticed]), game.examples)
    assert game.passes(game.compiled(changes[unnoticed]), game.examples)


@pytest.mark.thorough
def test_the_audit_closes_the_gaps_of_moves_that_are_made_at_once(tmp_path, monkeypatch):
    for search, efforts in (
        (initial_survey, ("_WHOLE_GAMES", "_STEERING")),
        (twin_search, ("_KNOWN_POSITIONS", "_STEERING")),
    ):
        for effort in efforts:
            monkeypatch.setattr(search, effort, getattr(search, effort) // 10)
    game = copied("picnic", tmp_path)
    assert "what `pass hand right` does" in run("audit", game, "--write", game / "gaps.yaml").output
    assert run("audit", game).exit_code == 0


def test_a_changed_cell_is_flagged(tmp_path):
    game = copied("masquerade", tmp_path)
    assert "10 rules and 6 cards approved" in run("approve", game).stdout
    edit(game / "cards.csv", "Poet,2,5,,", "Poet,2,5,guess,")
    edit(game / "game.yaml", "out: not hand", "out: len(hand) < 1")
    output = run("verify", game).output
    assert "The logic of the card `Poet` has changed" in output
    assert 'now power: "guess"\n  it still says: Nothing happens.' in output
    assert "now players out: len(hand) < 1" in output


def test_a_card_text_in_yaml_is_approved_too(tmp_path):
    game = tmp_path / "game.yaml"
    deck = "components: {cast: {kind: cards, faces: {1: {text: Draw one.}, 2: {name: Owl}}}}"
    game.write_text(f"format: 1\ntitle: T\nrules: {{talk: {{text: Talk.}}}}\n{deck}\n")
    assert "1 rule and 1 card approved" in run("approve", game).stdout
    edit(game, "Draw one.", "Draw two.")
    assert "The words of the card `1` have changed" in run("verify", game).output


def test_odds_follow_the_sheet(tmp_path):
    game = copied("masquerade", tmp_path)
    assert "exactly 1/5" in run("odds", game).stdout
    edit(game / "cards.csv", "Poet,2,5,,", "Poet,2,5,guess,")
    assert "exactly 1/4" in run("odds", game).stdout


@pytest.mark.thorough
def test_a_found_example_starts_before_everyone_has_chosen():
    assert run("find", CARDS / "salvage", "--rule", "buy").stdout.count("- bid: ") == 2


@pytest.mark.thorough
def test_a_copy_has_the_sheet_and_its_art(tmp_path):
    game = copied("salvage", tmp_path)
    edit(game / "finds.csv", "text\nBottle;8;1;", "text;art\nBottle;8;1;;bottle.svg")
    (game / "bottle.svg").write_text('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>')
    assert run("new", tmp_path / "copy", "--from", game).exit_code == 0
    for name in ("finds.csv", "bottle.svg"):
        assert (tmp_path / "copy" / name).read_bytes() == (game / name).read_bytes()
