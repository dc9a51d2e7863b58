"""A file's bytes to lines of text."""

import json
import re
import unicodedata
from pathlib import Path

from rulebook.core.positions import Position, SourceFile
from rulebook.core.problems import GameError

MOST_BYTES = 5_000_000
_LINE_BREAK = re.compile("\r\n|[\r\x85\u2028\u2029]")
# Control characters, and the code points that stand in for {{ }} while Markdown is read.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff\U000f0000-\U0010ffff]"
)


class Undecodable(GameError):
    pass


def read_file(path: Path, encoding: str = "") -> SourceFile:
    name = shown_name(path)
    start = Position(SourceFile(name))
    try:
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise GameError(f"This file cannot be read: {error.strerror}.", start, "check that it opens") from None
    if len(data) > MOST_BYTES:
        raise GameError("This file is larger than the limit of 5 MB.", start, "split it into several files")
    try:
        content = data.decode(encoding or json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise _undecodable(error, name) from None
    return source_file(name, content)


def source_file(name: str, content: str) -> SourceFile:
    content = _LINE_BREAK.sub("\n", unicodedata.normalize("NFC", content))
    file = SourceFile(name, tuple(content.split("\n")))
    if found := _UNPRINTABLE.search(content):
        raise unprintable(found[0], _position(file, content[: found.start()]))
    return file


def first_unprintable(text: str) -> str:
    found = _UNPRINTABLE.search(text)
    return found[0] if found else ""


def unprintable(character: str, position: Position) -> GameError:
    return GameError(f"The invisible character U+{ord(character):04X} cannot be used.", position, "delete it")


def _undecodable(error: UnicodeDecodeError, name: str) -> GameError:
    """Points at the first byte that could not be read."""

    def shown(data: bytes) -> str:
        return _LINE_BREAK.sub("\n", data.decode(error.encoding, "replace").removeprefix("\ufeff"))

    file = SourceFile(name, tuple(shown(error.object).split("\n")))
    position = _position(file, shown(error.object[: error.start]))
    return Undecodable("This file is not UTF-8.", position, "save the file again with the encoding UTF-8")


def _position(file: SourceFile, before: str) -> Position:
    return Position(file, before.count("\n") + 1, len(before) - before.rfind("\n"))


def shown_name(path: Path) -> str:
    """Relative to the working directory where possible, which is what editors and CI annotations want."""
    try:
        return str(path.relative_to(Path.cwd()))
    except ValueError:
        return str(path)
