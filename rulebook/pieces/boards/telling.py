"""Makes the diagram of a panel: the position, with marks for what led to it and for what may follow."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rulebook.core.problems import GameError, Problem
from rulebook.engine.chance import Scripted, ScriptError
from rulebook.engine.rules import Choices, Rule
from rulebook.engine.trace import Frame
from rulebook.language.compiler import Code
from rulebook.language.faults import FAULTS
from rulebook.language.limits import meter
from rulebook.language.names import PLAYER, PLAYERS, WINNERS
from rulebook.language.values import BoardPosition, State
from rulebook.pieces.boards.changes import calls_in, changes_between, lines_in, spaces_in
from rulebook.pieces.boards.cropping import window_on
from rulebook.pieces.boards.diagram import Diagram, ground_for
from rulebook.pieces.boards.framing import Framing
from rulebook.pieces.boards.kind import BoardKind
from rulebook.pieces.boards.looks import BoardLook
from rulebook.pieces.boards.marking import DiagramMarker
from rulebook.pieces.marks import Mark
from rulebook.pieces.onlooker import Outlook
from rulebook.pieces.part_kind import Snapshot, seen_by
from rulebook.source.boards.model import BoardModel, SpaceList, SpaceName
from rulebook.source.boards.reading import spaces_listed


def diagram_of(part: BoardKind, position: BoardPosition, snapshot: Snapshot) -> Diagram:
    state, model, context = snapshot.state, position.model, part.context
    outlook = context.onlooker.outlook or Outlook(state[PLAYER], state[PLAYER])
    look, framing = context.appearances.board(model), outlook.framing
    marker, number = DiagramMarker(look, position), 0
    for frame in outlook.panel:
        number += bool(framing.is_numbered and frame.rule.move)
        before, after = _positions(part, frame, state)
        if before and after and before != after:
            marker.add(changes_between(before, after, frame.choices, calls_in(frame, context.compiler)), number)
    frames = outlook.panel or (outlook.history[-1:] if state[WINNERS] else ())
    marker.lines += dict.fromkeys([*_lines_made(part, frames, outlook, state), *lines_in(framing.calls, position)])
    noted: set[SpaceName] = set()
    for mark, highlight in snapshot.highlights:
        noted.update(spaces := list(spaces_in(highlight, model)))
        marker.point_at(spaces, mark)
    if state[PLAYER] is outlook.actor:
        marker.refuse(_tried(framing.tried, model))
        marker.point_at(_legal_spaces(part, framing.offered, state, position, noted), Mark.LEGAL)
    names = tuple(player.name for player in state[PLAYERS]) if model.form == "pits" else ()
    contents, window = marker.contents(), _window(look, framing, part)
    played_on = (each.space for each in contents.pieces if each.number or each.mark & (Mark.NEW | Mark.ILLEGAL))
    if window and (lost := next((space for space in played_on if space not in window), None)):
        hint = "widen the crop, or hide the move with `show: false`"
        context.problems.add(
            Problem(f"This crop leaves out the move on {lost}.", framing.crop[0].position, hint, "note")
        )
    return Diagram(look, contents, window, snapshot.label, names)


def _tried(choices: Choices, model: BoardModel) -> list[SpaceName]:
    """The spaces of a refused move. A column stands for its top square. A number might be anything, such as a die."""
    tops = {space.column: space.name for space in reversed(model.spaces) if model.form == "grid"}
    return list(spaces_in(tuple(tops.get(each, each) for each in choices if isinstance(each, str)), model))


def _positions(part: BoardKind, frame: Frame, state: State) -> Iterator[BoardPosition | None]:
    return (part.position(seen_by(each, state[PLAYER])) for each in (frame.before, frame.middle))


def _lines_made(part: BoardKind, frames: Sequence[Frame], outlook: Outlook, state: State) -> list[SpaceList]:
    """A rule may look at every line on the board. Those count that the panel's moves had a part in, or that win."""
    position = part.position(state)
    assert position
    lines = [line for frame in frames for line in lines_in(calls_in(frame, part.context.compiler), position)]
    if not lines:
        return []
    changed = {space for frame in frames for space in _changed(part, frame, state)}
    earlier = (_changed(part, frame, state) for frame in reversed(outlook.history))
    if not (changed := changed or next(filter(None, earlier), changed)):
        return lines
    return [line for line in lines if changed.intersection(line)] or (lines if state[WINNERS] else [])


def _changed(part: BoardKind, frame: Frame, state: State) -> set[SpaceName]:
    before, after = _positions(part, frame, state)
    return {space for space in after if before[space] != after[space]} if before and after else set()


def _legal_spaces(
    part: BoardKind, rules: Sequence[Rule], state: State, position: BoardPosition, noted: set[SpaceName]
) -> Iterator[SpaceName]:
    """Where each move ends. If the highlight is on pieces that can move, only their moves count."""
    ways: list[list[SpaceName]] = []
    for rule in (rule for rule in rules if position.model.id.value in _words_of(part, rule.logic)):
        options = [choice.code for choice in rule.choose]
        meter.restart()
        with suppress(GameError, *FAULTS):  # the replay has reported it
            for choices in rule.legal_choices(state):
                named = list(spaces_in(choices, position.model))
                is_a_die = position.model.form == "track" and position.model.id.value not in _words_of(part, options)
                ways.append(named if named and not is_a_die else _reached(part, rule, choices, state, position))
    own = [way for way in ways if len(way) > 1 and way[0] in noted]
    return (way[-1] for way in own or ways if way)


def _words_of(part: BoardKind, codes: Sequence[Code]) -> set[str]:
    return {word for code in codes for word in part.context.compiler.reads_through_terms(code) | code.writes}


def _reached(part: BoardKind, rule: Rule, choices: Choices, state: State, before: BoardPosition) -> list[SpaceName]:
    """For a move that names no space, such as a drop into a column. One that needs chance reaches none."""
    with suppress(GameError, ScriptError):
        if rule.do:
            rule.do(later := list(state), Scripted(None), *choices)
            changes = changes_between(before, part.position(later) or before, (), ())
            ways = [*(journey.stops for journey in changes.moved), *((space,) for space, _ in changes.placed)]
            return list(next(iter(ways), ()))
    return []


def _window(look: BoardLook, framing: Framing, part: BoardKind) -> frozenset[SpaceName]:
    """In a game with several boards, a crop is for those that have its spaces."""
    models = [look.model, *part.context.program.names.boards.values()]
    faults = []
    for model in models if framing.crop else ():
        try:
            spaces = spaces_listed(framing.crop, model.spaces, {region.name: region for region in model.regions})
        except GameError as fault:
            faults.append(fault)
        else:
            return window_on(ground_for(look), look, spaces) if spaces and model is look.model else frozenset()
    if faults:
        raise faults[0]
    return frozenset()
