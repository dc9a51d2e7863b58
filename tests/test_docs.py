"""The manual keeps up with the code."""

import re

import pytest
import yaml
from support import ROOT, checked

from rulebook.cli.main import main
from rulebook.language.functions import CHANCE, FUNCTIONS
from rulebook.source.game import GAME_KEYS
from rulebook.source.rules import RULE_KEYS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def yaml_in(text):
    return re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)


def test_the_readmes_game_verifies_without_a_warning():
    (game,) = yaml_in(read("README.md"))
    outcome = checked(game, strict=True)
    assert (outcome.problems, list(outcome.examples.values())) == ([], [True])


def test_every_function_key_and_option_is_documented():
    assert [name for name in (*FUNCTIONS, *CHANCE) if f"`{name}(" not in read("docs/expressions.md")] == []
    assert [key for key in (*GAME_KEYS, *RULE_KEYS) if f"`{key}`" not in read("docs/format.md")] == []
    flags = {flag for command in main.commands.values() for option in command.params for flag in option.opts}
    assert [flag for flag in flags if flag.startswith("--") and f"`{flag}" not in read("docs/commands.md")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_samples_use_real_keys(page):
    text = page.read_text(encoding="utf-8")
    targets = re.findall(r"\]\(([\w/.-]+)(?:#[\w-]+)?\)", re.sub("`[^`\n]+`", "", text))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    assert all(set(yaml.safe_load(sample)) <= set(GAME_KEYS) for sample in yaml_in(text))
