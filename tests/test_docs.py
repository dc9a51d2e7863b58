"""The manual keeps up with the code: its YAML and its commands are run."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from PIL import Image
from support import ROOT, errors, page_texts, run, schema_objects

from rulebook.cli.main import main
from rulebook.cli.pipeline import Options, check
from rulebook.language.functions import CHANCE, FUNCTIONS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
TUTORIAL = ROOT / "docs" / "tutorial.md"
MANUSCRIPT = ROOT / "docs" / "manuscript.md"
# Their samples make games of their own, which other tests play.
WHOLE_GAMES = (TUTORIAL, MANUSCRIPT, ROOT / "docs" / "card-games.md", ROOT / "docs" / "table.md")
BLOCK = re.compile(r"(?:<!-- game: (?P<game>\S+) -->\n)?```(?P<kind>\w+)\n(?P<text>.*?)```", re.DOTALL)
ADDED_TO = ("settings", "terms", "rules", "examples", "bots")  # a sample's other sections stand alone


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def anchor_of(title):
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def samples(kind):
    blocks = ((page, block) for page in PAGES if page not in WHOLE_GAMES for block in BLOCK.finditer(read(page)))
    return [pytest.param(block, id=page.stem) for page, block in blocks if block["kind"] == kind]


def follow(commands, monkeypatch):
    for line in commands.splitlines():
        program, *arguments = (word for word in shlex.split(line, comments=True) if word != "--watch")
        if program == "cd":
            monkeypatch.chdir(*arguments)
        elif program == "pytest":
            assert run("new", ".").exit_code == 0
            assert subprocess.run([sys.executable, "-m", program, *arguments], capture_output=True).returncode == 0
        else:
            result = run(*arguments)
            assert (program, result.exit_code) == ("rulebook", 0), result.output


@pytest.mark.parametrize("block", samples("sh"))
def test_commands_succeed(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(block["text"], monkeypatch)


@pytest.mark.parametrize("block", samples("yaml"))
def test_yaml_verifies_in_its_game(block, tmp_path):
    seed, sample = ROOT / "seeds" / (block["game"] or "pig"), yaml.safe_load(block["text"])
    game = yaml.safe_load(read(seed / "rules.yaml")) | {
        "examples": yaml.safe_load(read(seed / "examples.yaml"))["examples"]
    }
    pieces = yaml.safe_load(read(seed / "pieces.yaml"))
    if boards := {name: keys for name, keys in pieces["components"].items() if keys["kind"] == "board"}:
        game["components"] = boards
    else:
        game["view"] = pieces["view"]
    game |= {key: game.get(key, {}) | value if key in ADDED_TO else value for key, value in sample.items()}
    (tmp_path / "game.yaml").write_text(yaml.safe_dump(game, sort_keys=False))
    for path in (tmp_path / name for name in re.findall(r"\w+/[\w-]+\.\w{3}", block["text"])):
        path.parent.mkdir(exist_ok=True)
        if path.suffix == ".png":
            Image.new("RGB", (40, 20)).save(path)
        else:
            shutil.copy(next(ROOT.glob("fonts/Lato-Bold.ttf" if path.suffix == ".ttf" else "seeds/*/art/*.svg")), path)
    assert errors(check(tmp_path, Options(extras=True))) == []
    assert "odds" not in sample or run("odds", tmp_path).exit_code == 0


@pytest.mark.thorough
def test_the_tutorial_leads_to_a_printed_pig(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = Path("game.yaml")
    for block in BLOCK.finditer(read(TUTORIAL)):
        if block["kind"] == "sh":
            follow(block["text"], monkeypatch)
        elif block["kind"] == "yaml":
            replaced = "|".join(yaml.safe_load(block["text"]))
            game.write_text(
                re.sub(rf"(?m)^({replaced}):.*\n( .*\n)*", "", game.read_text("utf-8")) + block["text"], "utf-8"
            )
        else:
            assert block["text"].strip() in run("verify", ".").stderr
    book = " ".join(page_texts(Path("build/rulebook.pdf").read_bytes()))
    assert book.startswith("Pig")
    assert "loses the pot, and ends your turn. It is Maya’s turn." in book
    assert "The first player to bank 100 points wins." in book
    assert Path("build/score-sheet.pdf").exists()
    assert "No example shows that exactly 100 wins." in run("audit", ".", "--write", "gaps.yaml").stderr
    assert run("audit", ".").exit_code == run("verify", ".", "--strict").exit_code == 0


def test_the_manuscript_becomes_a_checked_book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in BLOCK.finditer(read(MANUSCRIPT)):
        if block["kind"] == "sh":
            follow(block["text"], monkeypatch)
        elif block["kind"] == "markdown":
            assert not Path("build/quick-reference.pdf").exists()
            Path("rules.md").write_text(block["text"], "utf-8")
        else:
            _, keys, text = read(tmp_path / "rules.md").split("---\n")
            Path("game.yaml").write_text(re.sub("book: .*", "", keys) + block["text"], "utf-8")
            Path("rules.md").write_text(text, "utf-8")
    assert run("verify", ".", "--strict").output.endswith("ok (1 of 1 example true)\n")
    assert "Put 12 biscuits" in " ".join(page_texts(Path("build/rulebook-press.pdf").read_bytes()))
    assert "is rude, and loses" in page_texts(Path("build/quick-reference.pdf").read_bytes())[0]


def test_every_function_key_and_option_is_documented():
    assert [name for name in (*FUNCTIONS, *CHANCE) if f"`{name}(" not in read("docs/expressions.md")] == []
    manual = "".join(map(read, PAGES))
    keys = {key for shape in schema_objects(json.loads(run("schema").stdout)) for key in shape["properties"]}
    assert sorted(key for key in keys if not re.search(rf"[`{{ ]{key}[`:,}}]", manual)) == []
    flags = {flag for command in main.commands.values() for option in command.params for flag in option.opts}
    assert [flag for flag in flags if flag.startswith("--") and f"`{flag}" not in read("docs/commands.md")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)(`+)[^`].*?\1", "", read(page))
    for target, section in re.findall(r"\]\(([\w/.-]*)(?:#([\w-]+))?\)", prose):
        path = page.parent / target if target else page
        assert path.exists()
        assert not section or section in [anchor_of(title) for title in re.findall("# (.*)", read(path))]
