"""What a rule did to a board, as English: "places a black disc on d3, and flips d4 and e4"."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from rulebook.document.context import Context
from rulebook.engine.trace import Frame
from rulebook.language.values import BoardPosition, Player, Value
from rulebook.locale.casing import spoken
from rulebook.locale.english import article, is_plural, plural, third_person, word_set
from rulebook.pieces.boards.changes import Journey, Lying, calls_in, changes_between, pieces_on
from rulebook.pieces.boards.looks import kind_of, owner_of
from rulebook.pieces.faces import face_of
from rulebook.pieces.sheets.sections import pen_for
from rulebook.source.boards.board_keys import AMOUNT
from rulebook.source.boards.model import BoardModel, SpaceName
from rulebook.source.score_sheet import WRITE, SectionKeys

# The verbs of a move that can stand for each kind of change. The first is the usual one.
_PLACING = ("place", *word_set("add build deploy drop hide lay plant play put set stack"))
_MOVING = ("move", *word_set("advance fly hop jump leap march push retreat sail slide step swing"))
_TAKING = ("capture", *word_set("take remove"))
_MOST_LISTED = 6


class BoardClauses:
    """For one board that one rule has changed."""

    def __init__(self, frame: Frame, slot: int, verb: str, context: Context) -> None:
        after: BoardPosition = frame.middle[slot]
        self._changes = changes_between(frame.before[slot], after, frame.choices, calls_in(frame, context.compiler))
        self._model, self._look = after.model, context.appearances.board(after.model)
        self._player, self._words, self._verb = frame.player, context.words, verb
        on_sheet = (each for each in context.game.sheet_sections if each.names(after.model.id.value))
        self._section, self._before, self._after = next(on_sheet, None), frame.before[slot], after
        self.tells_the_move = False  # one of the clauses has the move's own verb

    def clauses(self) -> list[str]:
        if self._section:
            return list(self._of_the_pen(self._section))
        return list(self._of_counts() if self._model.holds == AMOUNT else self._of_pieces())

    def _of_the_pen(self, section: SectionKeys) -> Iterator[str]:
        changed = ((space, entry) for space, entry in self._after.items() if entry != self._before[space])
        for entry, spaces in _by_piece(changed):
            pen, where = pen_for(section, entry), self._listed(spaces)
            if not entry:
                yield f"erases {where}"
            elif pen == WRITE:
                yield f"{self._own((WRITE, 'enter', 'put', 'draw'))} {face_of(entry)} in {where}"
            else:
                yield f"{self._own((pen, 'mark', 'tick'))} {where}"

    def _of_pieces(self) -> Iterator[str]:
        changes = self._changes
        entered = {(journey.stops[0], journey.piece) for journey in changes.moved}
        placing = [lying for lying in changes.placed if lying in entered or not changes.moved]
        for piece, spaces in _by_piece(placing):
            yield f"{self._own(_PLACING)} {self._some(piece, spaces)}"
        for journey, count in Counter(changes.moved).items():
            yield from self._of_journey(journey, count)
        for piece, spaces in _by_piece(lying for lying in changes.placed if lying not in placing):
            yield f"leaves {self._some(piece, spaces)}"
        if changes.flipped:
            yield f"flips {self._listed([space for space, _ in changes.flipped])}"
        for piece, spaces in _by_piece(changes.gone):
            verb = self._own(_TAKING if owner_of(piece) not in (None, self._player) else ("remove", *_TAKING))
            if any(piece in pieces_on(self._after, space) for space in spaces) or len(set(spaces)) < len(spaces):
                yield f"{verb} {self._some(piece, spaces)}"
            else:
                yield f"{verb} {self._the(piece, len(spaces))} on {self._listed(spaces)}"
        for piece, spaces in _by_piece(changes.promoted):
            yield f"makes {self._some(piece, spaces)}"

    def _of_journey(self, journey: Journey, count: int) -> Iterator[str]:
        piece, places = journey.piece, self._model.places
        is_promoted = (journey.stops[-1], piece) in self._changes.promoted
        is_pawn = owner_of(piece) is self._player and not self._name(piece) and self._model.form == "track"
        what = "" if is_pawn and count == 1 else " a piece" if is_promoted else f" {self._a(piece, count)}"
        for start, end in pairwise(journey.stops):
            way = f"from {self._space(start)} to {self._space(end)}"
            if is_pawn and (start, end) in self._model.links and not self._look.is_placed:
                yield f"climbs the ladder {way}" if places[start] < places[end] else f"slides down the snake {way}"
            else:
                yield f"{self._own(_MOVING)}{what} {way}"

    def _of_counts(self) -> Iterator[str]:
        changes = self._changes
        if sown := changes.sown:
            start, end = self._space(sown[0]), self._space(sown[-1])
            yield f"{self._own(('sow', 'move', 'play'))} {self._amount(len(sown) - 1)} from {start}, ending in {end}"
        if moved := changes.moved:
            amount, starts = self._amount(sum(each.piece for each in moved)), [each.stops[0] for each in moved]
            yield f"{self._own(_MOVING)} {amount} from {self._listed(starts)} to {self._space(moved[0].stops[-1])}"
        for count, spaces in _by_piece(changes.gone)[:_MOST_LISTED]:
            yield f"{self._own(('take', *_TAKING))} {self._amount(count)} from {self._each_of(spaces)}"
        for count, spaces in _by_piece(changes.placed)[:_MOST_LISTED]:
            inside = "in" if self._model.form == "pits" else "on"
            yield f"{self._own(('put', *_PLACING))} {self._amount(count)} {inside} {self._each_of(spaces)}"

    def _own(self, verbs: tuple[str, ...]) -> str:
        """The move's verb, the first time that it fits."""
        is_own = self._verb in verbs and not self.tells_the_move
        self.tells_the_move |= is_own
        return third_person(self._verb if is_own else verbs[0])

    def _name(self, piece: Value) -> str:
        kind = kind_of(piece)
        return self._look.piece(piece).name or ("" if kind is None else str(face_of(kind)))

    def _noun(self, piece: Value, count: int) -> str:
        name = self._name(piece) or "piece"
        return name if count == 1 else plural(name)

    def _some(self, piece: Value, spaces: list[SpaceName]) -> str:
        return f"{self._a(piece, len(spaces))} on {self._listed(list(dict.fromkeys(spaces)))}"

    def _a(self, piece: Value, count: int) -> str:
        name = self._noun(piece, count)
        if count > 1:
            return self._of_a_rival(piece, count) or f"{count}\u00a0{name}"
        is_stuff = not owner_of(piece) and is_plural(name)  # as in "leaves water"
        start = "" if is_stuff else "an" if name in ("X", "O") else article(name)
        return self._of_a_rival(piece, count) or f"{start} {name}".lstrip()

    def _the(self, piece: Value, count: int) -> str:
        return self._of_a_rival(piece, count) or f"the {self._noun(piece, count)}"

    def _of_a_rival(self, piece: Value, count: int) -> str:
        """For a piece whose name does not say whose it is."""
        owner = owner_of(piece)
        is_unclear = owner and owner is not self._player and not self._look.piece(piece).name
        return self._words.plain("own", player=str(owner), name=self._noun(piece, count)) if is_unclear else ""

    def _amount(self, count: int) -> str:
        return f"{count}\u00a0seed{'s' * (count != 1)}" if self._model.form == "pits" else str(count)

    def _space(self, space: SpaceName) -> str:
        if self._model.form == "pits" and not self._model.named[space].column:
            owner: Player = self._player if (space == "A") == (self._player.seat == 0) else self._player.left
            their = self._words.pronouns(owner).their if owner is self._player else f"{owner}’s"
            return f"{their} store"
        return str(space)

    def _listed(self, spaces: list[SpaceName]) -> str:
        return (
            self._words.plain_list(map(self._space, spaces))
            if len(spaces) <= _MOST_LISTED * 2
            else f"{len(spaces)} spaces"
        )

    def _each_of(self, spaces: list[SpaceName]) -> str:
        return ("each of " if len(spaces) > 1 else "") + self._listed(spaces)


def which_board(model: BoardModel) -> str:
    """It follows a clause, in a game that has several."""
    name, (word, noun) = spoken(model.id.value), ("on", "track") if model.form == "track" else ("of", "board")
    return f" {word} the {name.removesuffix(noun).strip()} {noun}".replace("  ", " ")


def _by_piece(lying: Iterable[Lying]) -> list[tuple[Value, list[SpaceName]]]:
    found: dict[Value, list[SpaceName]] = {}
    for space, piece in lying:
        found.setdefault(piece, []).append(space)
    return list(found.items())
