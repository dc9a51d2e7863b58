"""An XLSX or ODS file to rows of cells."""

import unicodedata
import zlib
from collections.abc import Sequence
from datetime import date, time, timedelta
from itertools import product
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError
from rulebook.source.decoding import shown_name
from rulebook.source.sheets.cells import NO_RESULT, Rows, SheetCell, place_of
from rulebook.source.sheets.workbook_survey import WorksheetSurvey, surveys

_MOST_UNPACKED, _MOST_CELLS = 50_000_000, 2_000_000
# A damaged archive, its XML, or the numbers and names in that.
_DAMAGE = (CalamineError, BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError, LookupError, ValueError)


def read_workbook(path: Path) -> dict[str, Rows]:
    """Each worksheet that is not hidden, by its name. Empty rows are left out."""
    start = Position(SourceFile(shown_name(path)))
    try:
        with ZipFile(path) as archive:
            if sum(item.file_size for item in archive.infolist() if item.filename.endswith(".xml")) > _MOST_UNPACKED:
                raise GameError("This spreadsheet is past the limit of 50 MB.", start, "save the cards alone, as CSV")
            surveyed = surveys(archive)
        for name, survey in surveyed.items():
            _check_extent(name, survey, start)
        with path.open("rb") as stream, CalamineWorkbook.from_filelike(stream) as book:
            shown = (sheet for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
            names = [sheet.name for sheet in shown if sheet.typ == SheetTypeEnum.WorkSheet]
            values = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
            return {name: _worksheet(start.file.name, rows, surveyed[name]) for name, rows in values.items()}
    except _DAMAGE:
        message = "This spreadsheet cannot be read: it is damaged, has a password, or is of another kind."
        raise GameError(message, start, "open it, and save it again as XLSX, ODS or CSV") from None


def _check_extent(name: str, survey: WorksheetSurvey, start: Position) -> None:
    if (survey.lowest[0] + 1) * (survey.rightmost[1] + 1) > _MOST_CELLS:
        row, column = survey.lowest if survey.lowest[0] > survey.rightmost[1] else survey.rightmost
        message = f"{place_of(row + 1, column)} of `{name}` is filled, far from the rest."
        raise GameError(message, start, f"clear it: a worksheet spans at most {_MOST_CELLS:,} cells")


def _worksheet(name: str, values: Sequence[Sequence[object]], survey: WorksheetSurvey) -> Rows:
    """Its rows stand in for the lines of a file, so that a message can show the one that it means."""
    filled = {row: dict(enumerate(line)) for row, line in enumerate(values) if line.count("") < len(line)}
    for (row, column), result in survey.results.items():
        filled.setdefault(row, {})[column] = result or NO_RESULT
    for lines_spanned, columns, shown in survey.shown:
        for row, column in product(lines_spanned, columns):
            filled.setdefault(row, {})[column] = shown
    for (top, column), height in survey.merged.items():
        for row in (row for row in range(top + 1, min(top + height, len(values))) if row in filled and top in filled):
            filled[row][column] = filled[top].get(column, "")
    texts = {row: [_as_shown(cells.get(at, "")) for at in range(max(cells) + 1)] for row, cells in filled.items()}
    lines = (" | ".join(texts.get(row, ())).replace("\n", " ") for row in range(max(texts, default=0) + 1))
    file, rows = SourceFile(name, tuple(line.rstrip(" |") for line in lines)), Rows()
    for row in sorted(texts):
        rows.append([])
        offset = 1
        for column, text in enumerate(texts[row]):
            is_date = isinstance(filled[row].get(column), (date, time, timedelta))
            rows[-1].append(SheetCell(Text(text, Position(file, row + 1, offset)), row + 1, column, is_date))
            offset += len(text) + 3
    return rows


def _as_shown(value: object) -> str:
    if isinstance(value, float):
        value = int(value) if value.is_integer() else f"{value:.15g}"
    text = str(value).upper() if isinstance(value, bool) else str(value)
    return unicodedata.normalize("NFC", "\n".join(text.strip().splitlines()))
