"""Divides the lines of a Markdown table into cells."""

from markdown import Markdown
from markdown.extensions.tables import TableProcessor

from rulebook.core.memory import remembered
from rulebook.core.problems import GameError
from rulebook.document.chapters.passages import TypedBlock, TypedLine
from rulebook.document.evaluated_text import EvaluatedText

_BAR_HINT = "make them agree; to print a bar, write \\|"


@remembered
def _splitter() -> TableProcessor:
    """Only its way of splitting a row is used, since it drops a cell too many in silence."""
    splitter = TableProcessor(Markdown().parser, {})
    splitter.border = True  # any row may have outer bars
    return splitter


def _cells(line: TypedLine) -> list[str]:
    return [cell.strip(" ") for cell in _splitter()._split_row(line.text.strip())]  # type: ignore[attr-defined]


def as_grid(table: TypedBlock, evaluated: EvaluatedText) -> TypedBlock:
    """A manuscript's table is widened to its longest row. In YAML, a row of the wrong length is an error."""
    header, rule, *body = map(_cells, table.lines)
    for line, cells in zip(table.lines[1:], [rule, *body], strict=True):
        if any(cells[len(header) :]) or (cells is rule and len(rule) != len(header)):
            message = f"This line of the table has {len(cells)} cells, but its header has {len(header)}."
            if not evaluated.is_manuscript:
                raise GameError(message, evaluated.locate(line.start), _BAR_HINT)
            evaluated.note(message, line.start, _BAR_HINT)
        else:
            del cells[len(header) :]
    aligns = [("center" if cell[0] == ":" else "right") if cell.endswith(":") else "" for cell in rule]

    def row(line: TypedLine, cells: list[str]) -> TypedBlock:
        made = [
            TypedBlock("cell", line.start, align, lines=[TypedLine(line.start, cell.replace("\\|", "|"))])
            for cell, align in zip(cells, aligns + [""] * len(cells), strict=False)
        ]
        return TypedBlock("row", line.start, children=made)

    return TypedBlock("grid", table.start, children=[row(table.lines[0], header), *map(row, table.lines[2:], body)])
