"""The blocks of an errata sheet. In their lines, the words between one spot and the next are marked."""

from rulebook.core.records import Record
from rulebook.document.blocks import Block, Inlines
from rulebook.pieces.piece import Piece


class Version(Record):
    """One version's wording of something."""

    label: str  # such as "Was"
    lines: tuple[Inlines, ...]
    is_old: bool = False
    mark_name: str = ""  # for a screen reader, which is told the marked words after each line


class Amendment(Record):
    subject: str  # such as a card's column; empty for the text itself
    versions: tuple[Version, ...]
    is_code: bool = False


class Correction(Block):
    """All that differs in one rule, section, card or component."""

    title: Inlines
    number: str
    status: str  # such as "Changed"
    place: Inlines  # in the book
    amendments: tuple[Amendment, ...]
    piece: Piece | None = None


class MarkedLine(Block):
    """The key to the marks. Its first marked words are struck out, and the rest underlined."""

    text: Inlines
