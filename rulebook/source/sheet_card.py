"""One row of a deck's spreadsheet."""

from rulebook.core.positions import Text
from rulebook.core.records import Record

CellValue = str | int | bool


class SheetCard(Record):
    values: dict[str, CellValue]  # for logic: every column, by its name
    cells: dict[str, Text]  # for print: those that are not empty

    @property
    def name(self) -> CellValue:
        """In the rules, a card is its name."""
        return self.values["name"]

    @property
    def count(self) -> int:
        return int(self.values["count"])
