"""One row of a deck's spreadsheet."""

import re

from rulebook.core.positions import Text
from rulebook.core.records import Record

CellValue = str | int | bool
SETTING_IN_CELL = re.compile(r"\{\{\s*(\w+)\s*\}\}")
A_SHEET = "a sheet"  # among the declarations that could not be read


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
