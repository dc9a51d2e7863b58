import json
import shutil

import pytest
from support import PIG, PLAYED_SEEDS, ROOT, example, run, write

from rulebook.cli.pipeline import Options, check

GAME = PIG.replace("rules:", "terms:\n  home: score >= goal\n  goal: target\nrules:").replace(
    "when: score >= target", "when: home and (pot > 0 and face != 1)"
) + example(steps=[{"roll": 1}, {"roll": 2}, "hold", *[{"roll": 6}] * 4, "hold"])


@pytest.fixture
def game(tmp_path):
    path = write(tmp_path, GAME)
    assert run("approve", path).exit_code == 0
    return path


def warnings_after(game, old, new, **options):
    assert old in GAME
    write(game.parent, GAME.replace(old, new, 1))
    return [problem for problem in check(game, Options(**options)).problems if "approved" in problem.message]


@pytest.mark.parametrize(
    ("old", "new", "rule", "details"),
    [
        ("The first to", "The last to", "win", ["was text: The first to {{ target }} wins.", "now text: The last"]),
        ("{{ target }}", "{{ target + 1 }}", "win", ["now text: The first to {{ target + 1 }} wins."]),
        ("is empty", "is full", "hold", ["was else: The pot is empty.", "now else: The pot is full."]),
        ("score += pot", "score += pot + 1", "hold", ["was do: score += pot", "it still says: Bank the pot."]),
        ("goal: target", "goal: target - 1", "win", ["was term goal: target", "now term goal: target - 1"]),
        ("held, next: end turn", "held, next: new turn", "pass", ["was next: end turn", "now next: new turn"]),
        ("    require: [{that: pot > 0, else: The pot is empty.}]\n", "", "hold", ["was require: pot > 0"]),
        ("  gain:", "  more: {text: Smile.}\n  gain:", "more", ["now text: Smile."]),
    ],
)
def test_a_change_to_either_side_warns_at_its_rule_until_it_is_approved(game, old, new, rule, details):
    (warning,) = warnings_after(game, old, new)
    assert (warning.severity, warning.position.source_line.split(":")[0].strip()) == ("warning", rule)
    assert all(any(line.startswith(start) for line in warning.details) for start in details)
    assert run("verify", game, "--strict").exit_code == 1
    assert run("approve", game).stdout.startswith(f"{rule}: ")
    assert warnings_after(game, old, new) == []


def test_the_order_of_automatic_rules_and_the_start_of_a_variable_are_logic(game):
    lose = "  lose: {text: A 1 loses the pot., at: rolled, when: face == 1, next: end turn}\n"
    gain = "  gain: {at: rolled, do: pot += face, next: turn}\n"
    assert [item.details[0] for item in warnings_after(game, lose + gain, gain + lose)] == [
        "was unless: lose",
        "now unless: gain",
    ]
    assert "now player variable score: 1" in warnings_after(game, "{score: 0}", "{score: 1}")[0].details


def test_a_rule_that_is_gone_is_missed(game):
    (gone, _) = sorted(warnings_after(game, "  throw:", "  cast:"), key=lambda item: "gone" not in item.message)
    assert (gone.message, gone.position.file.name[-9:]) == ("The rule `throw` was approved, and is gone.", "game.lock")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("target: 20", "target: 21"),
        ("home and (pot > 0 and face != 1)", "((home) and pot>0) and (face != 1)"),
        ("do: score += pot", "do: |\n      # Bank it\n      score  +=  (pot)  # all of it\n"),
        ("text: Bank the pot.", "text: |\n      Bank   the\n      pot.\n"),
        ("{{ target }}", "{{(target)}}"),
        ("at: held\n", "at: [held]  # a remark\n"),
        ("winners = [player]", "winners = (player,)"),
        ("terms:\n", "terms:\n  unused: 7\n"),
    ],
)
def test_what_is_no_change(game, old, new):
    lock = game.with_suffix(".lock").read_bytes()
    assert warnings_after(game, old, new, settings=["target=22"]) == []
    assert "nothing had changed" in run("approve", game).stdout
    assert game.with_suffix(".lock").read_bytes() == lock


@pytest.mark.parametrize("text", ["no", "1.10", "“é” #1: {x}", "- [a]\\n\\n* b. 'C'? \\\\", "<<", "a\\u00a0b. ~"])
def test_any_words_come_back_from_the_lock_as_they_went_in(tmp_path, text):
    game = write(tmp_path, GAME.replace("Bank the pot.", f'"{text}"').replace("  gain:", f'  "{text}x":'))
    assert run("approve", game).exit_code == 0
    assert [item.message for item in check(game, Options()).problems if "approved" in item.message] == []


@pytest.mark.parametrize(
    "saved", [lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), lambda text: text.encode("utf-16")]
)
def test_a_lock_that_was_saved_on_windows(game, saved):
    lock = game.with_suffix(".lock")
    lock.write_bytes(saved(lock.read_text("utf-8")))
    assert run("verify", game, "--strict").exit_code == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace("  hold:", "<<<<<<< HEAD\n  hold:"),
        lambda text: text.replace("lock: 1", "lock: 2"),
        lambda text: text.replace("move: hold", "move: [hold]"),
        lambda _: "",
    ],
    ids=["merge-conflict", "later-release", "wrong-shape", "empty"],
)
def test_a_damaged_lock_is_an_error_that_approving_mends(game, damage):
    lock = game.with_suffix(".lock")
    lock.write_text(damage(lock.read_text("utf-8")), "utf-8")
    (problem,) = json.loads(run("verify", game, "--format", "json").stdout)["problems"]
    assert (problem["severity"], problem["file"][-9:]) == ("error", "game.lock")
    assert run("approve", game).exit_code == run("verify", game, "--strict").exit_code == 0


def test_a_lock_that_links_out_of_the_folder_is_neither_read_nor_written(tmp_path):
    elsewhere = write(tmp_path, "precious", "elsewhere.txt")
    write(tmp_path / "game", GAME)
    (tmp_path / "game" / "rulebook.lock").symlink_to(elsewhere)
    assert "outside the game's folder" in run("verify", tmp_path / "game").stderr
    assert run("approve", tmp_path / "game").exit_code == 0
    assert elsewhere.read_text() == "precious"


def test_a_game_with_an_error_is_not_approved(tmp_path):
    assert run("approve", write(tmp_path, GAME.replace("pot > 0", "pto > 0"))).exit_code == 1
    assert not (tmp_path / "game.lock").exists()


def test_a_copy_keeps_its_approval(game, tmp_path):
    assert run("new", tmp_path / "copy", "--from", game).exit_code == 0
    assert (tmp_path / "copy" / "rulebook.lock").read_bytes() == game.with_suffix(".lock").read_bytes()


@pytest.mark.parametrize("seed", PLAYED_SEEDS, ids=lambda seed: seed.name)
def test_every_bundled_lock_is_what_approve_writes(seed, tmp_path):
    shutil.copytree(seed, tmp_path / "game", ignore=shutil.ignore_patterns("*.lock"))
    run("approve", tmp_path / "game")
    assert (tmp_path / "game" / "rulebook.lock").read_text("utf-8") == (seed / "rulebook.lock").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "old", "new", "is_logic"),
    [
        ("roll-and-clear", "lowest = min(", "lowest = max(", True),
        ("roll-and-clear", "left_of", "right_of", True),
        ("roll-and-clear", "**lowest total** wins", "**highest total** wins", False),
        ("run-for-it", "when: score >= target", "when: score > target", True),
        ("run-for-it", "most_alike(rolled) >= alike", "most_alike(rolled) == alike", True),
    ],
)
def test_a_bundled_book_cannot_be_made_to_lie(name, old, new, is_logic, tmp_path):
    game = shutil.copytree(ROOT / "seeds" / name, tmp_path / name)
    write(game, (game / "rules.yaml").read_text("utf-8").replace(old, new), "rules.yaml")
    outcome = check(game, Options(strict=True))
    assert any("since it was approved" in problem.message for problem in outcome.problems)
    assert not outcome.ok
    assert all(outcome.examples.values()) != is_logic
