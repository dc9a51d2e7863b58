"""A document as a tree of plain values. Each block keeps its place in the YAML, for layout faults to name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass

from rulebook.document.scenes import Art, Card, Die, Scene
from rulebook.source.positions import Position
from rulebook.source.theme import Theme


@dataclass(frozen=True)
class Style:
    bold: bool = False
    italic: bool = False
    quiet: bool = False
    link: str = ""  # a web address, or # and the name of a chapter, rule or example


PLAIN = Style()


@dataclass(frozen=True)
class Span:
    text: str  # a newline in it breaks the line
    style: Style = PLAIN


@dataclass(frozen=True)
class PageNumber:
    target: str
    position: Position
    style: Style = PLAIN


Inline = Span | Die | PageNumber
Inlines = tuple[Inline, ...]


@dataclass(frozen=True)
class Block:
    position: Position


Blocks = tuple[Block, ...]


@dataclass(frozen=True)
class Anchor(Block):
    name: str  # `chapter:`, `rule:`, `example:` or `table:`, and the id


@dataclass(frozen=True)
class Heading(Block):
    level: int  # 1 is the largest inside a chapter
    text: Inlines


@dataclass(frozen=True)
class Paragraph(Block):
    text: Inlines


@dataclass(frozen=True)
class Items(Block):
    items: tuple[Blocks, ...]
    first_number: int | None


@dataclass(frozen=True)
class Table(Block):
    rows: tuple[tuple[Inlines, ...], ...]  # the first is the header
    aligns: tuple[str, ...]
    total: str = ""  # `row` or `column`, if the last one sums up


@dataclass(frozen=True)
class Bar:
    value: float
    label: str
    interval: tuple[float, float] | None = None

    @property
    def reach(self) -> float:
        return max(0, self.value, *(self.interval or ()))


@dataclass(frozen=True)
class Chart(Block):
    categories: tuple[str, ...]
    series: tuple[str, ...]
    bars: tuple[tuple[Bar, ...], ...]  # for each category, one of each series
    description: str
    level: bool = False  # the bars run to the right


@dataclass(frozen=True)
class Divider(Block):
    pass


@dataclass(frozen=True)
class Callout(Block):
    kind: str  # tip, warning or box
    title: Inlines
    blocks: Blocks


@dataclass(frozen=True)
class Columns(Block):
    weights: tuple[int, ...]
    columns: tuple[Blocks, ...]  # if there is only one, the layout shares it out


@dataclass(frozen=True)
class Picture(Block):
    art: Art
    description: str
    share: float | None  # of the width


@dataclass(frozen=True)
class Panel:
    position: Position
    scene: Scene | None
    caption: Inlines = ()
    title: Inlines = ()
    number: int | None = None
    wrong: bool = False
    description: str = ""


@dataclass(frozen=True)
class Panels(Block):
    panels: tuple[Panel, ...]
    across: int | None = None


@dataclass(frozen=True)
class Showcase(Block):
    """The pieces in the box, each with its label."""

    items: tuple[tuple[Scene | None, Inlines, str], ...]  # the last is its description


@dataclass(frozen=True)
class Badges(Block):
    badges: tuple[tuple[Inlines, Inlines], ...]


@dataclass(frozen=True)
class Cover(Block):
    style: str  # page, block or band
    title: Inlines
    subtitle: Inlines
    kicker: Inlines
    tagline: Inlines
    footnote: Inlines
    cards: tuple[Card, ...]
    dice: tuple[Die, ...]
    badges: Badges
    descriptions: tuple[str, str]  # of the cards, and of the dice
    art: Art | None
    logo: Art | None


@dataclass(frozen=True)
class RuledLines(Block):
    """Fills its page."""


@dataclass(frozen=True)
class ScoreSheet(Block):
    """Fills its page. With no `rows`, it has as many blank ones as fit."""

    players: int
    rows: tuple[str, ...]
    corner: str
    total: str
    description: str


@dataclass(frozen=True)
class Opening(Block):
    """The start of a chapter."""

    id: str
    title: Inlines
    subtitle: Inlines = ()
    new_page: bool = True
    pages: int | None = None
    fills_page: bool = False  # its type may grow, as on a reference sheet


@dataclass(frozen=True)
class Document:
    title: str
    title_position: Position
    footer: str
    language: str
    theme: Theme
    blocks: Blocks
    pages: int | None
    position: Position  # of the promise of pages
    numbered: bool


_NOT_PRINTED = ("id", "description", "descriptions", "owner")


def plain_text(inlines: Inlines) -> str:
    parts = (
        part.text if isinstance(part, Span) else str(part.face) if isinstance(part, Die) else "" for part in inlines
    )
    return " ".join("".join(parts).split())


def walk(value: object, position: Position) -> Iterator[tuple[object, Position]]:
    """Everything in a tree, each with the nearest position above it."""
    waiting = [(value, position)]
    seen: set[int] = set()  # cards are shared between scenes
    while waiting:
        value, position = waiting.pop()
        if isinstance(value, tuple):
            waiting += ((item, position) for item in reversed(value))
        elif isinstance(value, str):
            yield value, position
        elif is_dataclass(value) and not isinstance(value, Position) and id(value) not in seen:
            seen.add(id(value))
            position = getattr(value, "position", position)
            yield value, position
            if not isinstance(value, (Style, Anchor, PageNumber)):
                printed = (field.name for field in reversed(fields(value)) if field.name not in _NOT_PRINTED)
                waiting += ((getattr(value, name), position) for name in printed)
