"""Compiled expressions, kept on disk so that a rebuild compiles only what an edit has changed."""

import marshal
import sys
from types import CodeType
from typing import Any

from msgspec.structs import astuple

from rulebook.core import cache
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
        self._cache_key = cache.key_for("code", signature, sys.version)
        found = cache.recall(self._cache_key)
        self._on_disk: dict[str, tuple[Any, ...]] = marshal.loads(found) if found else {}
        self._used: dict[str, Translation] = {}

    def find(self, key: str) -> Translation | None:
        if key in self._on_disk:
            self.add(key, Translation(*self._on_disk[key]))
        return self._used.get(key)

    def add(self, key: str, translation: Translation) -> None:
        self._used[key] = translation

    def keep_on_disk(self) -> None:
        if self._used.keys() - self._on_disk.keys():
            cache.keep(self._cache_key, marshal.dumps({key: astuple(each) for key, each in self._used.items()}))
