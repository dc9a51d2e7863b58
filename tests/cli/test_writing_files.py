"""Files are written where the user says, and all of them or none."""

import errno
import os
from pathlib import Path

import click
import pytest
from support import PIG, run, write

from rulebook.cli import watch_mode
from rulebook.cli.atomic_writes import replace_files

pytestmark = pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """A folder outside the game's, which is the working directory."""
    monkeypatch.chdir(write(tmp_path / "mine", PIG).parent)
    for name in ("rulebook.pdf", "rulebook-page-09.png", "mine/rulebook.pdf", "mine/rulebook-page-09.png"):
        write(tmp_path / "elsewhere", "precious", name)
    return tmp_path / "elsewhere"


def tree(folder):
    return {
        path: path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()
        for path in Path(folder).rglob("*")
    }


def link(name, target):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).symlink_to(target)


@pytest.mark.parametrize(
    ("name", "game"),
    [("build", "."), ("build/mine", "."), ("build", "game.yaml"), ("build/game", "game.yaml"), ("build", "../other")],
)
def test_a_games_link_is_not_followed(name, game, elsewhere):
    write(Path("../other"), PIG)
    link(name, elsewhere)
    before, result = tree(elsewhere), run("build", game, "--png")
    assert (result.exit_code, tree(elsewhere)) == (2, before)
    assert f"{name} is a link inside a game's folder" in result.stderr


def test_nor_is_one_that_leads_nowhere_yet(elsewhere):
    link("build", elsewhere / "later")
    assert run("build", ".").exit_code == 2
    assert not (elsewhere / "later").exists()


def test_nor_one_that_appears_while_watching(elsewhere, monkeypatch):
    def save_once(_):
        if Path("build").is_symlink():
            if len(naps) > 1:
                raise KeyboardInterrupt
        else:
            Path("build").rename("earlier")
            link("build", elsewhere)
            write(Path(), PIG + "# saved\n")
        naps.append(None)

    naps, before = [], tree(elsewhere)
    monkeypatch.setattr(watch_mode.time, "sleep", save_once)
    assert "build is a link" in run("build", ".", "--watch", "--png").stderr
    assert tree(elsewhere) == before


def test_nor_one_on_the_way_to_a_report(elsewhere):
    link("build", elsewhere)
    before, result = tree(elsewhere), run("simulate", ".", "--games", 1, "--report", "build/rulebook.pdf")
    assert (result.exit_code, tree(elsewhere)) == (2, before)


def test_out_may_name_a_link(elsewhere):
    link("build", elsewhere)
    assert run("build", ".", "--out", "build").exit_code == 0
    assert (elsewhere / "rulebook.pdf").read_bytes().startswith(b"%PDF")


def test_the_users_own_link_outside_the_game_is_followed(elsewhere, monkeypatch):
    monkeypatch.chdir("..")
    link("build", elsewhere)
    assert run("build", "mine").exit_code == 0
    assert (elsewhere / "mine/rulebook.pdf").read_bytes().startswith(b"%PDF")


def test_a_games_name_cannot_lead_out_of_build():
    assert run("build", write(Path(), PIG, "...yaml")).exit_code == 0
    assert list(Path().rglob("rulebook.pdf")) == [Path("build/game/rulebook.pdf")]


def test_links_at_the_files_own_names_are_replaced(elsewhere):
    names = ["rulebook.pdf", "rulebook-page-01.png", "report.pdf"]
    for name in (*names, "rulebook-page-09.png", f".rulebook.pdf.{os.getpid()}.part"):
        link(f"build/mine/{name}", elsewhere / "rulebook.pdf")
    link("build/mine/quick-reference.pdf", elsewhere / "mine")
    before = tree(elsewhere)
    assert run("build", ".", "--png").exit_code == 0
    assert run("simulate", ".", "--games", 1, "--report", "build/mine/report.pdf").exit_code == 0
    assert tree(elsewhere) == before
    assert not any(Path("build/mine", name).is_symlink() for name in names)


@pytest.mark.parametrize("name", ["rulebook.pdf", "quick-reference.pdf", "quick-reference-page-01.png"])
@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", None)], ids=["folder", "pipe"])
def test_something_at_one_files_name_leaves_the_others(name, make):
    assert run("build", ".", "--out", "out").exit_code == 0
    write(Path("out"), "an old page", "rulebook-page-09.png")
    Path("out", name).unlink(missing_ok=True)
    make(Path("out", name))
    before, result = tree("out"), run("build", ".", "--out", "out", "--png", "--paper", "a4")
    assert (result.exit_code, tree("out")) == (2, before)
    assert f"Cannot write to out/{name}" in result.stderr


def failing(monkeypatch, method, when, error):
    usual = getattr(Path, method)

    def fail(path, *arguments):
        if when(path):
            raise error
        return usual(path, *arguments)

    monkeypatch.setattr(Path, method, fail)


@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize("folder", ["out", "out/not/yet"])
@pytest.mark.parametrize(
    ("error", "raised"), [(OSError(errno.EIO, "Failed"), click.UsageError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_failure_at_the_last_file_undoes_the_rest(method, folder, error, raised, elsewhere, monkeypatch):
    write(Path("out"), "old", "first")
    write(Path("out"), "old", "last")
    link("out/linked", elsewhere / "rulebook.pdf")
    before, saved = tree("out"), Path("out/first").stat().st_mtime_ns
    failing(monkeypatch, method, lambda path: path.name == "last", error)
    with pytest.raises(raised):
        replace_files(Path(folder), dict.fromkeys(["first", "added", "linked", "last"], b"new"))
    assert (tree("out"), Path("out/first").stat().st_mtime_ns) == (before, saved)


def test_a_file_that_cannot_be_put_back_is_kept(monkeypatch):
    write(Path("out"), "old", "first")
    failing(monkeypatch, "replace", lambda _: Path("out/first").read_text() == "new", OSError(errno.EIO, "Failed"))
    with pytest.raises(click.UsageError, match="could not all be put back") as failure:
        replace_files(Path("out"), {"first": b"new", "last": b"new"})
    assert Path(failure.value.message.split()[-1].rstrip("."), "first").read_text() == "old"
