"""Bytes to text, however an editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from rulebook.core.positions import Position, SourceFile
from rulebook.core.problems import GameError

MOST_BYTES = 5_000_000
_SAVE_AS_UTF8 = "save the file again with the encoding UTF-8"
_LINE_BREAK = re.compile("\r\n|[\r\x85\u2028\u2029]")
# Control characters, and the code points that stand in for {{ }} while Markdown is read.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff\U000f0000-\U0010ffff]"
)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_file(path: Path) -> SourceFile:
    name = _shown_name(path)
    start = Position(SourceFile(name))
    try:
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise GameError(f"This file cannot be read: {error.strerror}.", start, "check that it opens") from None
    if len(data) > MOST_BYTES:
        raise GameError("This file is larger than the limit of 5 MB.", start, "split it into several files")
    return source_file(name, _decode(data, name))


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


def _decode(data: bytes, name: str) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8-sig":
            raise GameError("This file is damaged UTF-16.", Position(SourceFile(name)), _SAVE_AS_UTF8) from None
        guess = _LINE_BREAK.sub("\n", error.object.decode("cp1252", "replace"))
        before = _LINE_BREAK.sub("\n", error.object[: error.start].decode("cp1252", "replace"))
        position = _position(SourceFile(name, tuple(guess.split("\n"))), before)
        raise GameError("This file is not UTF-8; it looks like Windows-1252.", position, _SAVE_AS_UTF8) from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if data[0:3:2] == b"\0\0" else "utf-8-sig"


def _position(file: SourceFile, before: str) -> Position:
    return Position(file, before.count("\n") + 1, len(before) - before.rfind("\n"))


def _shown_name(path: Path) -> str:
    """Relative to the working directory where possible, which is what editors and CI annotations want."""
    try:
        return str(path.relative_to(Path.cwd()))
    except ValueError:
        return str(path)
