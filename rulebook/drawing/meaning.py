"""What a group in a drawing is to its reader. None of it leaves any ink."""

from dataclasses import dataclass
from enum import Enum

from rulebook.core.records import Record
from rulebook.drawing.geometry import Area, Point


class Named(Record):
    """An anchor, for an arrow to start or end at."""

    name: str
    area: Area


@dataclass(frozen=True, eq=False)
class Tag:
    """A part of the document, such as a heading or a table. The pieces of one that is cut share the same tag."""

    role: str  # P, H, L, LI, Lbl, LBody, Table, TR, TH, TD, Div or Figure
    alt: str = ""
    rank: int = 0  # of a heading: 0 is the highest. Writers work out its level, so that none is skipped
    is_numbered: bool = False  # of a list


class Reading(Enum):
    CONTENT = "read out as part of the nearest tag"
    DECORATION = "skipped, with any tags and links inside it"


class Hyperlink(Record):
    """Content that leads somewhere."""

    target: str  # a web address, or # and the name of a destination
    text: str
    area: Area


class Destination(Record):
    name: str
    point: Point


class Folio(Record):
    """A page, on a sheet that may hold several. Pages are read in the order of their numbers."""

    number: int


Meaning = Named | Tag | Reading | Hyperlink | Destination | Folio
