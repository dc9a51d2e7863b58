"""Builds candidate examples that tell a game from its twin, and cuts them down to what matters."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from rulebook.analysis.play.walker import Move, Outcomes, Visit, Walker
from rulebook.core.records import Record
from rulebook.engine.chance import Seeded
from rulebook.engine.program import SETUP, TURN, Program
from rulebook.language.expressions import ANY_PLAYER
from rulebook.language.names import PLAYER, PLAYERS, UNREVEALED
from rulebook.language.values import Seats, State, Value

_MOST_MOVES, _MOST_SETUP_MOVES = 4, 12
_MOST_SCRIPTED = 10  # outcomes in a step; a longer deal reads better as a seed
_SEEDS = range(1, 13)


class Sketch(Record):
    """A candidate example as plain values, with no claims yet. It is quick to try on any version of the game."""

    players: Seats
    at: str
    given: dict[int, Value]  # by place in the state
    steps: tuple[tuple[Move | None, Outcomes], ...]  # the first has no move: it is the automatic rules at the start
    seed: int | None = None
    refused: Move | None = None

    @property
    def size(self) -> int:
        """Roughly its length in characters, with penalties for a start in mid-turn, a seed, and each player."""
        given = sum(len(repr(value)) + 16 for value in self.given.values())
        steps = sum(len(repr(step)) - 10 for step in self.steps)
        mid_turn = 0 if self.at == TURN else 40
        seed = 30 if self.seed else 0
        return given + steps + mid_turn + seed + 15 * len(self.players)


def perform(sketch: Sketch, walker: Walker) -> list[Visit] | None:
    """Plays the sketch, and returns its start and each later position. None if it fails in this version."""
    if sketch.at == SETUP:
        visit = walker.bare_start(sketch.players)
    elif (dealt := walker.dealt(sketch.players)) is not None:
        visit = Visit(list(dealt), sketch.at, 1)
    else:
        return None
    for slot, value in sketch.given.items():
        visit.state[slot] = value
    visits, luck = [visit], None if sketch.seed is None else Seeded(sketch.seed)
    for move, gets in sketch.steps:
        after = walker.follow(visits[-1], move, gets, luck) if not move or visits[-1].allows(move) else None
        if not after:
            return None
        visits.append(after)
    is_true = not (sketch.refused and visits[-1].allows(sketch.refused)) and all(map(walker.is_sound, visits))
    return visits if is_true else None


class Pair(Record):
    """A game and its changed twin."""

    game: Walker
    twin: Walker
    readouts: tuple[str, ...]

    def ends_differ(self, ours: Visit, theirs: Visit | None) -> bool:
        if not theirs or ours.state != theirs.state or ours.over != theirs.over:
            return True
        return any(
            (value := self.game.read(term, ours)) is not None and value != self.twin.read(term, theirs)
            for term in self.readouts
        )

    def told_apart(self, sketch: Sketch) -> list[Visit] | None:
        """The game's positions, if the sketch is true of it and can be made false of the twin."""
        if not (ours := perform(sketch, self.game)):
            return None
        theirs = perform(sketch, self.twin)
        return ours if self.ends_differ(ours[-1], theirs[-1] if theirs else None) else None


class Witness(Record):
    """A position that play has reached, in which the twin behaves differently."""

    visit: Visit
    refused: Move | None = None  # only the twin allows it
    by_chance_alone: bool = False  # the twin deals from other cards, so only a seed can tell

    @staticmethod
    def at(visit: Visit, pair: Pair) -> "Witness | None":
        assert visit.parent
        theirs = pair.twin.follow(visit.parent, visit.move, visit.gets)
        if not theirs or pair.ends_differ(visit, theirs):
            return Witness(visit)
        if extra := theirs.moves_not_in(visit):
            return Witness(visit, min(extra, key=lambda move: len(repr(move))))
        for move in visit.moves_not_in(theirs)[:1]:
            if after := pair.game.advance(visit, move, Seeded(visit.depth)):
                return Witness(after)
        return Witness(visit, by_chance_alone=True) if visit.has_other_odds_than(theirs) else None


def sketches(witness: Witness, pair: Pair) -> Iterator[Sketch]:
    """Sketches of the witness that start at its last position, at the start of the turn, or at that of the game."""
    last = witness.visit
    chain = list(islice(last.lineage(), _MOST_SETUP_MOVES + 2))
    starts = [0] if last.parent and not last.over else []
    starts += [1]
    for place, visit in enumerate(chain[2:], 2):
        opens_turn = not visit.parent or not visit.parent.parent or visit.parent.turn != visit.turn
        if (opens_turn and visit.turn == chain[1].turn and place <= _MOST_MOVES) or not (visit.parent or visit.turn):
            starts.append(place)
    # No `given` can hold the moves that are made so far, while everyone moves at once.
    unrevealed = pair.game.program.names.slots.get(UNREVEALED)
    writable = [place for place, visit in enumerate(chain) if not (unrevealed and visit.state[unrevealed])]
    for place in dict.fromkeys(earlier for start in starts for earlier in writable[bisect_left(writable, start) :][:1]):
        for sketch in _with_chance(chain[place], chain[:place][::-1], witness, pair.game):
            if whole := pair.told_apart(sketch):
                yield _trimmed(sketch, whole, pair)
                if sketch.seed:
                    break


def _with_chance(start: Visit, after: list[Visit], witness: Witness, walker: Walker) -> Iterator[Sketch]:
    """First a sketch that lists every outcome. Then some that leave the last move's cards, or dice too, to a seed."""
    players = start.state[PLAYERS]
    if (usual := _usual(players, start.step, walker)) is None:
        return
    given = {slot: value for slot, value in enumerate(start.state) if slot > PLAYERS or value != usual[slot]}
    steps = tuple((visit.move, visit.gets) for visit in after)
    sketch = Sketch(players, start.step, given, ((None, ()), *steps) if start.parent else steps, None, witness.refused)
    if not witness.by_chance_alone:
        yield sketch
    if after and (outcomes := after[-1].outcomes):
        is_deal = len(after[-1].gets) > _MOST_SCRIPTED
        scripts_first = outcomes[0].kind != "draw" and len(outcomes) > 1 and not witness.by_chance_alone
        if is_deal or witness.by_chance_alone or outcomes[-1].kind == "draw":
            last = (after[-1].move, outcomes[0].values if scripts_first else ())
            yield from (replace(sketch, steps=(*sketch.steps[:-1], last), seed=seed) for seed in _SEEDS)


def _usual(players: Seats, at: str, walker: Walker) -> State | None:
    """The state that an example starts from if it has no `given`."""
    return walker.bare_start(players).state if at == SETUP else walker.dealt(players)


def _slots_read(visits: list[Visit], program: Program) -> set[int]:
    """The places in the state that are read by the conditions and choices of the steps that play passes through."""
    steps = [program.steps[step] for visit in visits for step in visit.steps]
    codes = [
        code for step in steps for rule in (*step.automatic, *step.moves) for code in rule.logic if code is not rule.do
    ]
    names = {name for code in codes for name in program.compiler.reads_through_terms(code)}
    everyone = visits[0].state[PLAYERS] if ANY_PLAYER in names else [visits[0].state[PLAYER]]
    return set(program.names.slots_of(names, everyone))


def _trimmed(sketch: Sketch, whole: list[Visit], pair: Pair) -> Sketch:
    """Drops each `given` that makes no difference to what happens. Whose turn it is always stays."""
    usual, in_view = _usual(sketch.players, sketch.at, pair.game), _slots_read(whole, pair.game.program)
    assert usual
    for slot, value in sorted(sketch.given.items(), key=lambda item: -len(repr(item[1]))):
        # Keep the pieces that the rules read, too: a board that lacks one side's pieces would confuse a reader.
        if slot == PLAYER or (slot in in_view and type(value) is not int and value != usual[slot]):
            continue
        trial = replace(sketch, given={other: kept for other, kept in sketch.given.items() if other != slot})
        if (visits := pair.told_apart(trial)) and _go_alike(whole, visits, slot):
            sketch, whole = trial, visits
    return sketch


def _go_alike(first: list[Visit], second: list[Visit], dropped: int) -> bool:
    """Whether the same rules fire, and change the same things. A dropped number may end at another value."""
    columns = enumerate(zip(first[0].state, first[-1].state, second[0].state, second[-1].state, strict=True))
    return [visit.fired for visit in first] == [visit.fired for visit in second] and all(
        end == other_end or (start == end and other_start == other_end) or (slot == dropped and type(end) is int)
        for slot, (start, end, other_start, other_end) in columns
    )
