"""Pictures a position, a refusal, or the frames of a panel, with the game's `view`."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from msgspec.structs import replace

from rulebook.analysis.examples.claims import Refusal
from rulebook.analysis.verify import Findings
from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.engine.rules import Objection
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, PLAYERS, WINNERS
from rulebook.language.values import State, Value
from rulebook.pieces.arrangements import Row, Seats, Stack, Stages, without_idle_counters
from rulebook.pieces.burst import Burst, bust_word
from rulebook.pieces.busts import shows_a_loss
from rulebook.pieces.cards.row import CardsKind
from rulebook.pieces.changes import Holder, changes_in
from rulebook.pieces.counters.kind import CounterKind, without_the_banked
from rulebook.pieces.dice.kind import Dice, DiceKind, SpareDiceKind
from rulebook.pieces.dice.listed_twice import listed_twice
from rulebook.pieces.dice.roles import find_roles
from rulebook.pieces.faces import holds
from rulebook.pieces.grids.grid import Grid
from rulebook.pieces.grids.kind import GridKind
from rulebook.pieces.guessed_view import guess_parts, holds_figures, typical_piece
from rulebook.pieces.highlights import Claims, blamed, claims_to, destination
from rulebook.pieces.holdings import Holding, apart_from, rolled_in
from rulebook.pieces.kinds import kind_named
from rulebook.pieces.marks import Mark
from rulebook.pieces.offenders import offenders
from rulebook.pieces.part_kind import Highlights, PartContext, PartKind, seen_by
from rulebook.pieces.scene import Scene
from rulebook.pieces.tables.kinds import HandKind, TableKind, TrickKind
from rulebook.pieces.tokens.kind import with_tokens_beside_piles
from rulebook.pieces.variable_usage import Usage


class View:
    def __init__(self, findings: Findings, context: PartContext) -> None:
        self._context, self.onlooker = context, context.onlooker
        self.guessed = not findings.program.game.view
        sources = guess_parts(findings) if self.guessed else findings.program.game.view
        self._parts = {name: kind_named(part.kind)(part, context) for name, part in sources.items()}
        self.has_a_table = any(isinstance(part, TableKind) for part in self._parts.values())
        self._tricks = [part for part in self._parts.values() if isinstance(part, TrickKind)]
        hands = (part for part in self._parts.values() if isinstance(part, HandKind) and self.has_a_table)
        self._at_every_seat: dict[PartKind, PartKind] = {
            hand: HandKind(replace(hand.source, each_player=True), context) for hand in hands
        }
        if findings.program.secrets:
            for part in (*self._parts.values(), *self._at_every_seat.values()):
                part.typical = typical_piece(part, findings)
        dice = [part for part in self._parts.values() if isinstance(part, DiceKind)]
        self.dice_variables = [part.source.value.value for part in dice]
        find_roles(dice, findings.shown.values())
        for part in self._parts.values():
            if self.guessed and isinstance(part, CardsKind):
                part.holds_figures = holds_figures(part, findings)
        if counters := [part for part in self._parts.values() if isinstance(part, CounterKind)]:
            usage, names = Usage(findings.program), findings.program.names
            for counter in counters:
                name = counter.source.value.value
                counter.is_counted = name not in names.slots | names.seat_slots or usage.is_counted(name)

    def parts(self, names: Sequence[Text]) -> list[PartKind]:
        names = () if self.guessed else names  # so that a game still builds once its view is taken away
        for name in names:
            if name.value not in self._parts:
                hint = suggest(name.value, self._parts, "add it under `view`")
                raise GameError(f"The view has no part `{name.value}`.", name.position, hint)
        usual = [part for part in self._parts.values() if not part.source.on_request]
        parts = [self._parts[name.value] for name in names]
        if all(isinstance(part, TableKind) for part in parts):  # a table alone is set with the usual parts
            parts += usual
        is_seated = any(isinstance(part, TableKind) for part in parts)
        return [self._at_every_seat.get(part, part) for part in parts] if is_seated else parts

    def goes_on_with_a_trick(self, earlier: Frame, frame: Frame) -> bool:
        """Whether the frame adds to, or takes, a trick that was on the table after the earlier one."""
        with suppress(GameError):  # it is reported when the trick is drawn
            return any(
                0 < part.size(earlier.middle) == part.size(frame.before) != part.size(frame.middle)
                for part in self._tricks
            )
        return False

    def cards_in_the_trick(self, state: State) -> int:
        with suppress(GameError):  # it is reported when the trick is drawn
            return sum(part.size(state) for part in self._tricks)
        return 0

    def moves_cards(self, frame: Frame) -> bool:
        """Whether a table would show it. One panel has room for only one such rule."""
        parts = [part for part in self._parts.values() if part.family] if self.has_a_table else []
        with suppress(GameError):  # it is reported when the part is drawn
            return any(
                part.pieces(seen_by(frame.before, player)) != part.pieces(seen_by(frame.middle, player))
                for part in parts
                for player in frame.before[PLAYERS]
            )
        return False

    def position(
        self,
        state: State,
        shows: Sequence[Text] = (),
        highlight: Value = (),
        mark: Mark = Mark.NOTED,
        last_roll: Frame | None = None,
    ) -> Scene | None:
        parts = self.parts(shows)
        return _position(parts, state, mark, claims_to(parts, highlight, state), last_roll)

    def refusal(self, refusal: Refusal, last_roll: Frame | None) -> Scene | None:
        state, objection = refusal.state, refusal.objection
        if not objection:
            return self.position(state, last_roll=last_roll)
        at_fault = offenders(refusal, objection)

        def drawn_with(parts: list[PartKind]) -> Scene | None:
            claims = blamed(parts, refusal, objection, at_fault, self._context.compiler)
            mark = Mark.ILLEGAL if at_fault else Mark.NOTED
            if held := next((hand for hand, seated in self._at_every_seat.items() if seated in claims), None):
                # The hand and what it must follow say all, and are larger without the table.
                followed = [p for p in parts if isinstance(p, TrickKind) or _is_followed(p, objection)]
                return _position([*followed, held], state, mark, {held: claims[self._at_every_seat[held]]}, last_roll)
            return _position(parts, state, mark, claims, last_roll, destination(parts, claims, objection))

        with suppress(GameError):  # its parts were chosen for the state after the move
            return self._pruned(drawn_with(self.parts(objection.rule.source.shows)))
        return drawn_with(self.parts(()))

    def frames(
        self, frames: Sequence[Frame], previous: Scene | None, last_roll: Frame | None, is_bust: bool
    ) -> Scene | None:
        """`previous` is the picture before this one, which need not be shown again."""
        parts = self.parts(next((frame.rule.source.shows for frame in frames if frame.rule.source.shows), ()))
        last = frames[-1].middle
        whole, frames = frames, _until_a_trick_is_taken(parts, frames)
        states = {
            part: [frame.middle for frame in (whole if isinstance(part, CounterKind) else frames)] for part in parts
        }
        claims: Claims = {}
        for frame in (frame for frame in frames if not frame.rule.everyone or frame.player is last[PLAYER]):
            highlight = frame.rule.highlight(frame.before, *frame.choices) if frame.rule.highlight else ()
            for part, claim in claims_to(parts, highlight, frame.before).items():
                if part.size(frame.middle) < part.size(frame.before):
                    if isinstance(part, GridKind):
                        return self._closing_up(parts, part, frame, claim, previous)
                    if frame is frames[0]:
                        states[part].insert(0, frame.before)
                claims[part] = (*claims.get(part, ()), *claim)
        shown = [holder for part in dict.fromkeys(parts) for holder in _holders(part, states[part])]
        everyone = ((part, player) for part in self._parts.values() for player in frames[-1].middle[PLAYERS])
        others = (holder for holder in everyone if holder not in shown)
        changes = changes_in(frames, shown, others, listed_twice(parts, last_roll, frames[-1].middle), is_bust)
        by_part = {
            part: _part_scene(part, states[part], ((Mark.NOTED, claims.get(part, ())),), frames[0].before, changes)
            for part in parts
        }
        if laid_out := _laid_out(by_part, last):
            return laid_out
        scenes = without_the_banked(by_part)
        word = bust_word(self._context.words) if is_bust else ""
        burst = Burst(word) if word and shows_a_loss(changes, frames[-1]) else None
        stack = _stacked([*self._unshown_roll(frames, scenes), *scenes], burst)
        return stack if last[WINNERS] else self._pruned(stack)

    def _pruned(self, scene: Scene | None) -> Scene | None:
        """A guessed view has no room under a board for counters that the move leaves alone."""
        return without_idle_counters(scene) if self.guessed and scene and scene.has_a_board else scene

    def _unshown_roll(self, frames: Sequence[Frame], scenes: list[Scene | None]) -> list[Scene]:
        """A guessed view misses dice that are rolled but kept in no variable."""
        if not self.guessed:
            return []
        seen = filter(self.onlooker.sees_it_done, frames)
        dice = [self._context.appearances.die(None, die.value) for frame in seen for die in rolled_in(frame)]
        shown = [die.face for scene in scenes if isinstance(scene, Dice) for die in scene.pieces]
        if holds(shown, (die.face for die in dice)):
            return []
        return [Dice(tuple(dice[:24]), self._context.words.plain("rolled"), is_tray=True)]

    def _closing_up(
        self, parts: list[PartKind], grid: GridKind, frame: Frame, line: Value, previous: Scene | None
    ) -> Scene | None:
        """A line leaves a grid, in up to three stages."""
        if not (grids := grid.closing_up(frame.before, frame.middle, line)):
            return None
        full, gap, rest = grids
        stages = {"before": (full, frame.before), "slide": (gap, frame.before), "after": (rest, frame.middle)}
        earlier = previous.scenes if isinstance(previous, Stack) else (previous,)
        if any(isinstance(scene, Grid) and scene.shows_the_same_as(full) for scene in earlier):
            del stages["before"]
        labelled = len(stages) == 3 and rest is not None
        stacks = []
        for name, (scene, state) in stages.items():
            # Until the line has left, the dice are on it.
            left_out = (DiceKind, SpareDiceKind) if name != "after" and full.dice else DiceKind
            drawn = [grid] if labelled and name == "slide" else [p for p in parts if not isinstance(p, left_out)]
            if scene:
                scenes = _gathered(scene if part is grid else _part_scene(part, [state]) for part in drawn)
                stacks.append(Stack(scenes, self._context.words.plain(name) if labelled else ""))
        return Stages(tuple(stacks))


def _position(
    parts: list[PartKind],
    state: State,
    mark: Mark,
    claims: Claims,
    last_roll: Frame | None,
    closed: PartKind | None = None,
) -> Scene | None:
    twice = listed_twice(parts, last_roll, state)
    left = {(tray, state[PLAYER]): tuple(apart_from(tray.holdings(state), dice)) for tray, dice in twice.items()}
    scenes = [_part_scene(part, [state], ((mark, claims.get(part, ())),), None, left, part is closed) for part in parts]
    return _laid_out(dict(zip(parts, scenes, strict=True)), state) or _stacked(scenes)


def _laid_out(scenes: Mapping[PartKind, Scene | None], state: State) -> Scene | None:
    """On a table, or in a line with a hand. None if there is neither."""
    if table := next((part for part in scenes if isinstance(part, TableKind) and part.is_shown(state)), None):
        from rulebook.pieces.tables.setting import set_table

        return set_table(table, scenes, state)
    if any(isinstance(part, HandKind) for part in scenes) and any(scenes.values()):
        from rulebook.pieces.tables.lineups import Lineup

        rows = (scene.scenes if isinstance(scene, Seats) else (scene,) for scene in scenes.values() if scene)
        return Lineup(tuple(scene for row in rows for scene in row))
    return None


def _until_a_trick_is_taken(parts: list[PartKind], frames: Sequence[Frame]) -> Sequence[Frame]:
    """Its cards are drawn on the table, and so not yet among the winner's."""
    for part in parts:
        if isinstance(part, TrickKind):
            from rulebook.pieces.tables.trick_play import gathering

            if (taking := gathering(part, frames)) and not taking.choices:
                place = next(place for place, frame in enumerate(frames) if frame is taking)
                return frames[:place] or [replace(taking, middle=taking.before)]
    return frames


def _is_followed(part: PartKind, objection: Objection) -> bool:
    """It belongs to nobody, and the condition that failed reads it."""
    reads = part.context.compiler.reads_through_terms(objection.condition.code)
    is_shared = part.reads.isdisjoint(part.context.compiler.names.seat_slots) and not isinstance(part, TableKind)
    return is_shared and bool(part.reads & reads)


def _holders(part: PartKind, states: list[State]) -> list[Holder]:
    """Those of a part that are drawn."""
    last = states[-1]
    if part.source.each_player:
        return [(part, player) for player in last[PLAYERS] if part.is_shown(seen_by(last, player))]
    return [(part, last[PLAYER])] if any(map(part.is_shown, states)) else []


def _part_scene(
    part: PartKind,
    states: list[State],
    highlights: Highlights = (),
    before: State | None = None,
    changes: Mapping[Holder, tuple[Holding, ...]] = {},
    is_closed: bool = False,
) -> Scene | None:
    state = states[-1]
    if not part.source.each_player:
        return part.scene_of(states, highlights, before, changes.get((part, state[PLAYER])), is_closed)
    scenes = {
        player.seat: part.scene_of(
            [seen_by(state, player)], highlights if player is state[PLAYER] else (), before, changes.get((part, player))
        )
        for player in state[PLAYERS]
    }
    found = {seat: scene for seat, scene in scenes.items() if scene}
    return Seats(tuple(found.values()), tuple(found)) if found else None


def _gathered(scenes: Iterable[Scene | None]) -> tuple[Scene, ...]:
    gathered: list[Scene] = []
    drawn = with_tokens_beside_piles([scene for scene in scenes if scene])
    for shares_a_row, group in groupby(drawn, key=lambda scene: scene.shares_a_row):
        run = tuple(group)
        gathered += [Row(run)] if shares_a_row else run
    return tuple(gathered)


def _stacked(scenes: Iterable[Scene | None], burst: Burst | None = None) -> Scene | None:
    return Stack(found, burst=burst).with_trays_adjoining() if (found := _gathered(scenes)) else None
