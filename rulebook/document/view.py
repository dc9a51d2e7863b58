"""Pictures a position, or the frames of a panel, with the game's `view`."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.document.context import Context
from rulebook.document.parts import PartView, as_pieces, cells_in, holds, seen_by
from rulebook.document.plain_view import guess_parts
from rulebook.document.scenes import Counter, Dice, Grid, Pile, Row, Scene, Stack
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Map, State, Subset, Value

Marks = dict[PartView, Value]
_UNMARKABLE = ("counter", "spare_dice")


class View:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.guessed = not context.game.view
        sources = guess_parts(context.findings) if self.guessed else context.game.view
        self._parts = {name: PartView(part, context) for name, part in sources.items()}

        self.dice_variables = [part.value.value for part in sources.values() if part.kind == "dice"]

    def parts(self, names: Sequence[Text]) -> list[PartView]:
        names = () if self.guessed else names  # so that a game still builds once its view is taken away
        for name in names:
            if name.value not in self._context.game.view:
                hint = suggest(name.value, self._context.game.view, "add it under `view`")
                raise GameError(f"The view has no part `{name.value}`.", name.position, hint)
        usual = [part for part in self._parts.values() if not part.source.on_request]
        return [self._parts[name.value] for name in names] or usual

    def position(self, state: State, shows: Sequence[Text] = (), highlight: Value = ()) -> Scene | None:
        parts = self.parts(shows)
        marks = _marks(parts, highlight, state)
        return _stacked(_part_scene(part, [state], marks.get(part, ())) for part in parts)

    def frames(self, frames: Sequence[Frame], previous: Scene | None) -> Scene | None:
        """`previous` is the picture before this one, which need not be shown again."""
        parts = self.parts(next((frame.rule.source.shows for frame in frames if frame.rule.source.shows), ()))
        states = {part: [frame.middle for frame in frames] for part in parts}
        marks: Marks = {}
        for frame in frames:
            highlight = frame.rule.highlight(frame.before, *frame.choices) if frame.rule.highlight else ()
            for part, mark in _marks(parts, highlight, frame.before).items():
                if part.kind == "grid" and _size(part, frame.middle) < _size(part, frame.before):
                    return self._closing_up(parts, part, frame, mark, previous)
                if part.kind != "grid" and frame is frames[0] and _size(part, frame.middle) < _size(part, frame.before):
                    states[part].insert(0, frame.before)
                marks[part] = (*marks.get(part, ()), *mark)
        scenes = [_part_scene(part, states[part], marks.get(part, ()), frames[0].before) for part in parts]
        return _stacked([*self._unshown_roll(frames, scenes), *scenes])

    def _unshown_roll(self, frames: Sequence[Frame], scenes: list[Scene | None]) -> list[Scene]:
        """A guessed view misses dice that are rolled but kept in no variable."""
        outcomes = [outcome for frame in frames for outcome in frame.chance if outcome.kind == "roll"]
        dice = [self._context.looks.die(None, value) for outcome in outcomes for value in outcome.values]
        shown = [die.face for scene in scenes if isinstance(scene, Dice) for die in scene.dice]
        if not self.guessed or holds(shown, (die.face for die in dice)):
            return []
        return [Dice(tuple(dice[:24]), self._context.words.plain("rolled"))]

    def _closing_up(
        self, parts: list[PartView], grid: PartView, frame: Frame, line: Value, previous: Scene | None
    ) -> Scene | None:
        """A line leaves a grid: the full line, the gap with its arrows, and the grid afterwards."""
        before = grid.scene([frame.before], line)
        if not isinstance(before, Grid):
            return None
        gone = frozenset(cells_in(line)) & before.marked
        after = grid.scene([frame.middle])
        stages = {
            "before": (before, frame.before),
            "slide": (replace(before, dice_on=before.dice_on - gone, marked=frozenset(), gone=gone), frame.before),
            "after": (replace(after, height=len(before.rows)) if isinstance(after, Grid) else None, frame.middle),
        }
        if before in (previous.scenes if isinstance(previous, Stack) else (previous,)):
            del stages["before"]
        labelled = len(stages) == 3 and after is not None
        stacks = []
        for name, (scene, state) in stages.items():
            drawn = [grid] if labelled and name == "slide" else [part for part in parts if part.kind != "dice"]
            scenes = _gathered(scene if part is grid else _part_scene(part, [state], ()) for part in drawn)
            stacks += [Stack(scenes, self._context.words.plain(name) if labelled else "")] if scene else []
        return Row(tuple(stacks), arrows=True)


def _size(part: PartView, state: State) -> int:
    values = part.values(state)
    return sum(map(len, values)) if part.kind == "grid" else len(values)


def _marks(parts: list[PartView], highlight: Value, state: State) -> Marks:
    """Gives a highlight to the first part that has such things: cells to a grid, and values to any other."""
    if isinstance(highlight, Map):
        named = ((part, highlight.get(part.source.id.value)) for part in parts if part.kind not in _UNMARKABLE)
        return {part: _as_list(part, mark) for part, mark in named if mark}
    if highlight == ():
        return {}
    grids = [part for part in parts if part.kind == "grid"]
    if grids and not isinstance(highlight, Subset) and any(cells_in(highlight)):
        return {grids[0]: _as_list(grids[0], highlight)}
    for part in parts:
        if part.kind not in (*_UNMARKABLE, "grid"):
            for mark in (_as_list(part, highlight), (highlight,)):
                if holds(part.values(state), mark):
                    return {part: mark}
    return {}


def _as_list(part: PartView, mark: Value) -> tuple[Value, ...]:
    if part.kind == "grid":
        return tuple(cells_in(mark))
    return as_pieces(mark)


def _part_scene(part: PartView, states: list[State], mark: Value, before: State | None = None) -> Scene | None:
    if not part.source.each_player:
        return part.scene(states, mark, before)
    state = states[-1]
    scenes = (
        part.scene([seen_by(state, player)], mark if player is state[PLAYER] else (), before)
        for player in state[PLAYERS]
    )
    return Row(found) if (found := tuple(scene for scene in scenes if scene)) else None


def _gathered(scenes: Iterable[Scene | None]) -> tuple[Scene, ...]:
    """Counters and piles that follow one another share a row."""
    gathered: list[Scene] = []
    for counters, group in groupby(filter(None, scenes), key=lambda scene: isinstance(scene, (Counter, Pile))):
        run = tuple(group)
        gathered += [Row(run)] if counters else run
    return tuple(gathered)


def _stacked(scenes: Iterable[Scene | None]) -> Scene | None:
    return Stack(found) if (found := _gathered(scenes)) else None
