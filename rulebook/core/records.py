"""The base of every plain value that never changes."""

from typing import dataclass_transform

import msgspec


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))  # tells mypy that subclasses are frozen
class Record(msgspec.Struct, frozen=True, cache_hash=True):
    """Setting a field is an error. It is hashed only once, so a deep tree of records is a cheap key.

    A subclass that has a `cached_property` says `dict=True`.
    """
