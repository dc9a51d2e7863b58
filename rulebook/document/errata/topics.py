"""A version of a game, and the things in it that a player would compare."""

from collections.abc import Hashable, Mapping
from fractions import Fraction

from rulebook.core.positions import Located
from rulebook.core.records import Record
from rulebook.document.assembly import Documents
from rulebook.document.blocks import Inlines, Span
from rulebook.document.context import Context
from rulebook.document.errata.marking import Gist, Lines, Pointer
from rulebook.pieces.piece import Piece

TEXT = ""  # the subject of a topic's own text


class Printing(Record):
    context: Context
    documents: Documents
    pages: Mapping[str, int]  # of each anchor; empty if the book cannot be laid out as it stands
    odds: Mapping[str, Fraction] = {}  # the answers that are to be compared


class Topic(Located):
    """A rule, a section of the book, a card, a component or a variant."""

    name: str  # in the game's files
    title: Inlines
    parts: dict[str, Lines]  # by subject
    signs: tuple[Hashable, ...]  # by which it is known in another version, the surest first
    words: Gist = ()  # by which it is known if they all fail
    number: str = ""
    page: int = 0
    within: Inlines = ()  # the title of its chapter or deck
    has_own_title: bool = False  # any other follows from its name, and changes with that
    code_parts: frozenset[str] = frozenset()
    pictured_parts: frozenset[str] = frozenset()  # which its `piece` shows
    piece: Piece | None = None


Pair = tuple[Topic | None, Topic | None]  # old and new


def plain_lines(text: object) -> Lines:
    return ((Span(str(text)),),) if text != "" else ()


def code_lines(code: str) -> Lines:
    """Indentation is kept, and compared."""
    lines = []
    for line in code.splitlines():
        depth = len(line) - len(line.lstrip())
        lines.append((*([Pointer("\u00a0" * depth, meaning=f"indent {depth}")] if depth else []), Span(line.lstrip())))
    return tuple(lines)
