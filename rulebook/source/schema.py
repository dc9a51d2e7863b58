"""The JSON Schema of a game's files, for editors."""

import json
from typing import Any

import yaml

from rulebook.core.resources import TEMPLATES
from rulebook.source.game import FORMAT
from rulebook.source.theme import bundled_themes

Schema = dict[str, Any]
_PLAIN: dict[str, Schema] = {
    "text": {"type": ["string", "number", "boolean"]},
    "expression": {"type": ["string", "number", "boolean", "array"]},
    "number": {"type": "integer"},
    "flag": {"type": "boolean"},
    "value": {},
    str(FORMAT): {"const": FORMAT},
}
_ANY_OTHER_KEY = "..."


def schema_text() -> str:
    """No key is required at the top, since a game may be spread over several files."""
    shapes = yaml.safe_load((TEMPLATES / "schema.yaml").read_text(encoding="utf-8"))
    about = {"title": "rulebook game", "description": "A dice or card game, or one of its files."}
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", **about, **_expanded("game", shapes)}
    return json.dumps(schema, indent=2) + "\n"


def _expanded(kind: str, shapes: dict[str, dict[str, str]]) -> Schema:
    first, _, rest = kind.partition(" ")
    if first == "map":
        return {"type": ["object", "null"], "additionalProperties": _expanded(rest, shapes)}
    if first == "list":
        item = _expanded(rest, shapes)
        return {"anyOf": [{"type": ["array", "null"], "items": item}, {"allOf": [item, {"not": {"type": "array"}}]}]}
    if kind.startswith("'"):
        return {"enum": [word.strip("'") for word in kind.split(" | ")]}
    if rest:
        return {"anyOf": [_expanded(option, shapes) for option in kind.split(" | ")]}
    if kind == "theme_name":
        return {"enum": bundled_themes()}
    if kind in _PLAIN:
        return _PLAIN[kind]
    keys = {}
    for key, line in shapes[kind].items():
        inner, _, description = line.partition("; ")
        keys[key] = {"description": description, **_expanded(inner, shapes)}
    others = keys.pop(_ANY_OTHER_KEY, False)
    own = {"^x-": {"description": "Yours to use; it is ignored."}}
    return {"type": ["object", "null"], "properties": keys, "patternProperties": own, "additionalProperties": others}
