import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import PIG, example, run, write

TRUE = example(seed=1, steps=[{"simulate": {"until": "end game"}}])
FALSE = "  two: {steps: [hold]}\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_build_writes_two_files_named_after_the_game(tmp_path):
    result = run("build", write(tmp_path, PIG + TRUE, "my game.yaml"))
    assert (result.exit_code, result.stderr) == (0, "")
    assert sorted(path.name for path in Path("build", "my game").iterdir()) == ["quick-reference.pdf", "rulebook.pdf"]
    assert str(Path("build", "my game", "rulebook.pdf")) in result.stdout


@pytest.mark.parametrize("fault", [FALSE, "book: {pages: 30}\n"], ids=["false-example", "wrong-page-count"])
def test_a_failed_build_leaves_the_last_good_files(fault, tmp_path):
    run("build", write(tmp_path, PIG + TRUE), "--out", "out")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    result = run("build", write(tmp_path, PIG + TRUE + fault), "--out", "out")
    assert (result.exit_code, result.stdout) == (1, "")
    assert len(before) == 2
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_json_lists_every_example_even_when_some_fail(tmp_path):
    result = run("verify", write(tmp_path, PIG + TRUE + FALSE), "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, result.stderr, report["ok"]) == (1, "", False)
    assert [(item["name"], item["ok"]) for item in report["examples"]] == [("one", True), ("two", False)]
    (problem,) = report["problems"]
    place = ("error", "game.yaml", len((PIG + TRUE + FALSE).splitlines()), 17)
    assert (problem["severity"], problem["file"], problem["line"], problem["column"]) == place
    assert "The pot is empty." in problem["message"]


def test_github_annotations_are_one_escaped_line_each(tmp_path):
    result = run("verify", write(tmp_path, PIG + TRUE + FALSE, "a,b.yaml"), "--format", "github")
    annotation, summary = result.stdout.splitlines()
    assert annotation.startswith("::error file=a%2Cb.yaml,line=")
    assert "%0Ahint: " in annotation
    assert summary == "a,b: FAILED (1 of 2 examples true, 1 error)"


def test_strict_turns_warnings_into_errors(tmp_path):
    game = write(tmp_path, PIG)
    relaxed, strict = run("verify", game), run("verify", game, "--strict")
    assert (relaxed.exit_code, strict.exit_code) == (0, 1)
    assert "warning: No example fires" in relaxed.stderr
    assert "error: No example fires" in strict.stderr


def test_one_bad_game_fails_the_run_but_all_are_checked(tmp_path):
    result = run("verify", write(tmp_path, "title: [", "bad.yaml"), write(tmp_path, PIG + TRUE, "good.yaml"))
    assert result.exit_code == 1
    assert [line.split(" (")[0] for line in result.stdout.splitlines()] == ["bad: FAILED", "good: ok"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["verify", "run-for-ti"], "did you mean `run-for-it`?"),
        (["verify", "run-for-it", "--set", "targte=3"], "did you mean `target`?"),
        (["verify", "run-for-it", "--set", "target"], "not NAME=VALUE"),
        (["verify", "run-for-it", "--set", "target=many"], "is a number"),
        (["verify", "run-for-it", "--set", "target=[1"], "--set"),
        (["build", "run-for-it", "--out", "file/inside"], "Cannot write"),
    ],
)
def test_a_wrong_call_exits_with_2(arguments, message):
    Path("file").touch()
    result = run(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["--help"], "yaml"), (["verify", "game.yaml", "--examples", "game.yaml"], "reportlab")],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted, tmp_path):
    write(tmp_path, PIG + TRUE)
    command = [sys.executable, "-X", "importtime", "-m", "rulebook", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "click" in imports
    assert unwanted not in imports
