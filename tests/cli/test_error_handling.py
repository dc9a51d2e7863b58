"""The system can fail any command. That gives one clear line."""

import os
import subprocess
import sys
from pathlib import Path

import click
import pytest
from support import PIG, chapter, run, write

from rulebook.cli.main import main

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")

GAME = PIG + "odds: {one: {chance: face == 1, until: face > 0}}\n"
COMMANDS = [
    "--help",
    "--version",
    "build --help",
    "schema",
    "new fresh",
    "verify game.yaml --format json",
    "build game.yaml",
    "odds game.yaml",
    "simulate game.yaml --games 1",
    "find game.yaml --rule lose",
]


@pytest.fixture(autouse=True)
def beside_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # it would hide a second failure, at exit
    write(tmp_path, GAME)


def call(command, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, "-m", "rulebook", *command.split()], text=True, **options)


@pytest.mark.parametrize("command", COMMANDS)
def test_output_to_a_full_disk(command):
    with Path("/dev/full").open("w") as full:
        result = call(command, stdout=full)
    assert result.returncode == 2
    assert result.stderr.splitlines()[-1].startswith("Error: Cannot write the output: No space left")
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("command", ["schema", "verify game.yaml", "verify nothing"])
def test_errors_to_a_full_disk_too(command):
    with Path("/dev/full").open("w") as full:
        assert call(command, stdout=full, stderr=full).returncode == 2


def test_home_need_not_be_a_folder(monkeypatch, tmp_path):
    write(tmp_path, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>', "dot.svg")
    write(tmp_path, GAME + chapter("![A dot](dot.svg)"))
    monkeypatch.setenv("HOME", str(tmp_path / "dot.svg"))
    for name in ("RULEBOOK_CACHE", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    assert call("build game.yaml --png").returncode == 0
    assert Path("build/game/rulebook.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("command", ["verify .", "build pig", "odds pig", "new fresh", "new fresh --from pig"])
def test_a_deleted_working_directory(command, tmp_path):
    (gone := tmp_path / "gone").mkdir()
    os.chdir(gone)
    gone.rmdir()
    result = call(command)
    assert result.returncode == 2
    assert "Error: The folder that you are in has been deleted" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("error", "status", "line"),
    [
        (PermissionError(13, "Denied", "a\nb"), 2, r"Error: Cannot use a\nb: Denied; check that it opens."),
        (click.ClickException("a\nb"), 1, r"Error: a\nb"),
    ],
)
def test_a_command_that_is_added_is_covered(error, status, line, monkeypatch):
    def fail():
        raise error

    monkeypatch.setitem(main.commands, "later", click.Command("later", callback=fail))
    result = run("later")
    assert (result.exit_code, result.stderr) == (status, line + "\n")


def test_a_closed_pipe_stops_no_work_half_way():
    write(Path(), "a lost page", "out/quick-reference-page-09.png")
    reading, writing = os.pipe()
    os.close(reading)
    commands = ["new copy --from run-for-it", "build copy --png --out out", "simulate copy --games 1 --report r.pdf"]
    with os.fdopen(writing, "w") as closed:
        assert [call(command, stdout=closed).stderr for command in commands] == ["", "", "Wrote r.pdf\n"]
    assert Path("copy/.gitignore").exists()
    assert list(Path("out").glob("quick*.png")) == [Path("out/quick-reference-page-01.png")]
