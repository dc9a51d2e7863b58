"""Leaves out a contents, glossary or index that would have nothing in it."""

from rulebook.core.problems import Problem, Problems
from rulebook.document.blocks import Block, Blocks, Definitions, Document, Spot
from rulebook.document.lookup.rewriting import Rewriter, main_text, title_of
from rulebook.document.lookup_blocks import WantedList

_TO_DEFINE = "define a term: write it on a line, and `: its meaning` on the next"
_HINTS = {
    "contents": "add headings, such as `## Setup`",
    "glossary": _TO_DEFINE,
    "index": f"mark a word as [[word]], or {_TO_DEFINE}",
}


class WithoutEmptyLists(Rewriter):
    def __init__(self, book: Document, problems: Problems) -> None:
        has_terms = any(isinstance(item, Definitions) for item, _ in book.contents)
        self._problems = problems
        self._has_entries = {
            "contents": any(map(title_of, main_text(book.blocks))),
            "glossary": has_terms,
            "index": has_terms or any(isinstance(item, Spot) and item.entry for item, _ in book.contents),
        }

    def blocks(self, blocks: Blocks) -> Blocks:
        return super().blocks(tuple(filter(self._is_kept, blocks)))

    def _is_kept(self, block: Block) -> bool:
        if not isinstance(block, WantedList) or self._has_entries[block.kind]:
            return True
        message = f"There is nothing to put in the {block.kind}, so it is not printed."
        self._problems.add(Problem(message, block.position, _HINTS[block.kind], "note"))
        return False
