"""One section of a player's sheet, as it stands."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.drawing.artwork import Art
from rulebook.drawing.geometry import Point
from rulebook.language.values import Player, Value
from rulebook.locale.phrases import Phrases
from rulebook.pieces.marks import NO_MARK, Mark, Marking
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.scene import sentence_about
from rulebook.source.score_sheet import CIRCLE, CROSS, SHADE, WRITE, SectionKeys

SQUARE, HEXAGON, ROUND = "square", "hexagon", "round"
_CLOSE_UP = (6, 4)  # the most pitches across and down, from the first box to the last


class SheetSpot(Record):
    name: str  # a space's, or else its label or its place
    at: Point  # in pitches, across and down
    label: str = ""
    color: str | None = None
    art: Art | None = None
    emblem: str = ""  # of its region, which colour alone would not tell
    pen: str = ""  # what has been done to it
    entry: str = ""
    mark: Mark = NO_MARK


class Bonus(Record):
    text: str
    level: float  # in pitches, down
    is_earned: bool = False
    mark: Mark = NO_MARK


class SheetSection(Record):
    name: str  # for a reader who cannot see it
    label: str = ""
    text: str = ""
    art: Art | None = None
    color: str | None = None
    is_beside: bool = False
    total: str | None = None  # None if it has no line for one
    cells: tuple[SheetSpot, ...] = ()
    shape: str = SQUARE
    is_circled: bool = False  # so its labels stand in the middle of their boxes
    joins: tuple[tuple[Point, Point], ...] = ()
    links: tuple[tuple[Point, Point], ...] = ()
    coordinates: tuple[tuple[str, Point], ...] = ()
    legend: tuple[tuple[str, str, str], ...] = ()  # each region's label, colour and emblem
    bonuses: tuple[Bonus, ...] = ()

    @property
    def is_a_row(self) -> bool:
        return len({cell.at[1] for cell in self.cells}) == 1

    @property
    def marks(self) -> Iterator[Mark]:
        return (each.mark for items in (self.cells, self.bonuses) for each in items if each.mark)

    def close_up(self) -> "SheetSection":
        """One that is large is cut down to the boxes round its first mark, and loses its coordinates and bonuses."""
        if not self.cells:
            return self
        middle, starts = max(self.cells, key=lambda cell: bool(cell.mark)).at, []
        for axis, span in enumerate(_CLOSE_UP):
            places = [cell.at[axis] for cell in self.cells]
            starts.append(max(min(middle[axis] - span // 2, max(places) - span), min(places)))

        def is_kept(*points: Point) -> bool:
            return all(-0.01 < at[axis] - starts[axis] < _CLOSE_UP[axis] + 0.01 for at in points for axis in (0, 1))

        whole = replace(self, total=None, legend=())
        if all(is_kept(cell.at) for cell in self.cells):
            return whole
        joins, links = (tuple(ends for ends in pairs if is_kept(*ends)) for pairs in (self.joins, self.links))
        cells = tuple(cell for cell in self.cells if is_kept(cell.at))
        return replace(whole, cells=cells, joins=joins, links=links, coordinates=(), bonuses=())

    def describe(self, words: Phrases) -> str:
        clauses = [words.plain("alt_boxes", count=len(self.cells))] if len(self.cells) > 1 else []
        for pen in (CROSS, CIRCLE, SHADE, WRITE):
            named = [
                words.plain("alt_entry", entry=cell.entry, box=cell.name) if pen == WRITE else cell.name
                for cell in self.cells
                if cell.pen == pen
            ]
            clauses += [words.plain(f"alt_pen_{pen}", boxes=words.plain_list(named))] if named else []
        clauses += [
            words.plain("alt_bonus_earned" if each.is_earned else "alt_bonus", bonus=each.text) for each in self.bonuses
        ]
        if self.total is not None:
            total = self.total or words.plain("alt_no_total")
            clauses.append(words.plain("alt_total", total=total) if self.cells else total)
        marked = ((cell.name, Marking(cell.mark)) for cell in self.cells)
        return sentence_about(self.name, "; ".join([*clauses, *filter(None, [self.text.rstrip(".")])]), marked, words)


def pen_for(section: SectionKeys, entry: Value) -> str:
    """What is done to a box that holds this."""
    if entry is VEILED:
        return WRITE
    if entry is True and section.mark == WRITE:
        return CROSS
    return section.mark or (CROSS if entry is True or isinstance(entry, Player) else WRITE)
