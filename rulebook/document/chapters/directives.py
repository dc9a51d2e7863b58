"""Reads a chapter: Markdown, with `::` lines that insert things and `:::` lines that wrap things."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems, spelling_hint
from rulebook.core.records import Record
from rulebook.document.blocks import Block, Blocks, Callout, Columns, PageBreak, Sidebar
from rulebook.document.chapters.markup import BlockReader
from rulebook.document.chapters.outline import DIRECTIVE, outline_of
from rulebook.document.evaluated_text import EvaluatedText
from rulebook.document.rule_blocks import Rules
from rulebook.pieces.cards.card import Card

_CALLOUTS = ("tip", "warning", "note", "box")
_FIGURE_WRAPPERS = ("figure", "setup", "example")
_WRAPPERS = (*_CALLOUTS, *_FIGURE_WRAPPERS, "columns", "brief", "sidebar")
_RULE_LINES = ("rule", "rules", "steps")
_NEXT_COLUMN, _NEW_PAGE = "next-column", "new-page"
_MOST_NESTING = 8
_ARGUMENT = re.compile(r'"([^"]+)"|[^\s,]+')


class Directive(Record):
    """A line such as `:: rule hold`, as it is passed to the function that inserts its blocks."""

    position: Position
    arguments: tuple[Text, ...]
    brief: bool  # whether it is in a quick reference, where a rule prints only its first paragraph and page number

    def names(self, kind: str) -> tuple[Text, ...]:
        if not self.arguments:
            raise GameError(f"This line does not say which {kind}.", self.position, f"add the name of the {kind}")
        return self.arguments


Inserts = Mapping[str, Callable[[Directive], Blocks]]


@dataclass
class _Wrapper:
    """A `:::` section that is still open."""

    name: str
    position: Position
    rest: str = ""  # what follows the name on its line
    columns: list[list[Block]] = field(default_factory=lambda: [[]])
    has_rule: bool = False
    errors_met: int = 0  # before it


class ChapterReader:
    def __init__(
        self,
        evaluated: EvaluatedText,
        inserts: Inserts,
        folder: Path,
        problems: Problems,
        portraits: Iterable[Card] = (),
    ) -> None:
        """Each tip and warning takes the next of the `portraits`."""
        self.portraits = iter(portraits)
        self.evaluated = replace(evaluated, game=replace(evaluated.game, folder=folder), problems=problems)
        self.inserts, self.problems = inserts, problems
        self.open: list[_Wrapper] = []

    def read(self, brief: bool = False) -> Blocks:
        self.open = [_Wrapper("brief" if brief else "", self.evaluated.locate(0))]
        with self.problems.caught():
            outline = outline_of(self.evaluated)
            reader = BlockReader(outline)
            for is_directive, run in groupby(outline.passages, key=lambda passage: passage.kind == "directive"):
                if is_directive:
                    for passage in run:
                        self._run_line(passage.start, passage.mark)
                else:
                    reader.is_in_figure = self.open[-1].name in (*_FIGURE_WRAPPERS, "sidebar")
                    self._add(*reader.read(list(run)), *reader.waiting_spots())
        while len(self.open) > 1:
            wrapper = self.open[-1]
            self.problems.error(f"This `{wrapper.name}` is never closed.", wrapper.position, "end it with a line `:::`")
            with self.problems.caught():
                self._close(wrapper.position)
        return tuple(self.open[0].columns[0])

    def _add(self, *blocks: Block) -> None:
        self.open[-1].columns[-1] += blocks

    def _run_line(self, start: int, meant: str) -> None:
        """`meant` names the directive, if the line is another program's way to write one."""
        line, position = DIRECTIVE.match(self.evaluated.text, start), self.evaluated.locate(start)
        with self.problems.caught():
            if meant == _NEW_PAGE:
                self._add(PageBreak(position))
            elif not line:
                self._add(*self.inserts[meant](Directive(position, (), brief=False)))
            elif line["slot"] and callable(insert := self.evaluated.slot(line["slot"])):
                self._add(*insert())
            else:
                self._run_directive(line)

    def _run_directive(self, line: re.Match[str]) -> None:
        name = line["name"]
        if self.evaluated.is_manuscript and (classed := re.fullmatch(r"\{\.(\w+)\}", name)):  # pandoc's way
            name = classed[1]
        position = self.evaluated.locate(line.start("name") if name else line.end() - 1)
        if not name:
            self._close(position)
        elif name == _NEXT_COLUMN:
            if self.open[-1].name != "columns":
                hint = "put it between `::: columns` and its `:::`, and close any box before it"
                raise GameError(f"`{_NEXT_COLUMN}` is not directly inside `columns`.", position, hint)
            self.open[-1].columns.append([])
        elif name == _NEW_PAGE:
            self._add(PageBreak(position))
        elif name in self.inserts and not self._opens_example(line):
            words = _ARGUMENT.finditer(line["rest"])
            arguments = tuple(
                Text(self.evaluated.plain(word[1] or word[0]), self.evaluated.locate(line.start("rest") + word.start()))
                for word in words
            )
            brief = any(wrapper.name == "brief" for wrapper in self.open)
            for wrapper in self.open:
                wrapper.has_rule |= name in _RULE_LINES
            blocks, column = self.inserts[name](Directive(position, arguments, brief)), self.open[-1].columns[-1]
            match column[-1:], blocks:
                case [Rules(numbered=False) as above], [Rules() as variants] if name == "variants":  # they share a grid
                    column[-1] = replace(above, rules=(*above.rules, *variants.rules))
                case _:
                    self._add(*blocks)
        else:
            if len(self.open) > _MOST_NESTING:
                raise GameError(f"Boxes are nested more than {_MOST_NESTING} deep.", position, "close some with `:::`")
            if name in _WRAPPERS or line[0].lstrip().startswith(":::"):
                self.open.append(_Wrapper(name, position, line["rest"], errors_met=self.problems.errors_met))
            if name not in _WRAPPERS:
                hint = spelling_hint(name, [*self.inserts, *_WRAPPERS, _NEXT_COLUMN, _NEW_PAGE])
                colons = ":::" if line[0].lstrip().startswith(":::") else "::"
                raise GameError(f"`{self.evaluated.plain(name)}` cannot follow `{colons}` here.", position, hint)

    def _opens_example(self, line: re.Match[str]) -> bool:
        """In YAML, three colons before the name of an example insert it, as two do."""
        if line["name"] != "example" or not line[0].lstrip().startswith(":::"):
            return False
        first = next(_ARGUMENT.finditer(line["rest"]), None)
        names_one = first and self.evaluated.plain(first[1] or first[0]) in self.evaluated.game.examples
        return self.evaluated.is_manuscript or not names_one

    def _close(self, position: Position) -> None:
        if len(self.open) == 1:
            raise GameError("This `:::` has nothing to close.", position, "delete it")
        wrapper = self.open.pop()
        columns = tuple(map(tuple, wrapper.columns))
        if wrapper.name in _CALLOUTS:
            title = self.evaluated.as_typed(wrapper.rest)
            portrait = next(self.portraits, None) if wrapper.name in ("tip", "warning") else None
            self._add(Callout(wrapper.position, wrapper.name, title, columns[0], wrapper.has_rule, portrait))
        elif wrapper.name in _FIGURE_WRAPPERS and self.problems.errors_met == wrapper.errors_met:
            from rulebook.document.wrappers.dispatch import wrapped

            self._add(*wrapped(wrapper.name, wrapper.rest, wrapper.position, columns[0], self.evaluated))
        elif wrapper.name == "sidebar":
            self._add(Sidebar(wrapper.position, self.evaluated.as_typed(wrapper.rest), columns[0]))
        elif wrapper.name == "columns":
            self._add(Columns(wrapper.position, self._weights(wrapper), columns))
        else:
            self._add(*columns[0])

    def _weights(self, wrapper: _Wrapper) -> tuple[int, ...]:
        words, count = self.evaluated.plain(wrapper.rest).split(), len(wrapper.columns)
        if not words:
            return (1,) * max(count, 2)
        if len(words) != count or count == 1 or not all(re.fullmatch("[1-9][0-9]?", word) for word in words):
            hint = f"give one number for each column, as in `::: columns 3 2`, with `:: {_NEXT_COLUMN}` between them"
            raise GameError("These are not the widths of the columns.", wrapper.position, hint)
        return tuple(map(int, words))
