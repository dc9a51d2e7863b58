"""Data flows one way through the packages, and none of them knows a game."""

import ast
import re

import pytest
from support import ROOT, SEEDS

FOUNDATIONS = ["core", "locale", "type", "drawing"]
ORDER = [*FOUNDATIONS, "source", "language", "engine", "analysis", "pieces", "document", "layout", "output", "cli"]
# What draws pages is given finished scenes, and never runs a rule.
ALSO_FORBIDDEN = dict.fromkeys(("layout", "output"), ("rulebook.engine", "rulebook.language", "rulebook.analysis"))
ONLY_USERS = {"reportlab": "output/pdf", "svglib": "output/pdf", "uharfbuzz": "type"}


def imported(path):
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


@pytest.mark.parametrize("seed", SEEDS, ids=lambda seed: seed.name)
def test_no_code_or_template_names_a_game(seed):
    name = re.compile(r"\b" + seed.name.replace("-", ".") + r"\b", re.IGNORECASE)
    files = [*ROOT.glob("rulebook/**/*.py"), *ROOT.glob("templates/**/*.*")]
    assert [path.name for path in files if name.search(path.read_text(encoding="utf-8"))] == []
