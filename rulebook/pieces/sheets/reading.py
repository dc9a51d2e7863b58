"""Reads a game's `score_sheet` from a state."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.language.compiler import Code
from rulebook.language.names import PLAYER
from rulebook.language.text import optional_text
from rulebook.language.values import BoardPosition, Map, State, Value, written
from rulebook.pieces.faces import face_of
from rulebook.pieces.marks import NO_MARK, Mark
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import MOST_PIECES, Highlights, PartContext, text_as_seen, undrawable
from rulebook.pieces.sheets.frames import as_board, in_rows
from rulebook.pieces.sheets.player_sheet import PlayerSheet
from rulebook.pieces.sheets.sections import Bonus, SheetSection, pen_for
from rulebook.source.score_sheet import CIRCLE, CROSS, WRITE, SectionKeys

_EXPRESSIONS = ("boxes", "labels", "count", "bonus", "earned", "total")
AsSeen = Callable[[Code], Code]


class SheetReader:
    def __init__(self, context: PartContext, as_seen: AsSeen = lambda code: code) -> None:
        game, self._context = context.program.game, context
        assert game.score_sheet
        self._title = text_as_seen(
            optional_text(context.compiler, game.score_sheet.title or game.title, "the score sheet"), as_seen
        )
        self.sections = [SectionReader(keys, context, as_seen) for keys in game.score_sheet.sections]

    def blank(self, state: State) -> PlayerSheet:
        sections = tuple(section.blank(state) for section in self.sections)
        return PlayerSheet(sections, self._title_in(state), prompt=self._context.words.plain("names"))

    def sample(self, state: State) -> PlayerSheet:
        """Blank, and without its small print."""
        sections = tuple(replace(section.blank(state), text="") for section in self.sections)
        return PlayerSheet(sections, self._title_in(state))

    def filled(self, state: State, before: State, highlights: Highlights, label: str) -> PlayerSheet:
        sections = [section.filled(state, before) for section in self.sections]
        for mark, highlight in highlights:
            for index, place in self.boxes_named(highlight, state):
                cells = list(sections[index].cells)
                is_news = mark is Mark.NOTED and any(sections[index].marks) and (place is None or cells[place].mark)
                if not is_news:
                    place = next((at for at, cell in enumerate(cells) if not cell.pen), -1) if place is None else place
                    cells[place] = replace(cells[place], mark=cells[place].mark | mark)
                    sections[index] = replace(sections[index], cells=tuple(cells))
        return PlayerSheet(tuple(sections), self._title_in(state), str(state[PLAYER]), label=label)

    def boxes_named(self, highlight: Value, state: State) -> Iterator[tuple[int, int | None]]:
        """The section and place of each. A section's name alone has no place: it stands for its next empty box."""
        names = [section.names(state) for section in self.sections]
        sections = {section.id: index for index, section in enumerate(self.sections) if names[index]}
        items = highlight if isinstance(highlight, tuple) else (highlight,)
        if len(items) == 2 and isinstance(items[0], str) and items[0] in sections and items[1] not in [*sections]:
            index, boxes = sections[items[0]], items[1] if isinstance(items[1], tuple) else (items[1],)
            yield from ((index, names[index].index(box)) for box in boxes if box in names[index])
            return
        for item in items:
            if isinstance(item, tuple):
                yield from self.boxes_named(item, state)
            elif isinstance(item, str) and item in sections:
                yield sections[item], None
            elif len(having := [index for index, own in enumerate(names) if item in own]) == 1:
                yield having[0], names[having[0]].index(item)

    def _title_in(self, state: State) -> str:
        return self._context.label_text(self._title, state) if self._title else ""


class SectionReader:
    def __init__(self, keys: SectionKeys, context: PartContext, as_seen: AsSeen) -> None:
        self.id, self._keys, self._context = keys.id.value, keys, context
        compiler, owner = context.compiler, f"the score sheet's section `{self.id}`"
        texts: dict[str, Text | None] = {name: getattr(keys, name) for name in _EXPRESSIONS}
        self._plain = {name: compiler.expression(text, owner) for name, text in texts.items() if text}
        self.codes = {name: as_seen(code) for name, code in self._plain.items()}
        self._label, self._text = (
            text_as_seen(optional_text(compiler, text, owner), as_seen) for text in (keys.label, keys.text)
        )

    def names(self, state: State) -> tuple[Value, ...]:
        """What the rules call each box: its space, its label, or its place counted from 1."""
        if "boxes" not in self.codes:
            return ()
        if isinstance(held := self._plain["boxes"](state), BoardPosition):
            return tuple(held)
        if "count" in self.codes:
            count = self._plain["count"](state)
            if type(count) is not int or not 0 < count <= MOST_PIECES:
                raise undrawable(self.codes["count"], count, f"a number from 1 to {MOST_PIECES}")
            return tuple(range(1, count + 1))
        if labels := self._labels(state):
            return labels
        message = f"Nothing says how many boxes the section `{self.id}` has."
        raise GameError(message, self._keys.id.position, "give it `count: 6`, or `labels: [2, 3, 4]`")

    def blank(self, state: State) -> SheetSection:
        keys, text_of = self._keys, self._context.label_text
        name = self._context.words.titled(self.id)
        label = text_of(self._label, state) if self._label else name if self._is_named else ""
        text = text_of(self._text, state) if self._text else ""
        total = "" if "total" in self.codes else None
        section = SheetSection(label or name, label, text, keys.art, keys.color, keys.beside, total)
        if not (names := self.names(state)):
            return section
        section = replace(section, is_circled=keys.mark == CIRCLE)
        seen = self.codes["labels"](state) if self._labels(state) else ()
        labels = [str(face_of(each)) for each in ((VEILED,) * len(names) if seen is VEILED else seen)]
        if isinstance(held := self._plain["boxes"](state), BoardPosition):
            if labels and len(labels) != len(names):
                raise undrawable(self.codes["labels"], self._labels(state), f"one for each of the {len(names)} spaces")
            for key in (key for key in ("count", "across") if getattr(keys, key)):
                raise GameError(
                    f"A board has its own shape, so `{self.id}` cannot have `{key}`.",
                    keys.id.position,
                    "delete that key",
                )
            section = as_board(section, self._context.appearances.board(held.model), labels)
        else:
            section = in_rows(section, labels or [""] * len(names), keys.across)
        return replace(section, bonuses=self._bonuses(section, state))

    def filled(self, state: State, before: State) -> SheetSection:
        """What has been written since `before` is marked."""
        now = earlier = self._as_it_stands(state)
        with suppress(GameError):  # a sheet need not make sense in a state that is never drawn
            earlier = now if before is state else self._as_it_stands(before)
        old = {cell.at: (cell.pen, cell.entry) for cell in earlier.cells}
        won = {bonus.level for bonus in earlier.bonuses if bonus.is_earned}
        cells = (
            replace(cell, mark=Mark.NEW) if cell.pen and old.get(cell.at) != (cell.pen, cell.entry) else cell
            for cell in now.cells
        )
        bonuses = (
            replace(bonus, mark=Mark.NEW if bonus.is_earned and bonus.level not in won else NO_MARK)
            for bonus in now.bonuses
        )
        return replace(now, cells=tuple(cells), bonuses=tuple(bonuses))

    @property
    def _is_named(self) -> bool:
        return "boxes" in self.codes or "total" in self.codes

    def _labels(self, state: State) -> tuple[Value, ...]:
        if "labels" not in self.codes:
            return ()
        labels = self._plain["labels"](state)
        if not isinstance(labels, (tuple, Map)) or not 0 < len(labels) <= MOST_PIECES:
            raise undrawable(self.codes["labels"], labels, f"a list of 1 to {MOST_PIECES} labels")
        return tuple(labels)

    def _bonuses(self, section: SheetSection, state: State) -> tuple[Bonus, ...]:
        if "bonus" not in self.codes:
            return ()
        bonus, levels = self.codes["bonus"](state), sorted({cell.at[1] for cell in section.cells})
        if not isinstance(bonus, tuple):
            return (Bonus(str(face_of(bonus)), levels[-1]),)
        if len(bonus) != len(levels):
            raise undrawable(self.codes["bonus"], bonus, f"one bonus, or one for each of the {len(levels)} rows")
        return tuple(Bonus(str(face_of(each)), level) for each, level in zip(bonus, levels, strict=True))

    def _as_it_stands(self, state: State) -> SheetSection:
        section = replace(self.blank(state), text="")
        if "total" in self.codes:
            section = replace(section, total=str(face_of(self.codes["total"](state))) or None)  # it is not yet wanted
        if not section.cells:
            return section
        cells = list(section.cells)
        for place, entry in self._entries(self.codes["boxes"](state), self.names(state)):
            pen = pen_for(self._keys, entry)
            cells[place] = replace(cells[place], pen=pen, entry=str(face_of(entry)) if pen == WRITE else "")
        section = replace(section, cells=tuple(cells))
        earned = self._earned(section, state)
        bonuses = (replace(bonus, is_earned=is_won) for bonus, is_won in zip(section.bonuses, earned, strict=True))
        return replace(section, bonuses=tuple(bonuses))

    def _entries(self, held: Value, names: Sequence[Value]) -> Iterator[tuple[int, Value]]:
        """The place of each box that is filled, with what is in it. True is a plain mark."""
        code = self.codes["boxes"]
        if held is VEILED or (isinstance(held, tuple) and VEILED in held):
            yield from enumerate([VEILED] * len(names))
        elif isinstance(held, BoardPosition):
            yield from ((place, entry) for place, entry in enumerate(held.values()) if entry)
        elif isinstance(held, int):
            if not 0 <= held <= len(names):
                raise undrawable(code, held, f"a number from 0 to {len(names)}, which is how many boxes there are")
            yield from enumerate([True] * held)
        elif isinstance(held, Map):
            places = self._places(tuple(held), names)
            yield from (pair for pair in zip(places, held.values(), strict=True) if _is_something(pair[1]))
        elif not isinstance(held, tuple):
            raise undrawable(code, held, "a number of boxes, a list, a map or a board")
        elif self._is_in_order(held):
            if len(held) > len(names):
                raise undrawable(code, held, f"no more entries than there are boxes, which is {len(names)}")
            yield from (pair for pair in enumerate(held) if _is_something(pair[1]))
        else:
            yield from ((place, True) for place in self._places(held, names))

    def _is_in_order(self, held: tuple[Value, ...]) -> bool:
        """Whether a list has an entry for each box from the first, and not the names of those that are marked."""
        mark = self._keys.mark or (CROSS if "labels" in self.codes else WRITE)
        return mark == WRITE or all(type(entry) is bool for entry in held)

    def _places(self, wanted: Sequence[Value], names: Sequence[Value]) -> Iterator[int]:
        """Boxes with equal labels are taken from the left."""
        free = dict(enumerate(names))
        for name in wanted:
            if (place := next((at for at, other in free.items() if other == name), None)) is None:
                code = self.codes["boxes"]
                hint = f"its boxes are {written(tuple(names))}; to write a list in order, give it `mark: write`"
                raise GameError(f"In {code.owner}: no box is left for {written(name)}.", code.text.position, hint)
            del free[place]
            yield place

    def _earned(self, section: SheetSection, state: State) -> list[bool]:
        bonuses = section.bonuses
        if "earned" not in self.codes:
            return [
                all(
                    cell.pen and cell.entry != VEILED
                    for cell in section.cells
                    if len(bonuses) == 1 or cell.at[1] == bonus.level
                )
                for bonus in bonuses
            ]
        earned = self.codes["earned"](state)
        each = earned if isinstance(earned, tuple) and len(bonuses) > 1 else (earned,) * len(bonuses)
        if len(each) != len(bonuses):
            raise undrawable(self.codes["earned"], earned, f"one test for each of the {len(bonuses)} bonuses")
        return [bool(test) and test is not VEILED for test in each]


def _is_something(entry: Value) -> bool:
    """0 is a score like any other."""
    return entry is not False and entry not in ("", ())
