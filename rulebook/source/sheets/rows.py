"""The rows of a sheet, as cards."""

from pathlib import Path

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems
from rulebook.source.files import file_inside
from rulebook.source.sheet_card import CellValue, SheetCard
from rulebook.source.sheets.cell_values import as_printed, check_cell, value_of
from rulebook.source.sheets.cells import Rows, SheetCell, entries, filled
from rulebook.source.sheets.doubts import doubts
from rulebook.source.sheets.header import NAME_COLUMN, column_name, headed_rows

_MOST_CARDS = 10_000
_TOTALS = ("", "grand_total", "sum", "summe", "total", "totals")

Columns = dict[str, int]


def read_deck(
    name: Text, folder: Path, component: str, problems: Problems, language: str = "en"
) -> tuple[SheetCard, ...]:
    """A faulty row is reported and left out."""
    path = folder / file_inside(folder, name, "A sheet", "cards.csv").relative_to(folder.resolve())
    header, *below = headed_rows(path, name, component, language, problems)
    columns = _columns(header)
    rows = [row for row in below if entries(row) not in ({}, entries(header))]  # a long sheet may repeat its header
    rows = rows[:-1] if _ends_in_a_total(rows, columns) else rows
    for note in doubts(header, rows, columns):
        problems.add(note)
    blanks = {column: _blank_of(column, rows, place) for column, place in columns.items()}
    cards: dict[CellValue, SheetCard] = {}
    for row in rows:
        with problems.caught():
            _add(_card(row, len(header), columns, blanks), row[0].row, cards)
    total = sum(card.count for card in cards.values())
    if total > _MOST_CARDS or not (total or (rows and not cards)):
        message = f"This sheet has {total:,} cards, but a deck has from 1 to {_MOST_CARDS:,}."
        raise GameError(
            message, header[0].text.position, "give each card a row under this header, and check the counts"
        )
    return tuple(cards.values())


def _columns(header: list[SheetCell]) -> Columns:
    found: Columns = {}
    for cell in header:
        if (name := column_name(cell.text.value)) in found:
            raise cell.fault(f"a second column is headed `{name}`.", "rename one")
        if name:
            found[name] = cell.column
    return found


def _ends_in_a_total(rows: Rows, columns: Columns) -> bool:
    """Whether the last row only adds the counts up."""
    if len(rows) < 2 or "count" not in columns:
        return False
    *counts, last = (value_of("count", entries(row).get(columns["count"], "1")) for row in rows)
    is_sum = all(type(count) is int for count in counts) and last == sum(map(int, counts))
    return is_sum and column_name(entries(rows[-1]).get(columns[NAME_COLUMN], "")) in _TOTALS


def _blank_of(column: str, rows: Rows, place: int) -> CellValue:
    """An empty cell is 0 among numbers, and false among truths. A setting is taken for a number."""
    texts = (cell.text.value for cell in filled(rows, place))
    kinds = {type(value_of(column, "0" if text[:2] + text[-2:] == "{{}}" else text)) for text in texts}
    return 0 if kinds == {int} else False if kinds == {bool} else ""


def _card(row: list[SheetCell], width: int, columns: Columns, blanks: dict[str, CellValue]) -> SheetCard:
    if extra := next((cell for cell in row[width:] if cell.text.value), None):
        raise extra.fault("this row has more cells than the header.", "put quotes around a cell with a comma in it")
    cells = {name: row[place] for name, place in columns.items() if place < len(row) and row[place].text.value}
    if NAME_COLUMN not in cells:
        where = replace(row[0], column=columns[NAME_COLUMN])
        raise where.fault("this card has no name.", "name it; or delete the row, if it is a total or a remark")
    if cells[NAME_COLUMN].text.value.lower() == NAME_COLUMN:
        raise cells[NAME_COLUMN].fault(
            "this is a second header, unlike the first.", "give each deck a sheet of its own"
        )
    for name, cell in cells.items():
        check_cell(name, cell)
    values = blanks | {name: value_of(name, cell.text.value) for name, cell in cells.items()}
    count = values["count"] if "count" in cells else 1
    if type(count) is not int or count < 0:
        raise cells["count"].fault(f"`{cells['count'].text.value}` is not a count.", "write a whole number, 0 or more")
    return SheetCard(values | {"count": count}, {name: as_printed(name, cell.text) for name, cell in cells.items()})


def _add(card: SheetCard, row: int, cards: dict[CellValue, SheetCard]) -> None:
    """Some sheets have a row for each copy."""
    earlier = cards.setdefault(card.name, card)
    if earlier is card:
        return
    if differing := [name for name, value in card.values.items() if name != "count" and value != earlier.values[name]]:
        message = f"Row {row}: another card is called `{card.name}`, and has a different `{differing[0]}`."
        hint = f"it is on line {earlier.cells[NAME_COLUMN].position.line}; give each its own name"
        raise GameError(message, card.cells[NAME_COLUMN].position, hint)
    cards[card.name] = replace(earlier, values=earlier.values | {"count": earlier.count + card.count})
