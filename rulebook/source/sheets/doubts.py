"""Notes on what a sheet may not mean as it is read."""

from collections.abc import Iterator, Mapping

from rulebook.core.problems import Problem
from rulebook.source.sheets.cell_values import ALWAYS_TEXT, NEARLY_A_NUMBER, value_of
from rulebook.source.sheets.cells import Rows, SheetCell, entries, filled
from rulebook.source.sheets.header import NAME_COLUMN, column_name

_LIKE_COUNT = ("amount", "anzahl", "copies", "counts", "qty", "quantity")


def doubts(header: list[SheetCell], rows: Rows, columns: Mapping[str, int]) -> Iterator[Problem]:
    for heading in header:
        column, cells = column_name(heading.text.value), filled(rows, heading.column)
        if cells and not column:
            yield cells[0].note("this column has no word at its head, so it is not read.", "give it one")
        elif column in _LIKE_COUNT and "count" not in columns:
            hint = "if this column says how many there are, head it `count`"
            yield heading.note("the sheet has no `count`, so each row is one card.", hint)
        elif column not in (*ALWAYS_TEXT, "count") and (doubt := next(_in_column(column, cells), None)):
            yield doubt
    lone = [row[columns[NAME_COLUMN]] for row in rows if entries(row).keys() == {columns[NAME_COLUMN]}]
    for cell in lone if len(columns) > 2 and len(lone) < len(rows) / 2 else ():
        hint = "if it is a heading or a remark, delete it; if it is a card, give it a `count`"
        yield cell.note("this row has only a name, and is read as a card.", hint)


def _in_column(column: str, cells: list[SheetCell]) -> Iterator[Problem]:
    values = [value_of(column, cell.text.value) for cell in cells]
    has_numbers = column != NAME_COLUMN and any(type(value) is int for value in values)
    spellings: dict[str, str] = {}
    for cell, value in zip(cells, values, strict=True):
        if not isinstance(value, str):
            continue
        if has_numbers and NEARLY_A_NUMBER.fullmatch(value):
            hint = "if the rules count with it, write a whole number, such as 3 or -3"
            yield cell.note(f"`{value}` is read as text, not as a number.", hint)
        elif (earlier := spellings.setdefault(value.casefold(), value)) != value:
            yield cell.note(f"`{value}` is not the same as `{earlier}` above it.", "if they are, write them alike")
