"""Plays a worked example through the engine, and keeps what happened for the book to draw."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec.structs import replace

from rulebook.analysis.examples.claims import Refusal, Untrue, check_expectation, check_legal, check_refusal
from rulebook.analysis.examples.move_steps import (
    check_move_name,
    read_attempts,
    read_outcomes,
    reason_for,
    verdict,
    what_is_possible,
)
from rulebook.analysis.examples.stage import Stage, bare_state
from rulebook.analysis.examples.trace_cache import play_or_recall
from rulebook.analysis.fingerprints import stretch_key
from rulebook.analysis.play.autoplay import play_on
from rulebook.analysis.play.referee import Referee, Surplus
from rulebook.core.positions import Position
from rulebook.core.problems import GameError, Problem, Problems
from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Scripted, ScriptError, Seeded
from rulebook.engine.program import END_GAME, END_TURN, TURN, Program
from rulebook.engine.rules import Objection
from rulebook.engine.trace import Frame
from rulebook.language.compiler import Code
from rulebook.language.sameness import identical
from rulebook.language.values import State, written
from rulebook.source.examples import Example, Expect, Legal, Note, Play, Refused, Show, Simulate, Step


class Moment(Record):
    """What one step led to. Step 0 is the automatic rules that run first."""

    event: tuple[Frame, ...] | Refusal | Show | Note
    state: State
    last_turn: State | None
    position: Position
    hidden: bool = False
    simulated: bool = False
    step: str = ""  # that play is at, unless the game is over


@dataclass
class Replay:
    """The result of playing one example."""

    example: Example
    ok: bool = False
    left_out: bool = False  # its `when` is false with these settings
    errors: list[Problem] = field(default_factory=list)
    stage: Stage | None = None
    start: State = field(default_factory=list)
    first_step: str = TURN
    moments: list[Moment] = field(default_factory=list)

    @property
    def frames(self) -> list[Frame]:
        return [frame for moment in self.moments if isinstance(moment.event, tuple) for frame in moment.event]


def replay(
    program: Program, referee: Referee, example: Example, problems: Problems, most_moves: int | None = None
) -> Replay:
    """The audit passes `most_moves`, since a changed game may never end. It limits a bot, and bypasses the cache."""
    result = Replay(example)
    if not program.playable:
        return result
    errors = problems.errors_met
    for step in example.steps:
        play = step.action.play if isinstance(step.action, Refused) else step.action
        if isinstance(play, Play):
            with problems.caught():
                check_move_name(program, play.move)
    if example.well_formed and problems.errors_met == errors:
        with problems.caught():
            result.left_out = not _applies(program, example, problems)
            if not result.left_out:
                _Replayer(program, referee, result, problems, most_moves).run()
        result.ok = problems.errors_met == errors
    result.errors = problems.errors_since(errors)
    return result


def _applies(program: Program, example: Example, problems: Problems) -> bool:
    owner = f"the example `{example.id.value}`"
    if not (test := program.compiler.optional(example.when, owner)):
        return True
    if variables := program.compiler.reads_through_terms(test) & {*program.names.slots, *program.names.seat_slots}:
        message = f"`when` is for settings, and `{min(variables)}` is a variable."
        raise GameError(message, test.text.position, "to start from a position, use `given`")
    if not (applies := bool(test(bare_state(program)))):
        message = f"With these settings, {owner} is left out."
        hint = "if they are here to stay, delete it and run `rulebook audit` again"
        problems.add(Problem(message, test.text.position, hint, "note"))
    return applies


class _Replayer:
    def __init__(
        self, program: Program, referee: Referee, result: Replay, problems: Problems, most_moves: int | None
    ) -> None:
        self.most_moves = most_moves
        self.referee = referee
        self.result = result
        self.problems = problems
        self.example = example = result.example
        with self.reporting("setting up", example.id.position):
            self.stage = result.stage = Stage(program, example.start, f"the example `{example.id.value}`")
        self.match = self.stage.match
        self.luck = None if example.start.seed is None else Seeded(example.start.seed)
        self.match.chance = self.script = Scripted(self.luck)
        self.frames: list[Frame] = []
        self.match.watcher = self.frames.append
        self.surplus: Surplus = {}

    def run(self) -> None:
        start = self.example.start
        with self.reporting("at the start", start.given[0][0].position if start.given else self.example.id.position):
            self.begin()
            self.keep(tuple(self.frames))
        for step in self.example.steps:
            self.frames.clear()
            self.step(step)

    @contextmanager
    def reporting(self, when: str, position: Position) -> Iterator[None]:
        where = f"Example `{self.example.id.value}`, {when}"
        try:
            yield
        except Untrue as untrue:
            raise GameError(f"{where}: {untrue.message}", untrue.position or position, untrue.hint) from None
        except ScriptError as error:
            rule = self.match.last_rule
            message = f"{where}{f', in {rule.owner}' if rule else ''}: {error.message}"
            raise GameError(message, position, error.hint) from None
        except GameError as error:
            problem = error.problem
            if problem.position.file is not position.file or abs(problem.position.line - position.line) > 1:
                error.problem = replace(problem, details=(*problem.details, f"{where} ({position})."))
            raise

    def begin(self) -> None:
        dealt = list(self.match.state)
        self.stage.apply_given()
        if self.match.turns_begun:
            self.allow_for_the_deal(dealt)
        self.check_position()
        self.result.start, self.result.first_step = list(self.match.state), self.match.step
        self.script.give(read_outcomes(self.stage, self.example.start.gets))
        self.finish_move()

    def allow_for_the_deal(self, dealt: State) -> None:
        """Tolerates a card that is both in `given` and dealt by the setup, since the author cannot know the deal."""
        state = self.match.state
        if surplus := self.referee.surplus(state):
            bare = self.stage.program.names.first_state(list(self.stage.players))
            bare = [empty if identical(now, old) else now for now, old, empty in zip(state, dealt, bare, strict=True)]
            try:
                excused = not self.referee.missing_pieces(bare, {}) and not self.referee.surplus(dealt)
            except GameError:
                excused = False
            self.surplus = surplus if excused else {}

    def check_position(self) -> None:
        if self.match.turns_begun and (breach := self.referee.breach(self.match.state, self.surplus)):
            raise Untrue(breach.message, f"correct the example, or what is written at {breach.position}")

    def finish_move(self) -> None:
        self.match.settle()
        if unused := self.script.unused:
            mover = self.frames[0].rule.owner if self.frames else "the start"
            message = f"too many outcomes are given for {mover}: nothing uses {written(unused)}."
            raise Untrue(message, "give one value for each die that is really rolled, or card that is drawn")
        self.check_position()
        self.match.legal_moves()

    def keep(self, event: tuple[Frame, ...] | Refusal | Show | Note, step: Step | None = None) -> None:
        hidden, simulated = bool(step and step.hidden), bool(step and isinstance(step.action, Simulate))
        position = step.position if step else self.example.id.position
        at = "" if self.match.over else self.match.step
        moment = Moment(event, list(self.match.state), self.match.last_turn, position, hidden, simulated, at)
        self.result.moments.append(moment)

    def step(self, step: Step) -> None:
        when = f"step {step.number}"
        match step.action:
            case Play() | Simulate() as action:
                with self.reporting(when, step.position):
                    self.play(action) if isinstance(action, Play) else self.simulate(action)
                self.keep(tuple(self.frames), step)
            # A false claim changes nothing, so the steps after it can still be checked.
            case Expect(claims):
                for expression, claim in claims:
                    with self.problems.caught(), self.reporting(when, step.position):
                        check_expectation(self.stage, expression, claim)
            case Refused(play):
                with self.problems.caught(), self.reporting(when, step.position):
                    self.keep(check_refusal(self.stage, play), step)
            case Legal() as legal:
                with self.problems.caught(), self.reporting(when, step.position):
                    check_legal(self.stage, legal)
            case Show() | Note() as remark:
                self.keep(remark, step)

    def play(self, play: Play) -> None:
        match, name = self.match, play.move.value
        rules = match.rules_for(name)
        if not rules:
            after = f", after {match.last_rule.owner}" if match.last_rule else ""
            why = "the game is over" if match.over else f"{match.actor} is at the step `{match.step}`"
            raise Untrue(f"`{name}` is not possible: {why}{after}.", what_is_possible(self.stage))
        playable = [rule for rule in rules if rule in match.legal_moves()] if len(rules) > 1 else rules
        attempt = read_attempts(self.stage, play, playable or rules)[0]
        if attempt.choices is None:
            raise Untrue(f"`{name}` needs its choice.", what_is_possible(self.stage))
        result = verdict(self.stage, attempt)
        if isinstance(result, Objection):
            message = f"{match.actor} plays `{attempt}`, but {attempt.rule.owner} forbids it: "
            raise Untrue(message + reason_for(self.stage, result), what_is_possible(self.stage))
        assert result is not None
        self.script.give(attempt.gets)
        match.play(attempt.rule, result)
        self.finish_move()

    def simulate(self, simulate: Simulate) -> None:
        match, stage = self.match, self.stage
        bot = stage.program.bot(simulate.bot) if simulate.bot else stage.program.bots["random"]
        until = " ".join(simulate.until.value.split()) if simulate.until else END_TURN
        test = stage.expression(simulate.until) if simulate.until and until not in (END_TURN, END_GAME) else None
        if match.over:
            raise Untrue("there is nothing to simulate: the game is over.", "delete this step")
        if test and stage.evaluate(test):
            return
        self.script.give(read_outcomes(stage, simulate.gets))
        luck = self.luck or Seeded(0)
        if self.most_moves:
            self.play_until(bot, luck, until, test)
            return
        facts = (bot.name, until, self.script.unused, bool(simulate.gets), bool(self.luck), luck.generator.getstate())
        key = stretch_key(stage, self.referee, simulate, test, self.surplus, *facts)
        play_or_recall(key, match, luck, self.frames, lambda: self.play_until(bot, luck, until, test))

    def play_until(self, bot: Bot, luck: Seeded, until: str, test: Code | None) -> None:
        match, stage = self.match, self.stage
        turn, seen = match.turns_begun, 0
        for _ in play_on(match, [bot], luck):
            self.check_position()
            if match.moves_made == self.most_moves:
                raise Untrue("the bot does not stop.", "check `until`")
            states = [*(frame.middle for frame in self.frames[seen:]), match.state]
            seen = len(self.frames)
            if test and any(stage.evaluate(test, state) for state in states):
                break
            if until == END_TURN and match.turns_begun > turn:
                break
        else:
            if test:
                raise Untrue(f"the game ended before `{until}` came true.", "try another seed, or another condition")
        self.finish_move()
