"""The schema says what the loader does."""

import json
from functools import cache

import jsonschema
import pytest
import yaml
from support import PIG, ROOT, checked, errors, run, schema_objects

FILES = [*ROOT.glob("seeds/*/*.yaml"), ROOT / "templates" / "starter" / "game.yaml", *ROOT.glob("tests/cases/*.yaml")]


@cache
def schema():
    return json.loads(run("schema").stdout)


def complaints(text):
    return list(jsonschema.Draft7Validator(schema()).iter_errors(json.loads(json.dumps(yaml.safe_load(text)))))


def test_it_is_a_schema_that_describes_every_key():
    jsonschema.Draft7Validator.check_schema(schema())
    keys = [(key, part) for shape in schema_objects(schema()) for key, part in shape["properties"].items()]
    assert len(keys) > 150
    assert [key for key, part in keys if not part["description"].endswith(".")] == []


@pytest.mark.parametrize("file", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_bundled_file_fits(file):
    assert complaints(file.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("old", "new", "allowed"),
    [
        ("title:", "x-note: anything\ntitle:", True),
        ("at: turn", "at: [turn]", True),
        ("require: [{that: pot > 0, else: The pot is empty.}]", "require: pot > 0", True),
        ("title:", "titel:", False),
        ("format: 1", "format: 2", False),
        ("min: 2", "min: two", False),
        ("move: hold", "move: hold\n    panel: joined", False),
        ("else: The", "otherwise: The", False),
        ("title:", "theme: plaid\ntitle:", False),
    ],
)
def test_it_agrees_with_verify(old, new, allowed):
    game = PIG.replace(old, new, 1)
    assert (not complaints(game), not errors(checked(game))) == (allowed, allowed)
