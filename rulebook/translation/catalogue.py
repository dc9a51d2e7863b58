"""A gettext catalogue: where it is kept, and reading it as warily as a game."""

import re
from collections.abc import Iterator
from pathlib import Path

import polib

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError
from rulebook.source.decoding import read_file
from rulebook.source.files import file_inside, game_folder
from rulebook.source.vocabulary import LANGUAGE_CODE

FOLDER = "translations"
_KEYWORD = re.compile(r'\s*(?:#~\s*)?(?:msg(?:ctxt|id|id_plural|str(?:\[[0-9]\])?)\s+|(?="))')
_CHARACTER = re.compile(r"\\.|\S")
_STRING = re.compile(r'"(?:[^"\\]|\\[\\"nt])*+')

MessageKey = tuple[str, str]


def message_key(context: str | None, source: str) -> MessageKey:
    """Wrapping a text anew does not make it another."""
    return context or "", " ".join(source.split())


def key_of(entry: polib.POEntry) -> MessageKey:
    return message_key(entry.msgctxt, entry.msgid)


def catalogue_path(game: Path, language: str) -> Path:
    return game / FOLDER / f"{language}.po" if game.is_dir() else game.with_suffix(f".{language}.po")


def languages_of(game: Path) -> list[str]:
    names = (path.stem.rpartition(".")[2] for path in catalogue_path(game, "en").parent.glob("*.po"))
    return sorted({name for name in names if LANGUAGE_CODE.fullmatch(name) and catalogue_path(game, name).exists()})


class Catalogue:
    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self.po = _parsed(file)
        self.entries: dict[MessageKey, polib.POEntry] = {}
        self._standing_in: dict[str, SourceFile] = {}
        for entry in sorted(self.po, key=lambda entry: entry.obsolete):
            if entry.msgid_plural:
                hint = "put all the forms in one `msgstr`, and delete `msgid_plural`"
                raise GameError("This entry has plural forms of its own.", self.position_of(entry), hint)
            if (first := self.entries.setdefault(key_of(entry), entry)) is not entry and not entry.obsolete:
                hint = f"the first is at line {self.position_of(first).line}; keep one"
                raise GameError("This text is translated twice.", self.position_of(entry), hint)

    def position_of(self, entry: polib.POEntry, original: str = "") -> Position:
        """Where its translation starts. `original` is the name of the file that has its source."""
        if original not in self._standing_in:
            self._standing_in[original] = SourceFile(self.file.name, self.file.lines, original)
        lines = self.file.lines
        numbers = range(max((entry.linenum or 0) - 1, 0), len(lines))
        number = next((number for number in numbers if re.match(r"\s*(#~\s*)?msgstr", lines[number])), 0)
        if entry.msgstr and lines[number].split()[-1:] == ['""'] and number + 1 < len(lines):
            number += 1
        return Position(self._standing_in[original], number + 1, lines[number].find('"') + 2)

    def text_of(self, entry: polib.POEntry, original: str) -> Text:
        return _Quoted(entry.msgstr.strip(), self.position_of(entry, original))


class _Quoted(Text):
    """Its lines end in `\\n`, whose letter is not one of its own."""

    def _align(self) -> Iterator[tuple[int, int]]:
        first = self.position
        written = (
            (number, found.start() + 1)
            for number, line in enumerate(first.file.lines[first.line - 1 :], first.line)
            for found in _CHARACTER.finditer(line, line.find('"') + 1, line.rfind('"'))
            if found[0] not in ("\\n", "\\t")
        )
        place = (first.line, first.column)
        for character in self.value:
            place = place if character.isspace() else next(written, place)
            yield place


def read_catalogue(game: Path, language: str, asked_at: Position) -> Catalogue:
    path, folder = catalogue_path(game, language), game_folder(game)
    file_inside(folder, Text(path.relative_to(folder).as_posix(), asked_at), "A catalogue", f"{FOLDER}/de.po")
    return Catalogue(read_file(path))


def _parsed(file: SourceFile) -> polib.POFile:
    last = 0
    for number, line in enumerate(file.lines, 1):
        if keyword := _KEYWORD.match(line):
            _check_string(Position(file, number, keyword.end() + 1))
        if keyword or line.strip()[:1] not in ("", "#"):
            last = number
    keywords = [
        (number, line.split()[0]) for number, line in enumerate(file.lines, 1) if line.lstrip().startswith("msg")
    ]
    if keywords and not keywords[-1][1].startswith("msgstr"):
        raise GameError("This entry has no `msgstr`.", Position(file, keywords[-1][0]), 'end it with a line msgstr ""')
    try:
        # polib loses the last entry if a comment follows it, and opens a one-line text as the name of a file.
        return polib.pofile("\n".join(file.lines[:last]) + "\n", encoding="utf-8")
    except OSError as error:
        found = re.search(r"\(line ([0-9]+)\)", str(error))
        hint = 'an entry is a `msgctxt "…"`, a `msgid "…"` and a `msgstr "…"`, each on its own line'
        raise GameError("This line is out of place.", Position(file, int(found[1]) if found else 1), hint) from None


def _check_string(start: Position) -> None:
    """polib would cut an unclosed string short, in silence."""
    line = start.source_line.rstrip()
    string = _STRING.match(line, start.column - 1)
    if not string:
        raise GameError("This text is not in straight quotes.", start, 'write it as in msgstr "text"')
    rest, end = line[string.end() :], Position(start.file, start.line, string.end() + 1)
    if rest.startswith("\\"):
        raise GameError(f"`{rest[:2]}` means nothing here.", end, "write \\\\ for a backslash, and \\n to end a line")
    if not rest:
        raise GameError("These quotes are never closed.", start, 'end the line with "')
    if rest != '"':
        raise GameError("This quote ends the text too early.", end, 'write \\" for a quote inside it')
