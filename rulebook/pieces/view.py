"""Pictures a position, or the frames of a panel, with the game's `view`."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rulebook.analysis.verify import Findings
from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Map, State, Value
from rulebook.pieces.arrangements import Row, Stack, Stages
from rulebook.pieces.dice.kind import Dice, DiceKind
from rulebook.pieces.faces import holds
from rulebook.pieces.grids.kind import GridKind
from rulebook.pieces.guessed_view import guess_parts
from rulebook.pieces.kinds import kind_named
from rulebook.pieces.part_kind import PartContext, PartKind, seen_by
from rulebook.pieces.scene import Scene

Marks = dict[PartKind, tuple[Value, ...]]


class View:
    def __init__(self, findings: Findings, context: PartContext) -> None:
        self._context = context
        self.guessed = not findings.program.game.view
        sources = guess_parts(findings) if self.guessed else findings.program.game.view
        self._parts = {name: kind_named(part.kind)(part, context) for name, part in sources.items()}
        self.dice_variables = [part.source.value.value for part in self._parts.values() if isinstance(part, DiceKind)]

    def parts(self, names: Sequence[Text]) -> list[PartKind]:
        names = () if self.guessed else names  # so that a game still builds once its view is taken away
        for name in names:
            if name.value not in self._parts:
                hint = suggest(name.value, self._parts, "add it under `view`")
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
                if part.size(frame.middle) < part.size(frame.before):
                    if isinstance(part, GridKind):
                        return self._closing_up(parts, part, frame, mark, previous)
                    if frame is frames[0]:
                        states[part].insert(0, frame.before)
                marks[part] = (*marks.get(part, ()), *mark)
        scenes = [_part_scene(part, states[part], marks.get(part, ()), frames[0].before) for part in parts]
        return _stacked([*self._unshown_roll(frames, scenes), *scenes])

    def _unshown_roll(self, frames: Sequence[Frame], scenes: list[Scene | None]) -> list[Scene]:
        """A guessed view misses dice that are rolled but kept in no variable."""
        outcomes = [outcome for frame in frames for outcome in frame.chance if outcome.kind == "roll"]
        dice = [self._context.appearances.die(None, value) for outcome in outcomes for value in outcome.values]
        shown = [die.face for scene in scenes if isinstance(scene, Dice) for die in scene.dice]
        if not self.guessed or holds(shown, (die.face for die in dice)):
            return []
        return [Dice(tuple(dice[:24]), self._context.words.plain("rolled"))]

    def _closing_up(
        self, parts: list[PartKind], grid: GridKind, frame: Frame, line: Value, previous: Scene | None
    ) -> Scene | None:
        """A line leaves a grid, in up to three stages."""
        if not (grids := grid.closing_up(frame.before, frame.middle, line)):
            return None
        full, gap, rest = grids
        stages = {"before": (full, frame.before), "slide": (gap, frame.before), "after": (rest, frame.middle)}
        if full in (previous.scenes if isinstance(previous, Stack) else (previous,)):
            del stages["before"]
        labelled = len(stages) == 3 and rest is not None
        but_dice = [part for part in parts if not isinstance(part, DiceKind)]
        stacks = []
        for name, (scene, state) in stages.items():
            drawn = [grid] if labelled and name == "slide" else but_dice
            scenes = _gathered(scene if part is grid else _part_scene(part, [state], ()) for part in drawn)
            if scene:
                stacks.append(Stack(scenes, self._context.words.plain(name) if labelled else ""))
        return Stages(tuple(stacks))


def _marks(parts: list[PartKind], highlight: Value, state: State) -> Marks:
    """A map gives each part its own mark. Any other highlight goes to the first part that has such things."""
    if isinstance(highlight, Map):
        return {part: part.as_mark(mark) for part in parts if (mark := highlight.get(part.source.id.value))}
    if highlight == ():
        return {}
    for part in sorted(parts, key=lambda part: not part.has_cells):  # [1, 2] is a cell, sooner than two dice
        if mark := part.claim(highlight, state):
            return {part: mark}
    return {}


def _part_scene(part: PartKind, states: list[State], mark: Value, before: State | None = None) -> Scene | None:
    if not part.source.each_player:
        return part.scene_of(states, mark, before)
    state = states[-1]
    scenes = (
        part.scene_of([seen_by(state, player)], mark if player is state[PLAYER] else (), before)
        for player in state[PLAYERS]
    )
    return Row(found) if (found := tuple(scene for scene in scenes if scene)) else None


def _gathered(scenes: Iterable[Scene | None]) -> tuple[Scene, ...]:
    gathered: list[Scene] = []
    for shares_a_row, group in groupby(filter(None, scenes), key=lambda scene: scene.shares_a_row):
        run = tuple(group)
        gathered += [Row(run)] if shares_a_row else run
    return tuple(gathered)


def _stacked(scenes: Iterable[Scene | None]) -> Scene | None:
    return Stack(found) if (found := _gathered(scenes)) else None
