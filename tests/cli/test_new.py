import json
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from support import ROOT, page_texts, run, write

from rulebook.cli import starting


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
    assert [run(*command).exit_code for command in commands] == [0, 0]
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
    monkeypatch.setattr(starting.metadata, "distribution", lambda _: SimpleNamespace(read_text=lambda _: origin))
    run("new", ".")
    assert yaml.safe_load(Path(".github/workflows/rulebook.yml").read_text())["env"]["RULEBOOK_SOURCE"] == source
