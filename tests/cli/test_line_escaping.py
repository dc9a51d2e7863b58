"""No name in a game, and no file's name, can start a line of a CI log or steer the terminal."""

import json
import os
import re
from pathlib import Path

import click
import pytest
import yaml
from support import PIG, run, write

from rulebook.cli import watch_mode
from rulebook.cli.line_escaping import escaped

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows allows no such file names")

NAMES = {
    "a\n::notice::x": r"a\n::notice::x",
    "a\r::notice::x": r"a\r::notice::x",
    "  ::notice::x": r"\x3a:notice::x",
    "a\u202ex": r"a\u202ex",
    "a##[error]x": r"a\x23#[error]x",
}
FILE_NAMES = NAMES | {"a\x1b[2Jx": r"a\x1b[2Jx", "a\x9b2J\u2028x": r"a\x9b2J\u2028x"}
every_name = pytest.mark.parametrize(("name", "shown"), NAMES.items(), ids=range(len(NAMES)))
every_file_name = pytest.mark.parametrize(("name", "shown"), FILE_NAMES.items(), ids=range(len(FILE_NAMES)))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def harmless(output):
    """The output, once it is known to hold no command but our own annotations."""
    assert not re.search(r"(?m)^\s*::(?!(error|warning) file=)|##\[|[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u202e]", output)
    return output


def output_of(*arguments):
    return harmless(run(*arguments).output_bytes.decode())


def test_ordinary_text_is_left_alone_and_nothing_is_escaped_twice():
    text = "C:\\games\\Würfel 🎲 :: rule ## [x]"
    assert escaped(text) == text
    assert escaped(escaped(":::\t\udcff###[")) == r"\x3a::\t\udcff#\x23#["


@every_file_name
@pytest.mark.parametrize(
    "command", [["verify"], ["verify", "--format", "github"], ["build", "--strict"], ["simulate", "--games", 1]]
)
def test_a_games_file_name(command, name, shown):
    assert shown in output_of(*command, write(Path(), PIG, f"{name}.yaml"))


@every_file_name
def test_the_names_of_files_that_are_written(name, shown):
    game = write(Path(), PIG)
    assert output_of("build", game, "--png", "--out", name).count(shown) == 4
    assert f"{shown}/game.yaml" in output_of("new", name)
    assert "Wrote " in output_of("simulate", game, "--games", 1, "--report", f"{name}.pdf")


@every_name
def test_the_names_of_rules_bots_and_examples(name, shown):
    quoted = json.dumps(name)
    text = PIG.replace("  pass:", f"  {quoted}:") + f"bots: {{{quoted}: [{{move: hold}}]}}\n"
    game = write(Path(), text)
    assert shown in output_of("simulate", game, "--games", 1)
    assert "found-" + name in yaml.safe_load(output_of("find", game, "--rule", name))["examples"]
    assert "no bot `none`" in output_of("simulate", game, "--games", 1, "--bot", "none")
    write(Path(), text + f"examples: {{{quoted}: {{steps: [hold]}}}}\n")
    for style in ("text", "github"):
        assert escaped(f"Example `{name}`") in output_of("verify", game, "--format", style)


@every_file_name
def test_wrong_calls(name, shown):
    for arguments in (["verify", name], ["schema", name], [name], [f"--{name}"], ["odds", "pig", "--set", name]):
        assert "Error: " in output_of(*arguments)
    assert escaped(f"`{name}`") in output_of("verify", name)


def test_the_help_page_keeps_its_lines():
    assert "\nCommands:\n" in run().output


@every_file_name
@pytest.mark.parametrize("failure", [click.UsageError, ValueError, lambda name: OSError(5, "Unreadable", name)])
def test_watching(failure, name, shown, monkeypatch, capsys):
    def build():
        raise failure(name)

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(watch_mode.time, "sleep", interrupt)
    watch_mode.watch_game(write(Path(), PIG, name), None, None, build)
    error, waiting = harmless(capsys.readouterr().err).splitlines()
    assert error.startswith("Error: ")
    assert waiting.startswith(escaped(f"Watching {name} "))


def test_the_caret_stays_under_its_word():
    game = write(Path(), PIG + "subtitle: a\nbook: {x-a: '\u202e\t', wrong: 1}\n")
    source, caret = output_of("verify", game).splitlines()[1:3]
    assert source[caret.index("^") :].startswith("wrong")


@every_name
def test_the_names_of_questions(name, shown):
    question = f"odds: {{{json.dumps(name)}: {{chance: face == 1, until: face > 0}}}}\n"
    assert shown in output_of("odds", write(Path(), PIG + question))
