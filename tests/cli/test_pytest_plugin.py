import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import yaml
from support import HEAD, PIG, run, write

EXAMPLES = "examples:\n  right: {steps: [roll: 2]}\n  wrong: {steps: [hold]}\n"


def test_each_example_is_a_test_of_its_own(pytester):
    write(pytester.path, PIG, "game/rules.yaml")
    write(pytester.path, EXAMPLES, "game/examples.yaml")
    write(pytester.path, "site_name: not a game", "mkdocs.yml")
    result = pytester.runpytest_subprocess("--rulebook", "--junitxml=report.xml")
    result.stdout.fnmatch_lines(["*examples.yaml:3:19: error: Example `wrong`, step 1*"])
    cases = ElementTree.parse(pytester.path / "report.xml").iter("testcase")
    passed = {case.get("name"): case.find("failure") is None for case in cases}
    assert passed == {"right": True, "wrong": False, "(rules and book)": True}


def test_an_unreadable_game_fails_rather_than_going_unnoticed(pytester):
    write(pytester.path, PIG + "\tbroken: [")
    pytester.runpytest_subprocess("--rulebook").assert_outcomes(failed=1)


def test_warnings_fail_only_when_strict(pytester):
    write(pytester.path, PIG)
    pytester.runpytest_subprocess("--rulebook").assert_outcomes(passed=1)
    pytester.runpytest_subprocess("--rulebook", "--rulebook-strict").assert_outcomes(failed=1)


def test_without_the_flag_it_collects_and_imports_nothing(pytester):
    write(pytester.path, PIG + EXAMPLES)
    pytester.makepyfile("import sys\ndef test_own(): assert 'rulebook.cli.pipeline' not in sys.modules")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


RIGHT = "examples:\n  right: {steps: [roll: 2]}\n"
OTHER_TOOLS = {
    "mkdocs.yml": "site_name: Pig\ntheme: material\n",
    "tagged.yml": "site_name: Pig\ntheme: material\nemoji: !!python/name:emoji.index\n",
    "lint.yaml": "rules:\n  line-length: {max: 120}\n  no-text: error\n",
    "spectral.yaml": "format: json\ntitle: Style\nrules: {no-tabs: error}\n",
    "_config.yml": "title: Pig\ntheme: minima\ndescription: A site\n",
    "roster.yaml": "title: The team\ncoach: Ann\nplayers: [Maya, Theo]\n",
    "workflow.yml": "name: CI\non: push\njobs:\n  test: {steps: [run: make]}\n",
    "playbook.yml": "- hosts: all\n",
}
# The files, what `verify` is given, and whether it passes.
FOLDERS = {
    "empty-notes": ({"rules.yaml": PIG, "examples.yaml": EXAMPLES, "notes.yaml": ""}, ".", False),
    "comments-only": ({"rules.yaml": PIG, "examples.yaml": RIGHT, "notes.yaml": "# later\n"}, ".", True),
    "anchors-only": ({"rules.yaml": PIG, "more.yaml": EXAMPLES, "notes.yaml": "x-todo: later\n"}, ".", False),
    "misspelt-key": ({"pig.yaml": PIG, "more.yaml": RIGHT.replace("examples", "exampels")}, ".", False),
    "stray-key": ({"pig.yaml": PIG, "more.yaml": RIGHT + "author: me\n"}, ".", False),
    "lost-key": ({"pig.yaml": PIG, "examples.yaml": "right: {steps: [roll: 2]}\n"}, ".", False),
    "unreadable-part": ({"pig.yaml": PIG, "more.yaml": "examples\n  ["}, ".", False),
    "format-twice": ({"pig.yaml": PIG, "more.yaml": "format: 1\n" + RIGHT}, ".", False),
    "wrong-theme": ({"pig.yaml": PIG, "look.yaml": "theme: none\n"}, ".", False),
    "stray-copy": ({"pig.yaml": PIG, "pig copy.yaml": PIG, "more.yaml": RIGHT}, ".", False),
    "head-apart": ({"a.yaml": HEAD, "b.yaml": PIG.removeprefix(HEAD), "c.YML": RIGHT}, ".", True),
    "two-keys-missing": ({"pig.yaml": "title: Pig\n" + PIG.removeprefix(HEAD)}, "pig.yaml", False),
    "hardly-begun": ({"game.yaml": "title: ["}, "game.yaml", False),
    "json": ({"pig.yaml": json.dumps(yaml.safe_load(PIG + EXAMPLES))}, "pig.yaml", False),
    "broken-json": ({"pig.yaml": json.dumps(yaml.safe_load(PIG))[:-1]}, "pig.yaml", False),
    "locked-folder": ({"pig.yaml": PIG, "rulebook.lock": "", "lint.yaml": OTHER_TOOLS["lint.yaml"]}, ".", False),
    "parts-among-other-tools": ({"rules.yaml": PIG, "examples.yaml": RIGHT, **OTHER_TOOLS}, ".", False),
    "whole-among-other-tools": ({"pig.yaml": PIG + RIGHT, "notes.yaml": "", **OTHER_TOOLS}, "pig.yaml", True),
    "broken-among-other-tools": ({"pig.yaml": PIG + EXAMPLES, **OTHER_TOOLS}, "pig.yaml", False),
}


def holding(pytester, files):
    for name, text in files.items():
        write(pytester.path, text, name)
    return pytester


@pytest.mark.parametrize(("files", "game", "passes"), FOLDERS.values(), ids=FOLDERS)
def test_it_agrees_with_verify(files, game, passes, pytester):
    status = holding(pytester, files).runpytest_inprocess("--rulebook").ret
    assert status == run("verify", game).exit_code == (0 if passes else 1)


def test_other_tools_yaml_is_not_collected(pytester):
    result = holding(pytester, OTHER_TOOLS | {"notes.yaml": ""}).runpytest_inprocess("--rulebook")
    assert result.ret == pytest.ExitCode.NO_TESTS_COLLECTED


def test_games_side_by_side_are_checked_apart(pytester):
    files = {"a.yaml": PIG + RIGHT, "b.yaml": PIG.replace("Test", "Other") + EXAMPLES, "ask.yaml": "odds: {}\n"}
    holding(pytester, files).runpytest_inprocess("--rulebook").assert_outcomes(passed=4, failed=1)


@pytest.mark.parametrize(
    ("lock", "others", "passed"), [("rulebook.lock", {}, 1), ("pig.lock", {}, 1), ("pig.lock", {"more.yaml": RIGHT}, 4)]
)
def test_a_warning_in_a_lock_fails_when_strict(lock, others, passed, pytester):
    game = PIG + "examples: {all: {show: false, seed: 1, steps: [simulate: {until: end game}]}}\n"
    holding(pytester, {"pig.yaml": game.replace("rules:", "rules:\n  gone: {text: Smile.}"), **others})
    assert run("approve", pytester.path / ("pig.yaml" if lock == "pig.lock" else "")).exit_code == 0
    write(pytester.path, game, "pig.yaml")
    pytester.runpytest_inprocess("--rulebook").assert_outcomes(passed=passed + 1)
    pytester.runpytest_inprocess("--rulebook", "--rulebook-strict").assert_outcomes(passed=passed, failed=1)


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such file names")
@pytest.mark.parametrize("name", ["a\n::notice::x\x1b[2J.yaml", "::notice::x.yaml", "a\n::notice::x/pig.yaml"])
def test_names_are_shown_escaped(name, pytester):
    write(pytester.path, PIG + EXAMPLES.replace("wrong", r'"b\n::notice::x"'), name)
    for verbosity in ("-q", "-rA", "-vv"):
        result = pytester.runpytest_inprocess("--rulebook", verbosity)
        result.assert_outcomes(passed=2, failed=1)
        assert r"b\n::notice::x" in result.stdout.str()
        assert not re.search(r"(?m)^\s*::|\x1b", result.stdout.str())


def test_home_need_not_be_a_folder(pytester, monkeypatch):
    monkeypatch.setenv("HOME", str(write(pytester.path, PIG)))
    result = subprocess.run([sys.executable, "-m", "pytest", "--rulebook"], capture_output=True, text=True)
    assert "1 passed" in result.stdout
