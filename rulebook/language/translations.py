"""Compiled expressions, kept so that only what differs is compiled after an edit, or for an audit's twin of a game."""

import marshal
import sys
from types import CodeType

from msgspec.structs import astuple

from rulebook.core import cache
from rulebook.core.memory import remembered
from rulebook.core.records import Record


class Translation(Record):
    module: CodeType  # defines `run`
    first_line: int
    reads: frozenset[str]
    writes: frozenset[str]
    overwrites: frozenset[str]
    is_plain: bool


class Translations:
    """Those of one game. Its `signature` and an expression's key decide what that compiles to."""

    def __init__(self, signature: str) -> None:
        self._signature = signature
        self._used: dict[str, Translation] = {}
        self._has_new = False

    def find(self, key: str) -> Translation | None:
        if not (place := _place_for(self._signature, key)):
            return None
        self._used[key] = place[0]
        return place[0]

    def add(self, key: str, translation: Translation) -> None:
        _place_for(self._signature, key).append(translation)
        self._used[key], self._has_new = translation, True

    def keep_on_disk(self) -> None:
        if self._has_new:
            fields = {key: astuple(translation) for key, translation in self._used.items()}
            cache.keep(_cache_key(self._signature), marshal.dumps(fields))


@remembered
def _place_for(signature: str, key: str) -> list[Translation]:
    """Empty until it is compiled."""
    found = _on_disk(signature).get(key)
    return [found] if found else []


@remembered
def _on_disk(signature: str) -> dict[str, Translation]:
    found = cache.recall(_cache_key(signature))
    return {key: Translation(*fields) for key, fields in marshal.loads(found).items()} if found else {}


def _cache_key(signature: str) -> str:
    return cache.key_for("code", signature, sys.version)
