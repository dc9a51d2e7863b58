"""Finds a sheet's header, and the rows under it."""

import re
from contextlib import suppress
from pathlib import Path

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError
from rulebook.source.decoding import read_file, shown_name
from rulebook.source.sheets.cells import TEXT_ENDINGS, WORKBOOK_ENDINGS, Rows, SheetCell, read_workbook, separated_rows

NAME_COLUMN = "name"


def column_name(header: str) -> str:
    """As an expression writes it.

    >>> column_name(" Victory  Points (max.) ")
    'victory_points_max'
    """
    return "_".join(re.findall(r"\w+", header.lower()))


def headed_rows(path: Path, named: Text, component: str) -> Rows:
    """The header comes first. What stands above it is a title."""
    ending = path.suffix.lower()
    if ending in TEXT_ENDINGS:
        file = read_file(path)
        rows = list(separated_rows(file, _separator(file)))
    elif ending in WORKBOOK_ENDINGS:
        rows = _worksheet_of_cards(read_workbook(path), named, component)
    else:
        raise GameError(f"`{named.value}` is not a sheet.", named.position, "save it as CSV, TSV, XLSX or ODS")
    headers = [place for place, row in enumerate(rows) if _is_header(row)]
    if not headers:
        cells = [cell for row in rows for cell in row if cell.text.value]
        likeliest = next((cell for cell in cells if NAME_COLUMN in cell.text.value.lower()), next(iter(cells), None))
        position = likeliest.text.position if likeliest else Position(SourceFile(shown_name(path)))
        raise GameError("This sheet has no column headed `name`.", position, "put `name` above the cards' names")
    return rows[headers[0] :]


def _is_header(row: list[SheetCell]) -> bool:
    return any(column_name(cell.text.value) == NAME_COLUMN for cell in row)


def _separator(file: SourceFile) -> str:
    """The one that divides the header into the most cells."""
    widths = dict.fromkeys(",;\t", 0)
    for separator in widths:
        with suppress(GameError):
            widths[separator] = len(next(filter(_is_header, separated_rows(file, separator)), []))
    return max(widths, key=widths.__getitem__)


def _worksheet_of_cards(worksheets: dict[str, Rows], named: Text, component: str) -> Rows:
    decks = {name: rows for name, rows in worksheets.items() if any(map(_is_header, rows))}
    own = [rows for name, rows in decks.items() if column_name(name) == column_name(component)]
    if len(decks) > 1 and not own:
        message = f"`{named.value}` has several worksheets of cards: {', '.join(decks)}."
        raise GameError(message, named.position, f"call the one that you mean `{component}`")
    return next(iter((*own, *decks.values(), *worksheets.values())), [])
