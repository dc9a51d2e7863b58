"""Ways to go through a book's blocks and give back changed ones."""

from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec.structs import astuple

from rulebook.core.positions import Located, Position
from rulebook.document.blocks import Block, Blocks, Columns, Heading, Inline, Inlines, Opening
from rulebook.document.cover_blocks import Fact
from rulebook.drawing.artwork import Art

_Holder = TypeVar("_Holder", bound=Located | Fact)


class Rewriter:
    """Visits every block and line of text in the order of reading. As it stands, it changes nothing."""

    def blocks(self, blocks: Blocks) -> Blocks:
        return tuple(map(self.block, blocks))

    def block(self, block: Block) -> Block:
        return self.inside(block, block.position)

    def line(self, text: Inlines, position: Position) -> Inlines:
        return text

    def inside(self, holder: _Holder, position: Position) -> _Holder:
        return type(holder)(*[self._field(value, position) for value in astuple(holder)])

    def _field(self, value: Any, position: Position) -> Any:
        if isinstance(value, tuple) and value:
            if isinstance(value[0], Block):
                return self.blocks(value)
            if isinstance(value[0], Inline):
                return self.line(value, position)
            return tuple([self._field(part, position) for part in value])
        if isinstance(value, Located) and not isinstance(value, Art):
            return self.inside(value, value.position)
        return self.inside(value, position) if isinstance(value, Fact) else value


def main_text(blocks: Blocks) -> Iterator[Block]:
    """The blocks that are in no aside, list or figure."""
    for block in blocks:
        if isinstance(block, Columns):
            yield from (inner for column in block.columns for inner in main_text(column))
        else:
            yield block


def with_main_text(blocks: Blocks, changed: Iterator[Block]) -> Blocks:
    """Puts a changed block in the place of each that `main_text` gave."""
    return tuple(
        Columns(block.position, block.weights, tuple(with_main_text(column, changed) for column in block.columns))
        if isinstance(block, Columns)
        else next(changed)
        for block in blocks
    )


def title_of(block: Block) -> Inlines:
    """Empty unless it is a heading, or starts a chapter that has one."""
    return block.title if isinstance(block, Opening) else block.text if isinstance(block, Heading) else ()


def level_of(block: Block) -> int:
    return block.level if isinstance(block, Heading) else 0
