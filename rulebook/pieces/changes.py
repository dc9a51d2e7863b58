"""Works out what happened to each piece in a panel, from the states before and after."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import compress, count, permutations

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.engine.trace import Frame
from rulebook.language.values import Player, State
from rulebook.pieces.holdings import Family, Holding, also_in, among, apart_from, paired, rolled_in
from rulebook.pieces.marks import CHANGED, DEPARTED, UNMARKED, Mark, Marking
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import PartKind, seen_by

_MOST_MARKED, _MOST_DEALT = 8, 3  # when more than this changes in a part, it has been laid out afresh

Holder = tuple[PartKind, Player]  # a part, as one player has it


def changes_in(
    frames: Sequence[Frame],
    shown: Sequence[Holder],
    others: Iterable[Holder],
    twice: Mapping[PartKind, Sequence[Holding]],
    is_bust: bool,
) -> dict[Holder, tuple[Holding, ...]]:
    """What each holder has at the end, marked, with what has left it still in its place.

    A piece that leaves for one of the `others`, which are not drawn, has moved and is not gone. `twice` has the dice
    that a tray still lists, though they have been set aside.
    """
    ledgers = [_Ledger(holder, frames) for holder in shown]
    for ledger in ledgers:
        if ledger.part.stays_in in twice:  # a die that is no longer kept is drawn in the tray
            ledger.drop(ledger.places(Mark.GONE))
    if not is_bust:
        ledgers = [_before_it_is_picked_up(ledger, ledgers, frames) for ledger in ledgers]
    for ledger in (ledger for ledger in ledgers if ledger.part in twice):
        arrivals = [other.holdings[place] for other in ledgers if other.part.keeps for place in other.places(Mark.NEW)]
        ledger.let_go(twice[ledger.part], arrivals)
    for ledger, source in permutations(ledgers, 2):
        ledger.take_over_from(source)
    _link_moves(ledgers, frames)
    if any(ledger.places(Mark.GONE) for ledger in ledgers):
        elsewhere = _arrivals(others, frames)
        for ledger in ledgers:
            ledger.settle_departures(elsewhere)
    is_deal = any(len(item.values) > _MOST_DEALT for frame in frames for item in frame.chance if item.kind == "draw")
    most = _MOST_DEALT if is_deal else _MOST_MARKED
    return {holder: ledger.finished(most, is_bust) for holder, ledger in zip(shown, ledgers, strict=True)}


class _Ledger:
    """One holder's pieces. At first, each that has come is NEW and each that has left is GONE."""

    def __init__(self, holder: Holder, frames: Sequence[Frame]) -> None:
        self.part, self.player = holder
        self._frames = frames
        self._passing: list[Holding] = []  # they both come and go in this panel
        after = self._held(frames[-1].middle)
        before: Sequence[Holding] = after
        with suppress(GameError):  # a part need not make sense in a state that is never drawn
            before = self._at_the_start(frames, after)
        pairs = paired(before, after)
        stayed = set(pairs.values())
        places: list[tuple[float, Holding]] = [
            (place, before[pairs[place]] if place in pairs else replace(holding, marking=Marking(Mark.NEW)))
            for place, holding in enumerate(after)
        ]
        now, last = {old: new for new, old in pairs.items()}, -1
        for place, holding in enumerate(before):
            if place in stayed:
                last = now[place]
            else:
                places.append((last + 0.5, replace(holding, marking=Marking(Mark.GONE, 0, not holding.is_fresh))))
        self.holdings = [holding for _, holding in sorted(places, key=lambda pair: pair[0])]
        self._drop_the_replaced()

    @cached_property
    def true_gains(self) -> Counter[Hashable]:
        with self.part.context.onlooker.having(None):
            return _arrivals([(self.part, self.player)], self._frames)

    @cached_property
    def true_losses(self) -> Counter[Hashable]:
        backwards = [replace(frame, before=frame.middle, middle=frame.before) for frame in reversed(self._frames)]
        with self.part.context.onlooker.having(None):
            return _arrivals([(self.part, self.player)], backwards)

    def places(self, marks: Mark) -> list[int]:
        return [place for place, holding in enumerate(self.holdings) if marks in holding.marking]

    def mark(self, place: int, mark: Mark, move: int = 0) -> None:
        holding = self.holdings[place]
        self.holdings[place] = replace(holding, marking=replace(holding.marking, mark=mark, move=move))

    def let_go(self, taken: Sequence[Holding], arrivals: Sequence[Holding]) -> None:
        """Those of the dice that have just arrived elsewhere leave now. The others left earlier."""
        order = sorted(range(len(self.holdings)), key=lambda place: self.holdings[place].is_fresh)
        self.drop(compress(order, among((self.holdings[place] for place in order), apart_from(taken, arrivals))))
        for place in compress(count(), among(self.holdings, also_in(taken, arrivals))):
            self.mark(place, Mark.GONE)

    def take_over_from(self, source: "_Ledger") -> None:
        """A piece that passes through is drawn leaving here, and not also where it came from."""
        if self._passing:
            places = source.places(Mark.GONE)
            left = [source.holdings[place] for place in places]
            source.drop(compress(places, among(left, apart_from(self._passing, source._passing))))
            self._passing = apart_from(self._passing, left)

    def settle_departures(self, elsewhere: Counter[Hashable]) -> None:
        """Of the pieces that went to nothing in the picture, finds those that are not really lost."""
        for place in self.places(Mark.GONE):
            holding = self.holdings[place]
            if holding.value is VEILED and not self.true_losses.total():  # it has only been turned face up
                continue
            unseen = replace(holding, value=VEILED).piece
            fitting = [*elsewhere] if holding.value is VEILED else [holding.piece, unseen]
            if piece := next((piece for piece in fitting if elsewhere[piece] > 0), None):
                elsewhere[piece] -= 1
                self.mark(place, Mark.MOVED)
        gone = self.places(Mark.GONE)
        from_nowhere = [place for place in self.places(Mark.NEW) if not self.holdings[place].marking.move]
        if self.part.is_tray and len(self.places(DEPARTED)) == len(self.holdings):  # it has only been tidied away
            for place in gone:
                self.holdings[place] = replace(self.holdings[place], marking=UNMARKED)
            self.drop(place for place in gone if not self.holdings[place].is_fresh)
        elif len(gone) == len(from_nowhere):  # they have been turned to another face
            turned = (place for place in gone if self.part.turns_pieces_over or self.holdings[place].value is VEILED)
            self.drop(place for place in turned if self.holdings[place].place is None)

    def finished(self, most_marked: int, is_bust: bool) -> tuple[Holding, ...]:
        changed = [self.holdings[place] for place in self.places(CHANGED)]
        counts = Counter(Mark.NEW in item.marking for item in changed if item.family is not Family.DICE)
        if max(counts.values(), default=0) > most_marked:
            return tuple(replace(item, marking=UNMARKED) for item in self.holdings if DEPARTED not in item.marking)
        if is_bust and self.part.lasts_one_turn:
            for place in self.places(Mark.EARLIER):
                self.mark(place, Mark.GONE)
        return tuple(self.holdings)

    def _held(self, state: State) -> tuple[Holding, ...]:
        return self.part.holdings(seen_by(state, self.player))

    def _at_the_start(self, frames: Sequence[Frame], after: Sequence[Holding]) -> Sequence[Holding]:
        """For a tray, that is just after the last roll. Pieces that only pass through a row are counted in."""
        first, last = (seen_by(state, self.player) for state in (frames[0].before, frames[-1].middle))
        if not self.part.has_same_places(first, last):
            return after
        start: Sequence[Holding] = self.part.holdings(first)
        if self.part.is_tray:
            for frame in frames:
                if rolled := rolled_in(frame):
                    start = self._after_roll(start, frame, rolled)
        elif len(frames) > 1:
            between = [holding for holding in self._held(frames[0].middle) if holding.place is None]
            self._passing = apart_from(between, [*start, *after])
            start = [*start, *self._passing]
        return start

    def _after_roll(self, start: Sequence[Holding], frame: Frame, rolled: list[Holding]) -> Sequence[Holding]:
        held = self._held(frame.middle)
        fresh = among(held[::-1], rolled)[::-1]
        if sum(fresh) < min(len(held), len(rolled)) and held == self._held(frame.before):
            return start  # the roll went elsewhere
        if not any(fresh):  # it shows something worked out from the roll
            return [replace(holding, is_fresh=True) for holding in held]
        stayed = iter(among((holding for holding, is_fresh in zip(held, fresh, strict=True) if not is_fresh), start))
        return [
            replace(holding, is_fresh=True) if is_fresh else replace(holding, marking=Marking(Mark.EARLIER))
            for holding, is_fresh in zip(held, fresh, strict=True)
            if is_fresh or next(stayed)
        ]

    def _drop_the_replaced(self) -> None:
        """A cell shows only what is in it now."""
        taken = {(self.holdings[place].family, self.holdings[place].place) for place in self.places(Mark.NEW)}
        left = ((place, self.holdings[place]) for place in self.places(Mark.GONE))
        self.drop(place for place, item in left if item.place is not None and (item.family, item.place) in taken)

    def drop(self, places: Iterable[int]) -> None:
        dropped = set(places)
        self.holdings = [holding for place, holding in enumerate(self.holdings) if place not in dropped]


def _before_it_is_picked_up(ledger: _Ledger, ledgers: Sequence[_Ledger], frames: Sequence[Frame]) -> _Ledger:
    """Kept dice that are all picked up to be rolled again are not lost. They are shown as they last lay, if at all."""
    if not (ledger.part.keeps and len(ledger.places(Mark.GONE)) == len(ledger.holdings) > 0):
        return ledger
    arriving = {other.holdings[place].piece for other in ledgers for place in other.places(Mark.NEW)}
    if any(holding.piece in arriving for holding in ledger.holdings):
        return ledger
    if len(frames) == 1:
        ledger.holdings = []
        return ledger
    return _before_it_is_picked_up(_Ledger((ledger.part, ledger.player), frames[:-1]), ledgers, frames[:-1])


def _link_moves(ledgers: Sequence[_Ledger], frames: Sequence[Frame]) -> None:
    """Pairs each piece that has come with a copy that has left. Moves are numbered as their ends lie."""
    moves, outcomes = count(1), (item for frame in frames for item in frame.chance if item.kind == "draw")
    drawn = {Holding(Family.FLAT, value).piece for outcome in outcomes for value in outcome.values}
    for ledger, source in permutations(ledgers, 2):  # a card that was drawn came from a deck, whatever else has left
        if any(holding.value is VEILED for holding in source.holdings):
            _link_unseen(source, ledger, moves, drawn)
    leaving: dict[Hashable, list[tuple[_Ledger, int]]] = {}
    for ledger in ledgers:
        for place in ledger.places(Mark.GONE):
            leaving.setdefault(ledger.holdings[place].piece, []).append((ledger, place))
    arrivals = [(ledger, place) for ledger in ledgers for place in ledger.places(Mark.NEW)]
    for ledger, place in sorted(arrivals, key=lambda pair: _family(*pair) is Family.SPARE_DICE):
        sources = leaving.get(ledger.holdings[place].piece)
        if _family(ledger, place) is Family.SPARE_DICE:
            sources = next((left for left in leaving.values() if left and _family(*left[0]) is Family.DICE), None)
        if sources and ledger.holdings[place].value is not VEILED and not ledger.holdings[place].marking.move:
            _link(*sources.pop(0), ledger, place, next(moves))
    for ledger, source in permutations(ledgers, 2):
        _link_unseen(source, ledger, moves)


def _link(source: _Ledger, origin: int, ledger: _Ledger, place: int, move: int) -> None:
    source.mark(origin, Mark.MOVED, move)
    ledger.mark(place, Mark.NEW, move)


def _link_unseen(source: _Ledger, ledger: _Ledger, moves: Iterator[int], only: set[Hashable] | None = None) -> None:
    """Everyone sees where a card goes, even if they cannot see which it is."""
    for place in (place for place in ledger.places(Mark.NEW) if not ledger.holdings[place].marking.move):
        for origin in source.places(Mark.GONE):
            seen = [end.piece for end in (source.holdings[origin], ledger.holdings[place]) if end.value is not VEILED]
            passed = source.true_losses & ledger.true_gains if len(seen) < 2 else ()
            if piece := next(
                (piece for piece in passed if piece in (seen or passed) and (only is None or piece in only)), None
            ):
                source.true_losses[piece] -= 1
                ledger.true_gains[piece] -= 1
                _link(source, origin, ledger, place, next(moves))
                break


def _family(ledger: _Ledger, place: int) -> Family:
    return ledger.holdings[place].family


def _arrivals(holders: Iterable[Holder], frames: Sequence[Frame]) -> Counter[Hashable]:
    found: Counter[Hashable] = Counter()
    for part, player in holders:
        with suppress(GameError):
            before, after = (part.holdings(seen_by(state, player)) for state in (frames[0].before, frames[-1].middle))
            found |= Counter(item.piece for item in after) - Counter(item.piece for item in before)
    return found
