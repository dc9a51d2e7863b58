import json

import pytest
from support import PIG, example, run, write

TRUE = example(seed=1, steps=[{"simulate": {"until": "end game"}}])
FALSE = "  two: {steps: [hold]}\n"

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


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
