"""A sheet's cell keeps its emphasis and icons where prose quotes it, as in `{{ card.text }}`."""

import re
from collections.abc import Callable, Iterator

from rulebook.core.positions import Text
from rulebook.document.blocks import Inline, Inlines, Span
from rulebook.document.evaluated_text import EvaluatedText
from rulebook.language.compiler import Compiler
from rulebook.language.text import Template
from rulebook.locale.printed_names import printed_cell, printed_value
from rulebook.source.game import Game

_MARKUP = re.compile("[*_:'\"\\\\\n]")


class QuotedCells:
    def __init__(self, game: Game, compiler: Compiler, read: Callable[[Text], Inlines]) -> None:
        self._compiler, self._read = compiler, read
        self._cells: dict[str, dict[str, Text]] = {}  # by how a column is read, and then by the value
        for card in (card for component in game.components.values() for card in component.sheet):
            for column in card.cells.keys() - {"name", "art"}:
                value = compiler.names.columns[column][card.name]
                if isinstance(value, str):
                    shown, cell = printed_value(value), printed_cell(card.cells[column])
                    if _MARKUP.search(shown) or (cell is not card.cells[column] and "{{" in cell.value):
                        self._cells.setdefault(f".{column}", {})[shown] = cell

    def restore(self, template: Template, evaluated: EvaluatedText) -> None:
        for place, hole in enumerate(template.holes if self._cells else ()):
            columns = sorted(self._compiler.reads_through_terms(hole.code) & self._cells.keys())
            cells = {value: cell for column in columns for value, cell in self._cells[column].items()}
            if cells and isinstance(slot := evaluated.slots[place], tuple):
                evaluated.slots[place] = tuple(part for inline in slot for part in self._parts(inline, cells))

    def _parts(self, inline: Inline, cells: dict[str, Text]) -> Iterator[Inline]:
        if not isinstance(inline, Span):
            yield inline
            return
        longest_first = "|".join(map(re.escape, sorted(cells, key=len, reverse=True)))
        for place, part in enumerate(re.split(f"({longest_first})", inline.text)):
            yield from self._read(cells[part]) if place % 2 else [Span(part)] if part else []
