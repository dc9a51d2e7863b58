"""A cell of a sheet, with its place."""

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problem
from rulebook.core.records import Record

NO_RESULT = "#UNSAVED!"  # the text of a formula that was never worked out


def place_of(row: int, column: int) -> str:
    """
    >>> place_of(3, 27)
    'Row 3, column AB'
    """
    letters, rest = "", column + 1
    while rest:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"Row {row}, column {letters}"


class SheetCell(Record):
    text: Text
    row: int  # from 1, as a spreadsheet counts
    column: int  # from 0
    is_date: bool = False

    def fault(self, complaint: str, hint: str) -> GameError:
        return GameError(f"{place_of(self.row, self.column)}: {complaint}", self.text.position, hint)

    def note(self, remark: str, hint: str) -> Problem:
        return Problem(f"{place_of(self.row, self.column)}: {remark}", self.text.position, hint, "note")


Rows = list[list[SheetCell]]


def filled(rows: Rows, column: int) -> list[SheetCell]:
    return [row[column] for row in rows if column < len(row) and row[column].text.value]


def entries(row: list[SheetCell]) -> dict[int, str]:
    """What its cells say, by column and in lower case."""
    return {cell.column: cell.text.value.lower() for cell in row if cell.text.value}
