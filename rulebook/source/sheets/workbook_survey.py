"""What the reader of workbooks does not tell: failed formulas, formats, merged cells in ODS, and a sheet's extent.

It gives a failed formula as an empty cell, which would pass for 0, and it fills the whole extent before it is asked.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from rulebook.source.sheets.number_formats import BUILT_IN_FORMATS, formatted, is_a_signed_number

Spot = tuple[int, int]  # a row and a column, from 0


@dataclass
class WorksheetSurvey:
    results: dict[Spot, str] = field(default_factory=dict)  # of failed formulas; empty for one never worked out
    merged: dict[Spot, int] = field(default_factory=dict)  # how many rows each cell spans
    shown: list[tuple[range, range, str]] = field(default_factory=list)  # rows and columns whose format says more
    lowest: Spot = (0, 0)
    rightmost: Spot = (0, 0)

    def reach(self, spot: Spot) -> None:
        self.lowest = max(self.lowest, spot)
        self.rightmost = max(self.rightmost, spot, key=lambda spot: spot[1])


def surveys(archive: ZipFile) -> dict[str, WorksheetSurvey]:
    return dict(_of_ods(archive) if "content.xml" in archive.namelist() else _of_xlsx(archive))


def _attributes(element: Element) -> dict[str, str]:
    """Without their namespaces. Of two with one name, the later is an extension that says more."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _of_xlsx(archive: ZipFile) -> Iterator[tuple[str, WorksheetSurvey]]:
    files = {link.get("Id"): link.get("Target", "") for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))}
    formats = _formats_by_style(archive)
    for sheet in map(_attributes, fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")):
        file, survey, row = files[sheet["id"]], WorksheetSurvey(), -1
        root = fromstring(archive.read(file[1:] if file.startswith("/") else f"xl/{file}"))
        for line in root.iterfind("{*}sheetData/{*}row"):
            row, column = int(line.get("r", row + 2)) - 1, -1
            for cell in line:
                column = _spot(cell.get("r", ""))[1] if cell.get("r") else column + 1
                result, kind = cell.findtext("{*}v") or "", cell.get("t")
                if kind == "e" or (cell.find("{*}f") is not None and not result and kind != "str"):
                    survey.results[row, column] = result
                elif result and kind in (None, "n") and (code := formats.get(cell.get("s", "0"))):
                    survey.shown.append(
                        (range(row, row + 1), range(column, column + 1), formatted(float(result), code))
                    )
                if len(cell):
                    survey.reach((row, column))
        for cells in root.iterfind("{*}mergeCells/{*}mergeCell"):
            first, *last = map(_spot, cells.get("ref", "").split(":"))
            survey.merged[first] = max([first, *last])[0] - first[0] + 1
        yield sheet["name"], survey


def _formats_by_style(archive: ZipFile) -> dict[str, str]:
    """Only those that add a sign."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    root = fromstring(archive.read("xl/styles.xml"))
    own = {each.get("numFmtId", ""): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/{*}numFmt")}
    codes = ((BUILT_IN_FORMATS | own).get(style.get("numFmtId", ""), "") for style in root.iterfind("{*}cellXfs/{*}xf"))
    return {str(style): code for style, code in enumerate(codes) if formatted(1, code)}


def _spot(name: str) -> Spot:
    letters, column = re.sub("[^A-Z]", "", name.upper()), 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(name[len(letters) :]) - 1, column - 1


def _of_ods(archive: ZipFile) -> Iterator[tuple[str, WorksheetSurvey]]:
    for table in fromstring(archive.read("content.xml")).iterfind("{*}body/{*}spreadsheet/{*}table"):
        survey, row = WorksheetSurvey(), 0
        for line in table.iterfind(".//{*}table-row"):
            rows, column = int(_attributes(line).get("number-rows-repeated", 1)), 0
            for cell in line:
                facts, shown = _attributes(cell), cell.findtext("{*}p") or ""
                columns = int(facts.get("number-columns-repeated", 1))
                is_blank = "value-type" not in facts and cell.find("{*}p") is None
                if facts.get("value-type") == "error" or ("formula" in facts and is_blank):
                    survey.results[row, column] = shown
                elif "value" in facts and (is_a_signed_number(shown) or shown in ("TRUE", "FALSE")):
                    survey.shown.append((range(row, row + rows), range(column, column + columns), shown))
                if "number-rows-spanned" in facts:
                    survey.merged[row, column] = int(facts["number-rows-spanned"])
                if "formula" in facts or not is_blank:
                    survey.reach((row + rows - 1, column + columns - 1))
                column += columns
            row += rows
        yield _attributes(table).get("name", ""), survey
