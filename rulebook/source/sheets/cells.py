"""A spreadsheet file to rows of text, each cell with its place."""

import csv
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.decoding import MOST_BYTES, first_unprintable, shown_name, unprintable

TEXT_ENDINGS, WORKBOOK_ENDINGS = (".csv", ".tsv"), (".xlsx", ".ods")


class SheetCell(Record):
    text: Text
    row: int  # from 1, as a spreadsheet counts
    column: int  # from 0
    is_date: bool = False

    @property
    def place(self) -> str:
        letters, rest = "", self.column + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"Row {self.row}, column {letters}"

    def fault(self, complaint: str, hint: str) -> GameError:
        return GameError(f"{self.place}: {complaint}", self.text.position, hint)


Rows = list[list[SheetCell]]


def separated_rows(file: SourceFile, separator: str) -> Iterator[list[SheetCell]]:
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


def read_workbook(path: Path) -> dict[str, Rows]:
    """Each worksheet that is not hidden, by its name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    start = Position(SourceFile(shown_name(path)))
    if path.stat().st_size > MOST_BYTES:
        raise GameError("This file is larger than the limit of 5 MB.", start, "save the cards alone, as CSV")
    try:
        with CalamineWorkbook.from_path(path) as book:
            names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
            values = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (CalamineError, OSError) as error:
        raise GameError(f"This spreadsheet cannot be read: {error}.", start, "save it again, or as CSV") from None
    return {name: _worksheet(start.file.name, rows) for name, rows in values.items()}


def _worksheet(name: str, values: Sequence[Sequence[object]]) -> Rows:
    """Its rows stand in for the lines of a file, so that a message can show the one that it means."""
    texts = [[_as_shown(value) for value in row] for row in values]
    file = SourceFile(name, tuple(" | ".join(row).replace("\n", " ") for row in texts))
    rows: Rows = []
    for number, row in enumerate(texts, 1):
        rows.append([])
        offset = 1
        for column, text in enumerate(row):
            position = Position(file, number, offset)
            if character := first_unprintable(text):
                raise unprintable(character, position)
            is_date = not isinstance(values[number - 1][column], (str, int, float))
            rows[-1].append(SheetCell(Text(text, position), number, column, is_date))
            offset += len(text) + 3
    return rows


def _as_shown(value: object) -> str:
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return unicodedata.normalize("NFC", "\n".join(text.strip().splitlines()))
