import json
import os
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from support import PIG, ROOT, chapter, page_texts, run, write

from rulebook.cli.commands.new import start_game


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(("folder", "title"), [("dice-dash", "Dice Dash"), ("true", "True"), ("{{ a }}: b", "My Game")])
def test_a_new_game_passes_its_own_workflow(folder, title, monkeypatch):
    assert run("new", folder).exit_code == 0
    monkeypatch.chdir(folder)
    steps = yaml.safe_load(Path(".github/workflows/rulebook.yml").read_text())["jobs"]["rulebook"]["steps"]
    commands = [step["run"].split()[1:] for step in steps if step.get("run", "").startswith("rulebook ")]
    assert [run(*command).exit_code for command in commands] == [0, 0, 0]
    assert page_texts(Path("build/rulebook.pdf").read_bytes())[0].startswith(title)
    schema = Path("game.yaml").read_text().splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    assert Path(schema).read_text() == run("schema").stdout


def test_a_copy_of_a_copy_has_the_art_and_one_schema_line():
    assert run("new", "one", "--from", "run-for-it").exit_code == run("new", "two", "--from", "one").exit_code == 0
    assert Path("two/rules.yaml").read_text("utf-8").split("\n", 1)[1] == (
        ROOT / "seeds/run-for-it/rules.yaml"
    ).read_text("utf-8")
    assert run("verify", "two", "--strict").exit_code == 0


@pytest.mark.parametrize("name", ["game.yaml", "other.yml", "rulebook.schema.json", ".github/workflows/rulebook.yml"])
def test_nothing_is_written_if_a_file_is_in_the_way(name):
    write(Path("mine"), "precious", name)
    before, result = contents(), run("new", "mine")
    assert (result.exit_code, contents()) == (2, before)
    assert f"{Path('mine', name)} is in the way" in result.stderr


def test_other_files_may_be_there():
    write(Path(), "secrets\n", ".gitignore")
    assert run("new", ".").exit_code == 0
    assert Path(".gitignore").read_text() == "secrets\n"


def test_a_game_that_cannot_be_read_is_not_copied():
    result = run("new", "copy", "--from", write(Path(), "title: [", "broken.yaml"))
    assert (result.exit_code, Path("copy").exists()) == (1, False)
    assert "broken.yaml:1:" in result.stderr


@pytest.mark.parametrize(
    ("address", "source"),
    [
        ("https://example.org/rulebook.git", "git+https://example.org/rulebook.git@abc"),
        ("https://me:pw@example.org/r", ""),
    ],
)
def test_the_workflow_installs_from_the_same_public_address(address, source, monkeypatch):
    origin = json.dumps({"url": address, "vcs_info": {"commit_id": "abc"}})
    monkeypatch.setattr(start_game.metadata, "distribution", lambda _: SimpleNamespace(read_text=lambda _: origin))
    run("new", ".")
    assert yaml.safe_load(Path(".github/workflows/rulebook.yml").read_text())["env"]["RULEBOOK_SOURCE"] == source


DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
with_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")


def with_picture(name):
    write(Path("model"), DOT, "store/dot.svg")
    write(Path("model"), PIG + chapter(f"![A dot]({name})"))


def with_font(name):
    write(Path("model"), PIG + f"theme: {{fonts: {{display: {name}}}}}\n")
    Path("model/fonts").mkdir()
    shutil.copy(ROOT / "fonts/Lato-Bold.ttf", "model/fonts/own.ttf")


@with_links
@pytest.mark.parametrize(
    ("name", "link", "target"),
    [
        ("logo.svg", "logo.svg", "store/dot.svg"),
        ("art/dot.svg", "art", "store"),
        ("./art/../art/dot.svg", "art", "store"),
    ],
)
def test_a_linked_picture_is_copied_under_the_name_that_the_game_uses(name, link, target):
    with_picture(name)
    Path("model", link).symlink_to(target)
    assert run("new", "copy", "--from", "model").exit_code == 0
    shutil.rmtree("model")
    assert run("verify", "copy").exit_code == 0


@pytest.mark.parametrize("start", ["..", "{here}"])
@pytest.mark.parametrize("model", ["model", "{here}/model"])
def test_a_picture_that_the_copy_could_not_find_is_an_error(start, model, tmp_path):
    with_picture(f"{start}/model/store/dot.svg".format(here=tmp_path.as_posix()))
    result = run("new", "copy", "--from", model.format(here=tmp_path))
    assert (result.exit_code, Path("copy").exists()) == (1, False)
    assert "as `store/dot.svg`" in result.stderr


def test_an_unreadable_picture_is_a_located_error(monkeypatch):
    def read_bytes(path, usual=Path.read_bytes):
        if path.name == "dot.svg":
            raise PermissionError(13, "Permission denied")
        return usual(path)

    with_picture("store/dot.svg")
    monkeypatch.setattr(Path, "read_bytes", read_bytes)
    result = run("new", "copy", "--from", "model")
    assert (result.exit_code, Path("copy").exists()) == (1, False)
    assert re.match(r"model.game.yaml:\d+:\d+: error: `dot.svg` cannot be read", result.stderr)


def test_a_game_with_errors_is_copied_with_a_warning():
    with_picture("missing.svg")
    result = run("new", "copy", "--from", "model")
    assert (result.exit_code, Path("copy/game.yaml").exists()) == (0, True)
    assert "model has errors" in result.stderr


def test_a_file_of_any_name_becomes_a_game():
    assert run("new", "copy", "--from", write(Path(), PIG, "draft.txt")).exit_code == 0
    assert run("verify", "copy").exit_code == 0


def test_fonts_bring_their_licences():
    with_font("fonts/own.ttf")
    licences = ["COPYING", "LICENSE-Own.txt", "Licence.md", "OFL.txt", "Own_OFL.txt", "own.ttf.license"]
    for name in (*licences, "waffle-ofland.txt", "../LICENSE"):
        write(Path("model/fonts"), name, name)
    assert run("new", "copy", "--from", "model").exit_code == 0
    assert sorted(path.name for path in Path("copy/fonts").iterdir()) == sorted([*licences, "own.ttf"])
    assert not Path("copy/LICENSE").exists()


@with_links
def test_a_linked_font_brings_its_targets_licence_but_nothing_from_outside(tmp_path):
    with_font("title.ttf")
    Path("model/title.ttf").symlink_to("fonts/own.ttf")
    write(Path("model"), "the font's", "fonts/OFL.txt")
    write(Path("model"), "another's", "OFL.txt")
    Path("model/fonts/LICENSE").symlink_to(write(tmp_path, "private", "diary"))
    assert "Left out" in run("new", "copy", "--from", "model").stderr
    assert {path.read_text() for path in Path("copy").glob("*OFL.txt")} == {"the font's", "another's"}
    assert not list(Path("copy").rglob("LICENSE"))
    assert run("verify", "copy").exit_code == 0


@with_links
def test_a_linked_folder_is_in_the_way(tmp_path):
    for name in ("mine", "elsewhere"):
        Path(name).mkdir()
    Path("mine/.github").symlink_to(tmp_path / "elsewhere")
    assert (run("new", "mine").exit_code, contents()) == (2, {})


@pytest.mark.parametrize("folder", ["mine", "mine/not/yet"])
def test_a_failure_leaves_no_half_made_game(folder, monkeypatch):
    def opened(path, *arguments, usual=Path.open, **options):
        if path.name == ".gitignore":
            raise OSError(28, "No space left on device")
        return usual(path, *arguments, **options)

    write(Path("mine"), "precious", "notes.txt")
    monkeypatch.setattr(Path, "open", opened)
    assert run("new", folder, "--from", "run-for-it").exit_code == 2
    assert list(Path("mine").rglob("*")) == [Path("mine/notes.txt")]
