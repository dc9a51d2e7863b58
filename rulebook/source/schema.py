"""The JSON Schema of a game's files, for editors."""

import json
from collections.abc import Sequence

from rulebook.source.fields import mapping_schema
from rulebook.source.game import game_keys
from rulebook.source.view import PartKeys


def schema_text(part_keys: Sequence[PartKeys]) -> str:
    """No key is required at the top, since a game may be spread over several files."""
    about = {"title": "rulebook game", "description": "A dice or card game, or one of its files."}
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", **about, **mapping_schema(game_keys(part_keys))}
    return json.dumps(schema, indent=2) + "\n"
