"""A CSV or TSV file to rows of cells."""

import csv
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError, Problems
from rulebook.source.decoding import Undecodable, read_file
from rulebook.source.sheets.cells import Rows, SheetCell

_SEPARATORS = ",;\t|"
_MOST_ABOVE_THE_HEADER = 100  # rows
# Excel's plain "CSV" is in the code page of the computer's language.
_WESTERN = 1252
_CODE_PAGES = {1250: "bs cs hr hu pl ro sk sl sq", 1251: "be bg mk ru sr uk", 1253: "el", 1254: "tr", 1257: "et lt lv"}


def read_separated(path: Path, language: str, is_header: Callable[[list[SheetCell]], bool], problems: Problems) -> Rows:
    """The separator is the one that divides the header into the most cells."""
    try:
        file, page = read_file(path), None
    except Undecodable:
        page = next((page for page, codes in _CODE_PAGES.items() if language[:2] in codes.split()), _WESTERN)
        file = read_file(path, f"cp{page}")
    widths = dict.fromkeys(_SEPARATORS, 0)
    for separator in widths:
        with suppress(GameError):
            for row in filter(is_header, islice(_rows(file, separator), _MOST_ABOVE_THE_HEADER)):
                widths[separator] = max(widths[separator], len(row))
    rows = list(_rows(file, max(widths, key=widths.__getitem__)))
    doubtful = (cell for row in rows for cell in row if not cell.text.value.isascii())
    if page and (cell := next(doubtful, None)):
        word = next(word for word in cell.text.value.split(" ") if not word.isascii())
        hint = "if that is wrong, save the sheet as CSV UTF-8"
        problems.add(cell.note(f"the file is not UTF-8. Read as Windows-{page}, this says `{word}`.", hint))
    return rows


def _rows(file: SourceFile, separator: str) -> Iterator[list[SheetCell]]:
    reader = csv.reader((line + "\n" for line in file.lines), delimiter=separator, skipinitialspace=True, strict=True)
    row, start = 1, Position(file)
    try:
        for values in reader:
            yield list(_found_from(start, values, row))
            row, start = row + 1, Position(file, reader.line_num + 1)
    except csv.Error:
        hint = 'a cell that starts with " must end with one; inside it, write ""'
        raise GameError(f"Row {row}: its quotation marks do not pair up.", start, hint) from None


def _found_from(start: Position, values: list[str], row: int) -> Iterator[SheetCell]:
    line, done = start.line, 0
    for column, value in enumerate(values):
        first, *others = value.split("\n")
        done = max(start.file.lines[line - 1].find(first.strip().partition('"')[0], done), done)
        yield SheetCell(Text(value.strip(), Position(start.file, line, done + 1)), row, column)
        line, done = (line + len(others), len(others[-1])) if others else (line, done + len(first.strip()) + 1)
