"""The base of every plain value that never changes."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """A dataclass that mypy keeps frozen, and that is hashed only once, so a deep tree is a cheap key.

    `dataclass(frozen=True)` compiles six methods for each class, which slows the command's start.
    """

    __slots__ = ("_hash",)
    _compared: ClassVar[Callable[[Any], object]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` makes one up, slowly
        compared = [item.name for item in fields(dataclass(repr=False, eq=False)(cls)) if item.compare]  # type: ignore[arg-type]
        cls._compared = attrgetter("__class__", *compared)

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        return type(other) is kind and kind._compared(self) == kind._compared(other)

    def __hash__(self) -> int:
        try:
            return self._hash  # type: ignore[has-type, no-any-return]
        except AttributeError:
            self._hash = hash(type(self)._compared(self))
            return self._hash

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"
