"""A document as a tree of plain values. Each block keeps its place in the YAML, for layout faults to name."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import asdict, astuple

from rulebook.core.positions import Located, Position
from rulebook.core.records import Record
from rulebook.drawing.artwork import Art
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die
from rulebook.pieces.scene import Scene
from rulebook.source.book import PagePlan
from rulebook.source.theme import Theme

if TYPE_CHECKING:
    from rulebook.pieces.sheets.player_sheet import PlayerSheet


class Style(Record):
    bold: bool = False
    italic: bool = False
    quiet: bool = False
    link: str = ""  # a web address, or # and the name of a chapter, heading, rule or example
    struck: bool = False
    code: bool = False
    rise: int = 0  # 1 for a superscript, -1 for a subscript

    def within(self, outer: Style) -> Style:
        return Style(*(own or other for own, other in zip(astuple(self), astuple(outer), strict=True)))


PLAIN = Style()


class Span(Record):
    text: str  # a newline in it breaks the line
    style: Style = PLAIN


class PageNumber(Located):
    target: str
    style: Style = PLAIN


class Icon(Located):
    """A small picture in the line."""

    art: Art
    name: str  # what a screen reader says


class Footnote(Located):
    label: str  # as it is written, and then its number, once the whole book has been read
    blocks: Blocks


class Spot(Located):
    """A place in a line, for a reference or the index to lead to. It prints nothing."""

    name: str = ""
    entry: str = ""  # in the index


Inline = Span | Die | Card | PageNumber | Icon | Footnote | Spot
Inlines = tuple[Inline, ...]


class Block(Located):
    pass


Blocks = tuple[Block, ...]


class Anchor(Block):
    name: str  # `chapter:`, `rule:`, `example:` or `table:`, and the id


class Heading(Block):
    level: int  # 1 is the largest inside a chapter
    text: Inlines
    hashes: int = 2  # as it is written
    id: str = ""
    number: str = ""


class Paragraph(Block):
    text: Inlines
    number: str = ""


class Items(Block):
    items: tuple[Blocks, ...]
    first_number: int | None
    counting: str = "1"  # or a, A, i or I
    ticks: tuple[bool | None, ...] = ()  # for a list of tasks: whether each item's box is ticked, if it has one


class Definitions(Block):
    entries: tuple[tuple[Inlines, Blocks], ...]  # each term, with its meaning


class Quotation(Block):
    blocks: Blocks


class Verbatim(Block):
    lines: tuple[Inlines, ...]  # with their spaces kept


class Sidebar(Block):
    title: Inlines
    blocks: Blocks


class PageBreak(Block):
    pass


class Table(Block):
    rows: tuple[tuple[Inlines, ...], ...]  # the first is the header
    aligns: tuple[str, ...]
    total: str = ""  # `row` or `column`, if the last one sums up


class Bar(Record):
    value: float
    label: str
    interval: tuple[float, float] | None = None

    @property
    def reach(self) -> float:
        return max(0, self.value, *(self.interval or ()))


class Chart(Block):
    categories: tuple[str, ...]
    series: tuple[str, ...]
    bars: tuple[tuple[Bar, ...], ...]  # for each category, one of each series
    description: str
    level: bool = False  # the bars run to the right
    axis: str = ""  # what the categories are


class Divider(Block):
    pass


class Callout(Block):
    kind: str  # tip, warning or box
    title: Inlines
    blocks: Blocks
    has_rule: bool = False
    portrait: Card | None = None  # whose art introduces it


class Columns(Block):
    weights: tuple[int, ...]
    columns: tuple[Blocks, ...]  # if there is only one, the layout shares it out


class Picture(Block):
    art: Art
    description: str
    share: float | None  # of the width
    caption: Inlines = ()
    is_centred: bool = True


Firing = tuple[str, int]  # an example, and the place of a frame in its trace


class TrickStep(Record):
    number: int  # of a move on a board, or a card in its trick; 0 for the winning of the trick
    text: Inlines


class Panel(Located):
    scene: Scene | None
    caption: Inlines = ()
    title: Inlines = ()
    number: int | None = None
    wrong: bool = False
    description: str = ""
    firings: tuple[Firing, ...] = ()  # what it tells
    steps: tuple[TrickStep, ...] = ()  # its caption again, card by card, for where there is room

    @property
    def has_a_board(self) -> bool:
        return bool(self.scene and self.scene.has_a_board)


class Episode(Located):
    """One example's share of some panels."""

    anchor: Anchor
    count: int  # of panels
    joint: Inlines = ()  # the word between its panels, if they are alternatives
    label: Inlines = ()  # such as "Example:"
    title: Inlines = ()  # empty for pictures with no heading
    situation: Inlines = ()
    is_situation_written: bool = False  # one that was worked out is dropped where room is short


class Panels(Block):
    panels: tuple[Panel, ...]
    episodes: tuple[Episode, ...]
    across: int | None = None
    key: tuple[tuple[Scene, str], ...] = ()  # to the marks: each entry, with its description

    @property
    def is_headed(self) -> bool:
        return bool(self.episodes[0].title)


class Showcase(Block):
    """The pieces in the box, each with its label."""

    items: tuple[tuple[Scene | None, Inlines, str], ...]  # the last is its description


class RuledLines(Block):
    """Fills its page."""


class ScoreSheet(Block):
    """With no `rows`, it has as many blank ones as fit."""

    players: int
    rows: tuple[tuple[str, str], ...]  # each name with its hint
    corner: str
    total: str
    description: str
    fills_page: bool = True


class BlankSheet(Block):
    """A player's own sheet, to copy."""

    sheet: PlayerSheet
    description: str


class Opening(Block):
    """The start of a chapter."""

    id: str
    title: Inlines
    subtitle: Inlines = ()
    new_page: bool = True
    pages: int | None = None
    fills_page: bool = False  # its type may grow, as on a reference sheet
    number: str = ""


class Document(Record, dict=True):
    title: str
    title_position: Position
    footer: str
    language: str
    theme: Theme
    blocks: Blocks
    pages: int | None
    position: Position  # of the promise of pages
    numbered: bool
    page_plan: PagePlan | None = None  # a long book's; without one, each chapter is fitted to its own pages
    paper: str = ""  # the game's own
    credit: str = ""  # who translated it

    @property
    def running_line(self) -> str:
        return f"{self.footer} · {self.credit}" if self.credit else self.footer

    @cached_property
    def contents(self) -> list[tuple[object, Position]]:
        return walk(self.blocks, self.position)


_NOT_PRINTED = frozenset({"id", "position", "description", "descriptions", "owner", "firings", "model"})


def plain_text(inlines: Inlines) -> str:
    return " ".join("".join(map(_words_of, inlines)).split())


def words_alone(inlines: Inlines) -> str:
    """Without its icons, if it has words."""
    return plain_text(tuple(part for part in inlines if isinstance(part, Span))) or plain_text(inlines)


def _words_of(part: Inline) -> str:
    if isinstance(part, Span):
        return part.text
    return part.name if isinstance(part, Icon) else str(part.face) if isinstance(part, (Die, Card)) else ""


def walk(tree: object, position: Position) -> list[tuple[object, Position]]:
    """Every record and printed string in a tree, in order, each with the nearest position above it."""
    found: list[tuple[object, Position]] = []
    seen: set[int] = set()  # cards are shared between scenes

    def visit(values: Iterable[object], position: Position) -> None:
        for value in values:
            if isinstance(value, str):
                found.append((value, position))
            elif isinstance(value, tuple):
                visit(value, position)
            elif isinstance(value, Record) and id(value) not in seen:
                seen.add(id(value))
                own = asdict(value)
                found.append((value, nearest := own.get("position", position)))
                if not isinstance(value, (Style, Anchor, PageNumber, Spot)):
                    visit([part for name, part in own.items() if part and name not in _NOT_PRINTED], nearest)

    visit([tree], position)
    return found
