"""Finds a sheet's header, and the rows under it."""

import re
from pathlib import Path

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError, Problems
from rulebook.source.decoding import shown_name
from rulebook.source.sheets.cells import Rows, SheetCell
from rulebook.source.sheets.separated import read_separated

NAME_COLUMN = "name"
_USUAL_COLUMNS = {NAME_COLUMN, "count", "text", "art"}


def column_name(header: str) -> str:
    """As an expression writes it.

    >>> column_name(" Victory  Points (max.) ")
    'victory_points_max'
    """
    return "_".join(re.findall(r"\w+", header.lower()))


def headed_rows(path: Path, named: Text, component: str, language: str, problems: Problems) -> Rows:
    """The header comes first. What stands above it is a title."""
    ending = path.suffix.lower()
    if ending in (".csv", ".tsv", ".txt"):
        rows = read_separated(path, language, _is_header, problems)
    elif ending in (".xlsx", ".ods"):
        from rulebook.source.sheets.workbook import read_workbook

        rows = _worksheet_of_cards(read_workbook(path), named, component)
    else:
        raise GameError(f"`{named.value}` is not a sheet.", named.position, "save it as CSV, TSV, XLSX or ODS")
    headers = [place for place, row in enumerate(rows) if _is_header(row)]
    if not headers:
        cells = [cell for row in rows for cell in row if cell.text.value]
        likeliest = next((cell for cell in cells if NAME_COLUMN in cell.text.value.lower()), next(iter(cells), None))
        position = likeliest.text.position if likeliest else Position(SourceFile(shown_name(path)))
        raise GameError("This sheet has no column headed `name`.", position, "put `name` above the cards' names")
    return rows[max(headers, key=lambda place: _likelihood(rows[place])) :]


def _is_header(row: list[SheetCell]) -> bool:
    return any(len(cell.text.value) < 20 and column_name(cell.text.value) == NAME_COLUMN for cell in row)


def _likelihood(header: list[SheetCell]) -> tuple[int, bool]:
    """A title may have a line such as `Name: | Spring fair`."""
    is_label = any(cell.text.value.endswith(":") for cell in header)
    return len(_USUAL_COLUMNS.intersection(column_name(cell.text.value) for cell in header)), not is_label


def _worksheet_of_cards(worksheets: dict[str, Rows], named: Text, component: str) -> Rows:
    decks = {name: rows for name, rows in worksheets.items() if any(map(_is_header, rows))}
    own = [rows for name, rows in worksheets.items() if column_name(name) == column_name(component)]
    if len(decks) > 1 and not own:
        message = f"`{named.value}` has several worksheets of cards: {', '.join(decks)}."
        raise GameError(message, named.position, f"call the one that you mean `{component}`")
    return next(iter((*own, *decks.values(), *worksheets.values())), [])
