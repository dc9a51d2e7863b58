"""The parts `dice` and `spare_dice`."""

from collections.abc import Mapping
from math import inf

from msgspec.structs import replace

from rulebook.drawing.anchors import CLOSED, named
from rulebook.drawing.combining import evenly_wrapped, pad
from rulebook.drawing.nodes import Drawing
from rulebook.language.values import State, Value
from rulebook.locale.phrases import Phrases
from rulebook.pieces.dice.die import Die, SpareDie
from rulebook.pieces.dice.grounds import framed, in_a_lane, in_a_tray, tray_margin, tray_round, tumbling
from rulebook.pieces.dice.lining_up import lined_up
from rulebook.pieces.faces import face_of
from rulebook.pieces.holdings import Family, Holding
from rulebook.pieces.marks import CHANGED, DEPARTED, Mark, Marking
from rulebook.pieces.part_kind import PartKind, RowKind, Snapshot
from rulebook.pieces.rows import PieceRow
from rulebook.pieces.style import PieceStyle
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION, FLAG
from rulebook.source.view import PartKeys


class Dice(PieceRow):
    pieces: tuple[Die, ...]
    slots: tuple[str, ...] = ()  # the places of a lane, each with what it shows while it is empty
    is_tray: bool = False
    is_tumbling: bool = False
    is_closed: bool = False  # to a refused die

    def contents(self, words: Phrases) -> str:
        phrase = ("alt_no_dice", "alt_die", "alt_dice")[min(len(self.pieces), 2)]
        return words.plain(phrase, faces=words.plain_list(die.spoken for die in self.pieces))

    def arranged(self, drawings: list[Drawing], style: PieceStyle, room: float) -> Drawing:
        if self.is_tumbling:
            return tumbling(drawings, style, room)
        inside = style.room_beside(self.label, room, max([style.die_size, *(die.width for die in drawings)]) * 1.6)
        if self.has(Mark.COMPLETE):
            dice = framed(drawings, style, inside)
        elif self.slots:
            fallen = [Mark.GONE in marking for marking in self.markings[: len(drawings)]]
            dice = in_a_lane(drawings, self.slots, fallen, style, inside)
        elif self.is_tray:
            dice = in_a_tray(drawings, style, inside)
        else:
            dice = evenly_wrapped(drawings, style.gap, inside)
        if self.is_closed:  # a row with no lane would have grown by a place
            dice = named(
                dice, CLOSED, (0, 0, dice.width + (0 if self.slots else style.die_size + style.gap), dice.height)
            )
        return style.with_side_label(self.label, dice, room)

    def aimed_at(self, targets: Mapping[int, float], style: PieceStyle, width: float) -> Drawing | None:
        """A tray within this width, with the ghost of each move in line with its target. None if it does not fit."""
        drawings, margin = self.drawings(style), tray_margin(style)
        size, inside = max(die.width for die in drawings), style.room_beside(self.label, width, 0)
        origin = width - inside + margin + size / 2
        aims = {place: targets[each.move] - origin for place, each in enumerate(self.markings) if each.move in targets}
        if not (starts := lined_up(len(drawings), aims, size + style.gap, inside - 2 * margin - size)):
            return None
        first = 0 if self.label else min(starts.values())  # a tray stays by its label
        dice = tuple(drawings[place].at(starts[place] - first, 0) for place in sorted(starts, key=starts.__getitem__))
        tray = tray_round(Drawing(max(starts.values()) + size - first, style.die_size, dice), style)
        return style.with_side_label(self.label, pad(tray, left=first), inf)

    @property
    def is_loose(self) -> bool:
        """Whether its dice lie in a tray, in no order that matters."""
        return self.is_tray and not self.slots

    @property
    def can_be_spared(self) -> bool:
        return not self.slots and super().can_be_spared

    def close_up(self) -> PieceRow:
        """Dice with no marks are shown as they roll."""
        if not self.pieces:
            return replace(self, label="")
        is_plain = not any(marking.mark for marking in self.markings)
        return PieceRow.close_up(replace(self, slots=(), is_tray=False, is_tumbling=is_plain))


class DiceKind(RowKind):
    keys = PartKeys(
        "dice",
        "Draws these faces as dice.",
        (
            Key(FLAG, "Its dice are kept ones, and are coloured as new or from earlier.", "accent"),
            Key(EXPRESSION, "Draws a lane with this many places, or with a place for each of these labels.", "slots"),
        ),
    )
    component_kinds = ("dice",)
    family = Family.DICE

    def row(self, pieces: tuple[Value, ...], markings: tuple[Marking, ...], snapshot: Snapshot) -> Dice | None:
        if self.source.flag("accent"):
            markings = tuple(map(_accented, markings, snapshot.holdings))
        slots = self._slots(snapshot.state)
        if self.keeps and 1 < len(slots) == len(pieces) and not any(DEPARTED in marking for marking in markings):
            markings = tuple(marking.plus(Mark.COMPLETE) for marking in markings)
        order = _with_ghosts_in_order(markings)
        dice = tuple(self.context.appearances.die(self.component, pieces[place]) for place in order)
        markings = tuple(markings[place] for place in order)
        scene = Dice(dice, snapshot.label, markings, slots, self.is_tray, is_closed=snapshot.is_closed)
        return scene if dice or slots else None

    def _slots(self, state: State) -> tuple[str, ...]:
        is_count = type(self.option("slots", state, ())) is int
        return tuple("" if is_count else str(face_of(slot)) for slot in self.list_option("slots", state))


def _with_ghosts_in_order(markings: tuple[Marking, ...]) -> list[int]:
    """The places of the dice, with ghosts swapped so that their arrows do not cross."""
    ghosts = [place for place, marking in enumerate(markings) if Mark.MOVED in marking]
    swaps = dict(zip(ghosts, sorted(ghosts, key=lambda place: markings[place].move), strict=True))
    return [swaps.get(place, place) for place in range(len(markings))]


def _accented(marking: Marking, holding: Holding) -> Marking:
    return marking if CHANGED in marking else marking.plus(Mark.NEW if holding.is_fresh else Mark.EARLIER)


class SpareDice(PieceRow):
    """Dice that are not rolled yet, and so show no face in particular."""

    def contents(self, words: Phrases) -> str:
        return words.plain("alt_spare_die" if len(self.pieces) == 1 else "alt_spare_dice", count=len(self.pieces))

    def describe(self, words: Phrases) -> list[str]:
        return [self.contents(words)]


class SpareDiceKind(PartKind):
    keys = PartKeys("spare_dice", "Draws this many dice that are not rolled yet.")
    component_kinds = ("dice",)

    def holdings(self, state: State) -> tuple[Holding, ...]:
        return (Holding(Family.SPARE_DICE, ""),) * self.count(self.value, state)

    def scene(self, snapshot: Snapshot) -> SpareDice | None:
        """They have no marks, but an arrow leads to one that has been taken back."""
        shown = tuple(Marking(move=die.marking.move) for die in snapshot.holdings if DEPARTED not in die.marking)
        return SpareDice((SpareDie(),) * len(shown), snapshot.label, shown) if shown else None
