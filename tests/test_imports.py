"""Data flows one way through the packages, and none of them knows a game."""

import ast
import re
from collections import Counter
from functools import cache
from itertools import chain

import pytest
from support import ROOT, SEEDS

from rulebook.cli.main import main

SOURCES = list(ROOT.glob("rulebook/**/*.py"))
FOUNDATIONS = ["core", "locale", "type", "drawing"]
ORDER = [*FOUNDATIONS, "source", "language", "engine", "analysis", "pieces", "document"]
ORDER += ["translation", "layout", "output", "cli"]
# What draws pages is given finished scenes, and never runs a rule.
ALSO_FORBIDDEN = dict.fromkeys(("layout", "output"), ("rulebook.engine", "rulebook.language", "rulebook.analysis"))
ALSO_WORDS = ("hearts", "hex")  # a suit, and a shape of space
ONLY_USERS = {
    "reportlab": "output/pdf",
    "uharfbuzz": "type",
    "pyphen": "locale",
    "babel": "locale",
    "docutils": "locale",
    "polib": "translation",
}


@cache
def imported(path):
    return list(imports_in(path))


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import, which this check cannot follow"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_package_has_its_place():
    assert {path.parent.name for path in ROOT.glob("rulebook/*/__init__.py")} == set(ORDER)


@pytest.mark.parametrize("package", ORDER)
def test_import_rules(package):
    later = [f"rulebook.{name}" for name in ORDER[ORDER.index(package) + 1 :]]
    forbidden = (*later, *ALSO_FORBIDDEN.get(package, ()))
    files = list((ROOT / "rulebook" / package).rglob("*.py"))
    assert files
    assert [(path.name, name) for path in files for name in imported(path) if name.startswith(forbidden)] == []


@pytest.mark.parametrize(("library", "folder"), ONLY_USERS.items())
def test_one_package_alone_imports_each_library_of_print(library, folder):
    users = {path for path in ROOT.glob("rulebook/**/*.py") for name in imported(path) if name.startswith(library)}
    assert {path.parent for path in users} == {ROOT / "rulebook" / folder}


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed.name not in ALSO_WORDS], ids=lambda seed: seed.name)
def test_no_code_or_template_names_a_game(seed):
    name = re.compile(r"\b" + seed.name.replace("-", ".") + r"\b", re.IGNORECASE)
    files = [*ROOT.glob("rulebook/**/*.py"), *(path for path in ROOT.glob("templates/**/*.*") if path.suffix != ".icc")]
    assert [path.name for path in files if name.search(path.read_text(encoding="utf-8"))] == []


def test_no_two_classes_share_a_name():
    classes = (re.findall(r"(?m)^class ([A-Z]\w*)", path.read_text(encoding="utf-8")) for path in SOURCES)
    assert [name for name, count in Counter(chain(*classes)).items() if count > 1] == []


def test_no_file_sits_beside_its_plural():
    assert [path.name for path in SOURCES if any(path.with_stem(path.stem + end).exists() for end in ("s", "es"))] == []


def test_each_command_has_a_file_or_folder_of_its_name():
    assert {path.stem for path in ROOT.glob("rulebook/cli/commands/[a-z]*")} == set(main.commands)
