"""A whole file to print, as plain data."""

from rulebook.core.records import Record
from rulebook.drawing.nodes import Drawing


class Bookmark(Record):
    title: str
    destination: str
    level: int  # 0 is a chapter's


class Printout(Record):
    title: str
    language: str
    sides: tuple[Drawing, ...]  # of paper, in the order of printing. All have one size
    bookmarks: tuple[Bookmark, ...] = ()
    is_tagged: bool = False  # all of its ink is content or decoration
    is_for_press: bool = False
    trim: float = 0  # what is cut off each edge
    bleed: float = 0  # how much of that has ink
    is_true_size: bool = False  # it is folded or cut up, so a printer must not scale it
    is_folded: bool = False
