"""Rewrites Markdown as people type it into what Python-Markdown expects."""

import re
from collections.abc import Callable
from itertools import groupby

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.evaluated_text import PADDING, SLOT, STAR, UNDERSCORE

_WORDLIKE = f"\\w{SLOT}{PADDING}"
_TIMES = re.compile(rf"(?<=[{_WORDLIKE})])\*(?=[{_WORDLIKE}(])|(?<=\d)\*\*(?=\d)")
_BLANK_TO_FILL_IN = re.compile(r"(?<![^\W_])_{3,}(?![^\W_])")
_ITEM = re.compile(r"(?P<indent> *)(?:[-*+•]|(?P<number>\d{1,6})[.)]) +(?P<rest>\S.*)")
_DIVIDER = re.compile(r" *([-*])( *\1){2,} *")
_HEADING = re.compile(r" *#{1,6} ")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_MOST_MARKS = 1000  # in a paragraph: Python-Markdown takes quadratic time over unmatched brackets and stars


def hide_literal_marks(text: str, position: Position) -> str:
    """Swaps the stars in `2*3*4`, and blanks such as `____`, for private characters that are not read as emphasis."""
    text = _TIMES.sub(lambda stars: STAR * len(stars[0]), text)
    text = _BLANK_TO_FILL_IN.sub(lambda blank: UNDERSCORE * len(blank[0]), text)
    for paragraph in re.split(r"\n\s*\n|\n(?=\s*(?:[-|]|\d+\.))", text):
        if sum(map(paragraph.count, "[(*_`<")) > _MOST_MARKS:
            message = f"One paragraph has more than {_MOST_MARKS:,} brackets, stars and underscores."
            raise GameError(message, position, "split it up")
    return text


def repair_blocks(text: str, locate: Callable[[int], Position]) -> str:
    """Corrects the spacing of tables and lists. `locate` gives the position of a line of the text, counted from 0."""
    lines = text.expandtabs(4).split("\n")
    return "\n".join(_nest_lists(_separate_tables(lines, locate)))


def _separate_tables(lines: list[str], locate: Callable[[int], Position]) -> list[str]:
    """Puts a blank line before and after each table, and refuses a row that has too many cells."""
    result: list[str] = []
    columns = 0
    for number, line in enumerate(lines):
        if columns and "|" not in line:
            columns = 0
            result.append("")
        if not columns and "|" in line and _TABLE_RULE.fullmatch("".join(lines[number + 1 : number + 2])):
            columns = _count_cells(line)
            result.append("")
        elif columns and (cells := _count_cells(line)) != columns and (cells > columns or _TABLE_RULE.fullmatch(line)):
            raise uneven_row_error(cells, columns, locate(number))
        result.append(line)
    return result


def uneven_row_error(cells: int, columns: int, position: Position) -> GameError:
    message = f"This line of the table has {cells} cells, but its header has {columns}."
    return GameError(message, position, "make them agree; to print a bar, write \\|")


def _count_cells(line: str) -> int:
    cells = _CELL_BORDER.split(re.sub("`[^`]*`", "code", line.strip()))
    outer_bars = [cells[0], cells[-1]].count("")
    return len(cells) - outer_bars


def _nest_lists(lines: list[str]) -> list[str]:
    """Gives each item a blank line before it, and four spaces for each level, however it was indented."""
    result: list[str] = []
    levels: list[int] = []
    for quoted, group in groupby(lines, key=lambda line: line.startswith(">")):
        if quoted:
            result += ["", *(f"> {line}" for line in _nest_lists([line[1:].removeprefix(" ") for line in group]))]
            levels = []
            continue
        for line in group:
            previous = result[-1].strip() if result else ""
            item = None if _DIVIDER.fullmatch(line) else _ITEM.fullmatch(line)
            indent = len(line) - len(line.lstrip())
            # A sentence may happen to wrap before "12. ", so only a 1 starts a list in the middle of a paragraph.
            if item and (levels or item["number"] in (None, "1") or previous[-1:] in ":" or _HEADING.match(previous)):
                levels = [level for level in levels if level < indent - 1] + [indent]
                marker = f"{item['number']}." if item["number"] else "-"
                result += ["", f"{'    ' * (len(levels) - 1)}{marker} {item['rest']}"]
            elif line.strip():
                if not previous or _HEADING.match(line):
                    levels = [level for level in levels if level < indent]
                    result.append("")
                result.append("    " * len(levels) + line.lstrip())
            else:
                result.append("")
    return result
