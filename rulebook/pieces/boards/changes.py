"""Works out what one rule did to a board: from the positions before and after, the move, and the words that it used."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import dist

from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.chance import Scripted, ScriptError, values_of
from rulebook.engine.trace import Frame
from rulebook.language.boards.moving import moved_on_board
from rulebook.language.compiler import Call, Compiler
from rulebook.language.values import BoardPosition, Value
from rulebook.pieces.boards.framing import LINE_WORDS
from rulebook.pieces.boards.looks import owner_of
from rulebook.source.boards.board_keys import AMOUNT, STACK
from rulebook.source.boards.model import BoardModel, SpaceList, SpaceName

_MOVE = moved_on_board.__name__
_WATCHED = (*LINE_WORDS, "path", "link", _MOVE)
_MOST_MOVED = 6  # beyond this, nothing says which piece went where

Lying = tuple[SpaceName, Value]  # a piece on a space; or, where spaces hold counts, a number


class Journey(Record):
    piece: Value  # as it arrives; or how many
    stops: SpaceList  # from its start to its end. A piece that enters the board starts where it first lands


class BoardChanges(Record):
    placed: tuple[Lying, ...] = ()
    moved: tuple[Journey, ...] = ()
    flipped: tuple[Lying, ...] = ()  # to another owner
    promoted: tuple[Lying, ...] = ()  # to another kind
    gone: tuple[Lying, ...] = ()
    sown: SpaceList = ()  # the pit that was emptied, and then one for each seed


def pieces_on(position: BoardPosition, space: SpaceName) -> tuple[Value, ...]:
    content = position[space]
    return tuple(content) if position.model.holds == STACK else (content,) if content else ()


def spaces_in(value: Value, model: BoardModel) -> Iterator[SpaceName]:
    """Those that a space, a list or a list of lists names."""
    if isinstance(value, tuple):
        for item in value:
            yield from spaces_in(item, model)
    elif type(value) in (str, int) and value in model.named:
        yield value


def calls_in(frame: Frame, compiler: Compiler) -> list[Call]:
    """Fires the rule again on a copy, and listens to the words for lines and paths."""
    rule, chance = frame.rule, Scripted(None)
    chance.give(values_of(frame.chance))
    with compiler.watching(_WATCHED) as calls, suppress(GameError, ScriptError):
        if rule.when:
            rule.when(frame.before)
        if rule.do:
            rule.do(list(frame.before), chance, *frame.choices)
        if rule.highlight:
            rule.highlight(frame.before, *frame.choices)
    return calls


def lines_in(calls: Sequence[Call], position: BoardPosition) -> list[SpaceList]:
    """The lines and chains that were found, and still stand."""
    model, found = position.model, list[SpaceList]()
    for call in calls:
        if call.word in LINE_WORDS and call.result and call.arguments[0].model is model:
            then = call.arguments[0]
            standing = {space for space in call.result if position[space] and position[space] == then[space]}
            lines = [call.result] if call.word == "chain" else model.lines(call.arguments[2])[None]
            found += filter(standing.issuperset, lines)
    return list(dict.fromkeys(found))


def changes_between(before: BoardPosition, after: BoardPosition, choices: Value, calls: Sequence[Call]) -> BoardChanges:
    model = after.model
    chosen, calls = list(spaces_in(choices, model)), [call for call in calls if call.arguments[0].model is model]
    if model.holds == AMOUNT:
        return _changes_of_counts(before, after, calls)
    left, came = _only_in(before, after), _only_in(after, before)
    links = {call.result: call.arguments[1] for call in calls if call.word == "link" and call.result}
    moved, promoted = [], []
    stated = [call.arguments[1:3] for call in calls if call.word == _MOVE]
    for (start, old), (end, new) in _pairs(before, after, chosen, stated):
        left.remove((start, old))
        came.remove((end, new))
        moved.append(Journey(new, (start, links[end], end) if links.get(end, start) != start else (start, end)))
        promoted += [(end, new)] if new != old else []
    placed, flipped = list[Lying](), list[Lying]()
    for space, piece in came:
        replaced = next((each for each in left if each[0] == space), None) if model.holds != STACK else None
        if replaced and (space not in chosen or len(chosen) == 1):
            left.remove(replaced)
            (promoted if owner_of(replaced[1]) is owner_of(piece) else flipped).append((space, piece))
        elif space in links:
            placed.append((links[space], piece))
            moved.append(Journey(piece, (links[space], space)))
        else:
            placed.append((space, piece))
    return BoardChanges(tuple(placed), tuple(moved), tuple(flipped), tuple(promoted), tuple(left))


def _only_in(position: BoardPosition, other: BoardPosition) -> list[Lying]:
    changed = (space for space in position if position[space] != other[space])
    surplus = ((space, Counter(pieces_on(position, space)) - Counter(pieces_on(other, space))) for space in changed)
    return [(space, piece) for space, pieces in surplus for piece in pieces.elements()]


def _pairs(
    before: BoardPosition, after: BoardPosition, chosen: list[SpaceName], stated: list[tuple[Value, ...]]
) -> list[tuple[Lying, Lying]]:
    """Pairs each piece that left with one that came: as `move` states, or as the move names, or else the nearest."""
    model, left, came = after.model, _only_in(before, after), _only_in(after, before)
    starts, ends = {start for start, end in stated if end}, {end for start, end in stated if start}

    def is_credible(old: Lying, end: SpaceName) -> bool:
        """Two pieces that are turned over, or one that goes as another is placed, have not moved."""
        start, piece = old
        if start in starts and end in ends:
            return True
        if (start, 0) in stated or (0, end) in stated:
            return False
        if start in chosen:
            return True
        if end in chosen:
            return sum(pieces_on(before, space).count(piece) for space in before) == 1
        return model.holds == STACK or not (after[start] and before[end])

    def unlikeliness(pair: tuple[Lying, Lying]) -> tuple[bool, int, bool, float]:
        (start, old), (end, new) = pair
        one, other = model.named[start], model.named[end]
        named = (start in chosen) + (end in chosen)
        return (start, end) not in stated, -named, old != new, dist((one.x, one.y), (other.x, other.y))

    def could_be(old: Lying, new: Lying) -> bool:
        is_promoted = owner_of(old[1]) is owner_of(new[1]) is not None and (old[0] in chosen or len(came) == 1)
        return old[0] != new[0] and (old[1] == new[1] or is_promoted) and is_credible(old, new[0])

    pairs, leaving, coming = [], Counter(left), Counter(came)
    candidates = ((old, new) for old in leaving for new in coming if could_be(old, new))
    for old, new in sorted(candidates, key=unlikeliness):
        count = min(leaving[old], coming[new])
        pairs += [(old, new)] * count
        leaving[old] -= count
        coming[new] -= count
    return pairs if len(set(pairs)) <= _MOST_MOVED else []


def _changes_of_counts(before: BoardPosition, after: BoardPosition, calls: Sequence[Call]) -> BoardChanges:
    gains = {space: after[space] - before[space] for space in after}
    paths = (call for call in calls if call.word == "path" and before.get(call.arguments[1], 0) > 0)
    whole = (call for call in paths if call.result and len(call.result) == before[call.arguments[1]])
    sown = next(((call.arguments[1], *call.result) for call in whole if gains[call.arguments[1]] < 0), ())
    if sown:
        gains[sown[0]] += len(sown) - 1
        for space in sown[1:]:
            gains[space] -= 1
    losses = [(space, -gain) for space, gain in gains.items() if gain < 0]
    placed = [(space, gain) for space, gain in gains.items() if gain > 0]
    if len(placed) == 1 and sum(count for _, count in losses) == placed[0][1]:
        return BoardChanges(moved=tuple(Journey(count, (space, placed[0][0])) for space, count in losses), sown=sown)
    return BoardChanges(tuple(placed), gone=tuple(losses), sown=sown)
