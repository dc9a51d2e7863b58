"""A key is declared once, and its reader, the schema and the fingerprints follow."""

import json
from typing import Annotated

import pytest
from support import HEAD, ONE_MOVE, PIG, checked, compiled, errors, run, schema_objects, write

from rulebook.analysis.fingerprints import playtest_key
from rulebook.analysis.play.referee import Referee
from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.core.records import Record
from rulebook.pieces.kinds import part_keys
from rulebook.source.examples import STEP_KEYS
from rulebook.source.fields import mapping_with
from rulebook.source.game import Game, load_game
from rulebook.source.keys import Key, keys_of
from rulebook.source.rules import RuleDefinition
from rulebook.source.schema import schema_text
from rulebook.source.value_kinds import EXPRESSION, FLAG, NUMBER, PROSE, named
from rulebook.source.view import PartKeys


def records_below(base):
    for record in base.__subclasses__():
        yield record
        yield from records_below(record)


def test_the_schema_has_the_declared_keys_and_no_others():
    # A bundled theme's file is no part of a game.
    records = [record for record in records_below(Record) if record.__module__.startswith("rulebook.source.")]
    groups = [keys_of(record) for record in records if record.__name__ != "_BundledThemeFile"]
    groups += [STEP_KEYS.values(), *([kind, *kind.own] for kind in part_keys())]
    declared = [{key.name for key in keys} for keys in groups]
    shapes = [set(shape["properties"]) for shape in schema_objects(json.loads(run("schema").stdout))]
    assert [names for names in declared if not any(names <= shape for shape in shapes)] == []
    assert set().union(*shapes) == set().union(*declared)


class RuleWithCost(RuleDefinition):
    cost: Annotated[Text | None, Key(EXPRESSION, "What it costs.")] = None
    flavour: Annotated[Text | None, Key(PROSE, "A line of story.")] = None


RULE_WITH_COST = mapping_with(keys_of(RuleWithCost), lambda fields: fields.build(RuleWithCost, id=fields.name))


class LongerGame(Game, kw_only=True):
    rules: Annotated[dict, Key(named(RULE_WITH_COST), "Its rules.")]
    rounds: Annotated[int, Key(NUMBER, "How long it lasts.", name="round_limit")] = 10


LONGER = (
    HEAD
    + """
round_limit: 3
settings: {price: 2, tip: 5}
terms: {fee: price + 1}
rules:
  finish: {at: turn, move: finish, next: end game, cost: fee * 2, flavour: At last.}
"""
)


@pytest.fixture
def with_new_keys(monkeypatch):
    monkeypatch.setattr("rulebook.source.game.Game", LongerGame)


def test_a_new_key_is_read(with_new_keys):
    game = compiled(LONGER).game
    assert (game.rounds, game.rules["finish"].cost.value) == (3, "fee * 2")
    assert compiled(HEAD + ONE_MOVE).game.rounds == 10
    assert errors(checked(LONGER.replace("limit: 3", "limit: few"))) == [
        "This should be a whole number, but it is `few`."
    ]


def test_a_new_key_is_in_the_schema(with_new_keys):
    keys = json.loads(run("schema").stdout)["properties"]
    assert keys["round_limit"] == {"description": "How long it lasts.", "type": "integer"}
    assert keys["rules"]["additionalProperties"]["properties"]["cost"]["description"] == "What it costs."


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("limit: 3", "limit: 4", True),
        ("fee * 2", "fee * 3", True),
        ("price + 1", "price + 2", True),
        ("price: 2", "price: 3", True),
        ("tip: 5", "tip: 6", False),
        ("At last.", "Done.", False),
    ],
)
def test_a_new_key_is_fingerprinted_with_the_terms_and_settings_that_it_names(old, new, counts, with_new_keys):
    programs = [compiled(text) for text in (LONGER, LONGER.replace(old, new))]
    before, after = (playtest_key(program, Referee(program)) for program in programs)
    assert (before != after) == counts


PART_KEYS = (
    PartKeys(
        "dial", "Draws a dial.", (Key(EXPRESSION, "Its marks.", "marks", required=True), Key(FLAG, "Lit.", "lit"))
    ),
    PartKeys("lamp", "Draws a lamp.", (Key(EXPRESSION, "Whether it burns.", "lit"),)),
    PartKeys("flag", "Draws a flag."),
)


def read_part(text, folder):
    problems = Problems()
    game = load_game(write(folder, PIG + f"view: {{one: {text}}}"), problems, PART_KEYS)
    return game.view.get("one"), [problem.message for problem in problems]


def test_a_part_has_the_keys_of_its_own_kind(tmp_path):
    dial, _ = read_part("{dial: pot, marks: 6, lit: true, when: pot > 0}", tmp_path)
    assert (dial.kind, dial.value.value, dial.flag("lit")) == ("dial", "pot", True)
    assert {name: text.value for name, text in dial.expressions.items()} == {"when": "pot > 0", "marks": "6"}
    lamp, _ = read_part("{lamp: pot, lit: pot > 1}", tmp_path)
    assert (lamp.expressions["lit"].value, lamp.flag("lit")) == ("pot > 1", False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{dial: pot}", "`marks` is missing from the view's part `one`."),
        ("{dial: pot, marks: 6, lit: pot}", "This should be true or false, not `pot`."),
        ("{flag: pot, lit: true}", "`lit` works only with `dial` or `lamp`."),
        ("{flag: pot, lamp: pot}", "The view's part `one` must draw one kind of thing."),
    ],
)
def test_a_part_is_held_to_the_keys_of_its_kind(text, message, tmp_path):
    assert read_part(text, tmp_path)[1] == [message]


def test_the_schema_has_the_kinds_of_part_that_it_is_given():
    keys = json.loads(schema_text(PART_KEYS))["properties"]["view"]["additionalProperties"]["properties"]
    assert keys.keys() >= {"dial", "lamp", "flag", "marks", "label"}
    assert "dice" not in keys
    assert keys["lit"] == {"description": "Lit. Whether it burns.", "anyOf": [FLAG.schema(), EXPRESSION.schema()]}
