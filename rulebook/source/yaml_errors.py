"""Puts the YAML parser's complaints into a designer's words."""

import re

import yaml

from rulebook.core.positions import Position, SourceFile
from rulebook.core.problems import GameError

MOST_DEPTH = 50
QUOTE_BRACES = "put quotes around text that starts with {{"
_FALSE_SPACE = re.compile(r" *(?:-|(?:- )?[\w.-]+:)?[\u00a0\u202f\u3000]")
_OPENS_BLOCK = re.compile(r"([ -]*)[^:]+: +\| *")
_VALUE = re.compile(r"\s*(?:- +)*(?:[^\s\"'{\[#][^:#]*: +)?(?P<value>.*)")


def too_deep(position: Position) -> GameError:
    return GameError(f"The YAML is nested more than {MOST_DEPTH} deep.", position, "flatten it")


def explain(error: yaml.MarkedYAMLError, file: SourceFile) -> GameError:
    here = _position(error.problem_mark, file)
    began = _position(error.context_mark, file) if error.context_mark else here
    complaint = f"{error.context or ''} {error.problem or ''}"
    line = here.source_line
    if "depth" in complaint:  # the C parser looks ahead, and so can meet a limit of its own first
        return too_deep(began)
    for number in (began.line, here.line - 1, here.line):
        if number and (space := _FALSE_SPACE.match(file.lines[number - 1])):
            position = Position(file, number, space.end())
            return GameError("This is a no-break space, not an ordinary one.", position, "type the space again")
    if line.startswith("```"):
        return GameError("This line is Markdown's code fence, not YAML.", here, "delete it, and its partner")
    if "\t" in line[: here.column] and not line[: here.column - 1].strip(" \t-"):
        tab = Position(file, here.line, line.index("\t") + 1)
        return GameError("This line is indented with a tab.", tab, "YAML needs spaces; replace the tabs")
    if stepped_back := _less_indented_than_first_line(began) or _less_indented_than_first_line(here):
        return stepped_back
    if "quoted scalar" in complaint and "escape" not in complaint and "hex" not in complaint:
        return GameError("This quote is never closed.", began, "end the text with the same kind of quote")
    if "escape" in complaint or "hex" in complaint:
        return GameError("A backslash has a meaning inside double quotes.", here, "use single quotes, or write \\\\")
    if "could not find expected ':'" in complaint:
        return GameError("This line has no `key: `.", began, "put a space after the colon, or indent the line further")
    if "mapping values are not allowed" in complaint:
        if line[: here.column - 1].count(": ") == 0:
            hint = "line it up with the keys above it; or, if it is text, put quotes around the whole text"
            return GameError("This key is indented further than the line before allows.", here, hint)
        return GameError("Text with a colon in it is read as another key.", here, "put quotes around the whole text")
    return _explain_value(complaint, here, began)


def _less_indented_than_first_line(here: Position) -> GameError | None:
    """Under a `|`, as in a typed position with its column letters on top."""

    def indent(line: str) -> int:
        return len(line) - len(line.lstrip(" "))

    depth, above = indent(here.source_line), [line for line in here.file.lines[: max(here.line - 1, 0)] if line.strip()]
    outer = next((line for line in reversed(above) if indent(line) <= depth), "")
    if not (key := _OPENS_BLOCK.fullmatch(outer)) or outer is above[-1] or not 0 < depth - len(key[1]) <= 9:
        return None
    hint = f"line them up, or write `|{min(depth - len(key[1]), 2)}` in place of the `|`"
    return GameError("This line starts further left than the first line under the `|`.", here, hint)


def _explain_value(complaint: str, here: Position, began: Position) -> GameError:
    match = _VALUE.match(here.source_line)
    assert match
    value, start = match["value"], Position(here.file, here.line, match.start("value") + 1)
    if value.startswith("{{"):
        return GameError("YAML reads a {{ at the start of a value as its own syntax.", start, QUOTE_BRACES)
    if "flow" in complaint:
        closer = "]" if "sequence" in complaint else "}"
        if here.line == began.line or "flow node" in complaint:
            hint = "inside { } and [ ], put quotes around a value that holds any of , : [ ] { }"
            return GameError("YAML cannot read the value at this point.", here, hint)
        return GameError("This bracket is never closed.", began, f"add the missing {closer}")
    if value[:1] and value[0] in "*&!|>%@`[{" and here.column >= start.column:
        hint = f"put quotes around text that starts with {value[0]}"
        return GameError(f"YAML reads a {value[0]} at the start of a value as its own syntax.", start, hint)
    if value[:1] in ("'", '"') and here.column > start.column:
        hint = "put the whole text inside one pair of quotes, of a kind that it does not use itself"
        return GameError("The text goes on after its closing quote.", here, hint)
    return GameError("This line does not fit with those above it.", here, "check its indentation and its leading `- `")


def _position(mark: yaml.Mark | None, file: SourceFile) -> Position:
    if mark is None:
        return Position(file)
    return Position(file, min(mark.line + 1, len(file.lines)), mark.column + 1)
