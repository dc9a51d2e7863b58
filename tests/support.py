"""Small games for tests to run, and readers for what comes out."""

import io
import re
import tempfile
import textwrap
from functools import cache
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
import yaml
from click.testing import CliRunner

from rulebook.analysis.examples.replay import replay
from rulebook.analysis.play.referee import Referee
from rulebook.cli.main import main
from rulebook.cli.pipeline import Options, check
from rulebook.core.memory import remembering
from rulebook.core.problems import Problems
from rulebook.engine.program import Program
from rulebook.layout.pages.imposition import printout_of
from rulebook.output.pdf.writer import to_pdf
from rulebook.pieces.kinds import part_keys
from rulebook.source.game import load_game

ROOT = Path(__file__).parent.parent
SEEDS = sorted(path for path in (ROOT / "seeds").iterdir() if path.is_dir())
PLAYED_SEEDS = [seed for seed in SEEDS if (seed / "rules.yaml").exists()]
ONE_OF_EACH_KIND = [ROOT / "seeds" / name for name in ("roll-and-clear", "pig", "night-market", "reversi", "days-haul")]

HEAD = "format: 1\ntitle: Test\nplayers: {min: 2, max: 3}\n"
ONE_MOVE = "rules:\n  finish: {at: turn, move: finish, next: end game}\n"
PIG = (
    HEAD
    + """\
settings: {target: 20}
state:
  player: {score: 0}
  turn: {pot: 0, face: 0}
rules:
  throw:
    text: Roll the die, and add it to the pot.
    at: turn
    move: roll
    do: face = roll(1)[0]
    next: rolled
  lose: {text: A 1 loses the pot., at: rolled, when: face == 1, next: end turn}
  gain: {at: rolled, do: pot += face, next: turn}
  hold:
    text: Bank the pot.
    at: turn
    move: hold
    require: [{that: pot > 0, else: The pot is empty.}]
    do: score += pot
    next: held
  win:
    text: The first to {{ target }} wins.
    at: held
    when: score >= target
    do: winners = [player]
    next: end game
  pass: {at: held, next: end turn}
"""
)


def write(folder, text, name="game.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return path


def example(**keys):
    return yaml.safe_dump({"examples": {"one": keys}}, allow_unicode=True, sort_keys=False)


def chapter(text, **keys):
    book = {"chapters": {"one": {"title": "One", "text": textwrap.dedent(text), **keys}}}
    return yaml.safe_dump({"book": book}, allow_unicode=True)


def checked(text, **options):
    with tempfile.TemporaryDirectory() as folder:
        return check(write(Path(folder), text), Options(**options))


def errors(outcome):
    return [problem.message for problem in outcome.problems if problem.severity == "error"]


def compiled(text):
    problems = Problems()
    with tempfile.TemporaryDirectory() as folder:
        program = Program(load_game(write(Path(folder), text), problems, part_keys()), problems)
    assert [problem.message for problem in problems if problem.severity == "error"] == []
    return program


def example_problems(text):
    """What is wrong with a game's text, short of a playtest or a book."""
    problems = Problems()
    with tempfile.TemporaryDirectory() as folder, problems.caught():
        if loaded := load_game(write(Path(folder), text), problems, part_keys()):
            program = Program(loaded, problems)
            for one in loaded.examples.values() if program.playable else ():
                replay(program, Referee(program), one, problems)
    return list(problems)


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


@remembering()
def pdf_bytes(outcome, name="rulebook.pdf"):
    assert errors(outcome) == []
    return to_pdf(printout_of(outcome.layouts[name]))


def opened(data):
    return pdfplumber.open(io.BytesIO(data))


@cache
def page_texts(data):
    """A word that was divided at a line's end is read whole."""
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]
    return [" ".join(re.sub("\u00ad\\s*|\ufffe", "", text).split()) for text in pages]


def printed(text):
    return " ".join(page_texts(pdf_bytes(checked(text))))


def schema_objects(schema):
    """Every part of a JSON Schema that lists keys."""
    if isinstance(schema, dict) and "properties" in schema:
        yield schema
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from schema_objects(part)


def found(outcome, kind):
    assert errors(outcome) == []
    return [item for item, _ in outcome.layouts["rulebook.pdf"].document.contents if isinstance(item, kind)]


def for_each(seeds, quick=("roll-and-clear", "run-for-it", "pig")):
    """Runs a test on each game as `seed`. It is `thorough` for all but the quick ones."""
    cases = [
        pytest.param(seed, id=seed.name, marks=() if seed.name in quick else pytest.mark.thorough) for seed in seeds
    ]
    return pytest.mark.parametrize("seed", cases)
