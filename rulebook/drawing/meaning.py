"""What a group in a drawing is to its reader. None of it leaves any ink."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from rulebook.core.records import Record
from rulebook.drawing.geometry import Area, Point

ListNumbering = Literal["None", "Disc", "Decimal", "LowerAlpha", "UpperAlpha", "LowerRoman", "UpperRoman"]


class Named(Record):
    """An anchor, for an arrow to start or end at."""

    name: str
    area: Area


@dataclass(frozen=True, eq=False)
class Tag:
    """A part of the document, such as a heading or a table. The pieces of one that is cut share the same tag.

    The roles are PDF's own:
    P, H, Code, BlockQuote, Figure and Caption; Sect, Div and Index, which only group; Note and Reference;
    L of LI, each with Lbl and LBody; Table of TR, each with TH and TD; TOC of TOCI.
    """

    role: str
    alt: str = ""
    rank: int = 0  # of a heading: 0 is the highest. Writers work out its level, so that none is skipped
    numbering: ListNumbering = "Disc"  # of a list


class Reading(Enum):
    CONTENT = "read out as part of the nearest tag"
    DECORATION = "skipped, with any tags and links inside it"
    HEADER = "skipped likewise: a running head"
    FOOTER = "skipped likewise: a running foot, or a page's number"


class Spoken(Record):
    """An icon in some content, which is read out as these words. It also holds them as hidden glyphs, to be found."""

    text: str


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


Meaning = Named | Tag | Reading | Spoken | Hyperlink | Destination | Folio
