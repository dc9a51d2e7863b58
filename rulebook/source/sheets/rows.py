"""The rows of a sheet, as cards."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problem, Problems
from rulebook.source.files import file_inside
from rulebook.source.sheet_card import CellValue, SheetCard
from rulebook.source.sheets.cells import Rows, SheetCell
from rulebook.source.sheets.header import NAME_COLUMN, column_name, headed_rows

_MOST_CARDS = 10_000
_WHOLE = re.compile(r"([-+−]?(?:0|[1-9][0-9]{0,17}))(?:[.,]0{1,2}|\.0{4,})?")  # 1.000 may be a thousand
_TRUTHS = {"true": True, "false": False}
_ALWAYS_TEXT = ("text", "art")
_MORE_THAN_A_NAME = re.compile(r"\{\{(?!\s*\w+\s*\}\})")


def read_deck(name: Text, folder: Path, component: str, problems: Problems) -> tuple[SheetCard, ...]:
    """A faulty row is reported and left out."""
    path = folder / file_inside(folder, name).relative_to(folder.resolve())
    header, *below = headed_rows(path, name, component)
    columns = _columns(header)
    rows = [row for row in below if any(cell.text.value for cell in row)]
    _note_cells_with_no_header(rows, header, problems)
    blanks = {column: _blank_of(column, rows, place) for column, place in columns.items()}
    cards: dict[CellValue, SheetCard] = {}
    for row in rows:
        with problems.caught():
            _add(_card(row, len(header), columns, blanks), row[0].row, cards)
    total = sum(card.count for card in cards.values())
    if not rows or total > _MOST_CARDS:
        message = f"This sheet has {total:,} cards, but a deck has from 1 to {_MOST_CARDS:,}."
        raise GameError(message, header[0].text.position, "give each card a row under this header")
    return tuple(cards.values())


def _columns(header: list[SheetCell]) -> dict[str, int]:
    found: dict[str, int] = {}
    for cell in header:
        if (name := column_name(cell.text.value)) in found:
            raise cell.fault(f"a second column is headed `{name}`.", "rename one")
        if name:
            found[name] = cell.column
    return found


def _note_cells_with_no_header(rows: Rows, header: list[SheetCell], problems: Problems) -> None:
    for place in (cell.column for cell in header if not column_name(cell.text.value)):
        if cell := next(_filled(rows, place), None):
            message = f"{cell.place}: this column has no word at its head, so it is not read."
            problems.add(Problem(message, cell.text.position, "give it one", "note"))


def _filled(rows: Rows, place: int) -> Iterator[SheetCell]:
    return (row[place] for row in rows if place < len(row) and row[place].text.value)


def _blank_of(column: str, rows: Rows, place: int) -> CellValue:
    """An empty cell is 0 among numbers, and false among truths."""
    kinds = {type(_value(column, cell.text.value)) for cell in _filled(rows, place)}
    return 0 if kinds == {int} else False if kinds == {bool} else ""


def _value(column: str, text: str) -> CellValue:
    if column in _ALWAYS_TEXT:
        return text
    whole = _WHOLE.fullmatch(text)
    if column == NAME_COLUMN:  # `+2` and `2` are different cards
        return int(whole[1]) if whole and whole[1][0].isdigit() else " ".join(text.split())
    return int(whole[1].replace("−", "-")) if whole else _TRUTHS.get(text.lower(), text)


def _card(row: list[SheetCell], width: int, columns: dict[str, int], blanks: dict[str, CellValue]) -> SheetCard:
    if extra := next((cell for cell in row[width:] if cell.text.value), None):
        raise extra.fault("this row has more cells than the header.", "put quotes around a cell with a comma in it")
    cells = {name: row[place] for name, place in columns.items() if place < len(row) and row[place].text.value}
    if NAME_COLUMN not in cells:
        where = replace(row[0], column=columns[NAME_COLUMN])
        raise where.fault("this card has no name.", "name it; or delete the row, if it is a total or a remark")
    for cell in cells.values():
        if cell.is_date:
            raise cell.fault("the spreadsheet has made a date or time of this.", "format it as text, and type it again")
        if _MORE_THAN_A_NAME.search(cell.text.value):
            raise cell.fault("a cell's {{ }} holds only the name of a setting.", "write it as in {{ target }}")
    values = blanks | {name: _value(name, cell.text.value) for name, cell in cells.items()}
    count = values["count"] if "count" in cells else 1
    if type(count) is not int or count < 0:
        raise cells["count"].fault(f"`{cells['count'].text.value}` is not a count.", "write a whole number, 0 or more")
    shown = {name: _as_printed(cell.text) if name not in _ALWAYS_TEXT else cell.text for name, cell in cells.items()}
    return SheetCard(values | {"count": count}, shown)


def _as_printed(text: Text) -> Text:
    whole = _WHOLE.fullmatch(text.value)
    return Text(whole[1], text.position) if whole else text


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
