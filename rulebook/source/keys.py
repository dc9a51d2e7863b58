"""How a key of a game file is declared. Its reader, the JSON Schema and the cache's fingerprints all follow from that.

A record declares a key by annotating the field that holds its value:

    otherwise: Annotated[Text | None, Key(PROSE, "The reason given when it does not.", name="else")] = None

The field's default stands where the key is left out, or where its value is faulty.
"""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.core.records import Record
from rulebook.source.nodes import Node

T = TypeVar("T", covariant=True)
Schema = dict[str, Any]


class KeyContext(Record):
    """What a reader may need besides its node."""

    name: Text  # the key that the node is written under
    problems: Problems
    folder: Path = Path()  # where the game's fonts and pictures are
    manuscripts: Mapping[str, Text] = {}  # the text of each file that a `file` key names
    language: str = "en"

    def under(self, name: Text) -> "KeyContext":
        return KeyContext(name, self.problems, self.folder, self.manuscripts, self.language)


class ValueKind(Record, Generic[T]):
    """What a key holds: how that is read, and how the JSON Schema puts it."""

    read: Callable[[Node, KeyContext], T]
    schema: Callable[[], Schema]  # a function, so that only the commands that write the schema pay for it
    decides_play: bool = True  # if not, fingerprints leave it out
    is_code: bool = False  # if so, fingerprints take in the terms and settings that it names


class Key(Record):
    kind: ValueKind[Any]
    description: str  # one or two sentences, which an editor shows
    name: str = ""  # as a game writes it; by default, the field's name
    required: bool = False  # if it is missing or faulty, the whole mapping is given up
    vital: bool = False  # it may be left out, but if it is faulty, the whole mapping is given up


class Inline(Record):
    """Marks a field that holds another record, whose keys are written among this record's own."""

    record: type[Record]


def keys_by_field(record: type[Record]) -> dict[str, Key]:
    """The keys whose values this record holds itself, in the order declared."""
    return {field: mark for field, mark in _marks(record).items() if isinstance(mark, Key)}


def keys_of(record: type[Record]) -> Iterator[Key]:
    """Every key that may be written in this record's mapping, in the order declared."""
    for mark in _marks(record).values():
        yield from keys_of(mark.record) if isinstance(mark, Inline) else [mark]


def _marks(record: type[Record]) -> dict[str, Key | Inline]:
    marks: dict[str, Key | Inline] = {}
    for base in reversed(record.__mro__[: record.__mro__.index(Record)]):
        for field, annotation in base.__annotations__.items():
            for mark in getattr(annotation, "__metadata__", ()):
                marks[field] = replace(mark, name=field) if isinstance(mark, Key) and not mark.name else mark
    return marks
