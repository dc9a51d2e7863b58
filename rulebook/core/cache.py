"""Keeps the results of slow work between runs.

They live with the user, not the game, so a game cannot bring false ones along.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_CHECK_SIZE = 32


def key_for(*facts: object) -> str:
    """`facts` are everything that decides a result, besides this program itself."""
    return hashlib.sha256(_program() + repr(facts).encode(errors="backslashreplace")).hexdigest()


def recall(key: str) -> bytes | None:
    with suppress(OSError, RuntimeError):
        entry = (_folder() / key).read_bytes()
        if entry[:_CHECK_SIZE] == _check(key, entry[_CHECK_SIZE:]):
            return entry[_CHECK_SIZE:]
    return None


def keep(key: str, result: bytes) -> None:
    """A half-written entry fails its check, and a cache that cannot be written only costs time."""
    with suppress(OSError, RuntimeError):
        _folder().mkdir(parents=True, exist_ok=True)
        (_folder() / key).write_bytes(_check(key, result) + result)


def _check(key: str, result: bytes) -> bytes:
    return hashlib.sha256(key.encode() + result).digest()


def _folder() -> Path:
    if chosen := os.environ.get("RULEBOOK_CACHE"):
        return Path(chosen)
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(home, "rulebook")


@cache
def _program() -> bytes:
    """So that an upgrade takes effect. A file is known by its size and date, as Python itself knows it."""
    return hashlib.sha256(repr(sorted(_source_files(str(_PACKAGE)))).encode(errors="backslashreplace")).digest()


def _source_files(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.endswith(".py"):
            yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _source_files(entry.path)
