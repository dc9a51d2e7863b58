"""The parts `dice` and `spare_dice`."""

from rulebook.drawing.nodes import Drawing
from rulebook.language.values import Value
from rulebook.locale.phrases import Phrases
from rulebook.pieces.dice.die import Die, cube, empty_slot
from rulebook.pieces.faces import places_of
from rulebook.pieces.part_kind import PartKind, RowKind, Snapshot
from rulebook.pieces.scene import PieceStyle, Scene, sentence_about
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION, FLAG
from rulebook.source.view import PartKeys


class Dice(Scene):
    dice: tuple[Die, ...]
    label: str = ""
    slots: int = 0  # empty outlines make the row up to this many

    def describe(self, words: Phrases) -> list[str]:
        phrase = ("alt_no_dice", "alt_die", "alt_dice")[min(len(self.dice), 2)]
        text = words.plain(phrase, faces=words.plain_list(die.face for die in self.dice))
        marked = [die.face for die in self.dice if die.marked]
        return [sentence_about(self.label, text, marked if len(marked) < len(self.dice) else [], words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        dice = [die.draw(style.die_size, style.theme) for die in self.dice]
        slots = [empty_slot(style.die_size, style.theme) for _ in range(self.slots - len(dice))]
        return style.labelled_row(self.label, dice + slots, room)

    @property
    def side_label(self) -> str:
        return self.label


class DiceKind(RowKind):
    keys = PartKeys(
        "dice",
        "Draws these faces as dice.",
        (
            Key(FLAG, "Colours all of its dice.", "accent"),
            Key(EXPRESSION, "Makes a row of dice up to this many with empty places.", "slots"),
        ),
    )
    component_kinds = ("dice",)

    def row(self, pieces: tuple[Value, ...], marked: list[Value], snapshot: Snapshot) -> Dice | None:
        places, accent = places_of(pieces, marked), self.source.flag("accent")
        slots = self.count(self.options["slots"], snapshot.state) if "slots" in self.options else 0
        dice = (
            self.context.appearances.die(self.component, value, accent or place in places)
            for place, value in enumerate(pieces)
        )
        return Dice(tuple(dice), snapshot.label, slots) if pieces or slots else None


class SpareDice(Scene):
    """Dice that are not rolled yet, and so show no face in particular."""

    count: int
    label: str = ""

    def describe(self, words: Phrases) -> list[str]:
        return [words.plain("alt_spare_die" if self.count == 1 else "alt_spare_dice", count=self.count)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        return style.labelled_row(self.label, [cube(style.die_size * 0.95, style.theme)] * self.count, room)

    @property
    def side_label(self) -> str:
        return self.label


class SpareDiceKind(PartKind):
    keys = PartKeys("spare_dice", "Draws this many dice that are not rolled yet.")
    component_kinds = ("dice",)

    def scene(self, snapshot: Snapshot) -> SpareDice | None:
        count = self.count(self.value, snapshot.state)
        return SpareDice(count, snapshot.label) if count else None
