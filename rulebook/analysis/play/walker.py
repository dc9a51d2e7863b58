"""Plays a game one move at a time, and keeps every position, so that a search can go back and try another move."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from rulebook.analysis.examples.stage import default_names, default_stage
from rulebook.analysis.play.referee import Referee
from rulebook.core.problems import GameError
from rulebook.engine.chance import Chance, Faces, Outcome, Scripted, ScriptError, Seeded, values_of
from rulebook.engine.match import Match
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER
from rulebook.language.values import Seats, State, Value, ordered, reseated

Move = tuple[str, Choices]  # a rule's name, and its choices
Outcomes = tuple[Value, ...]


@dataclass(slots=True, eq=False)
class Visit:
    """A position, and how play reached it. One with no parent is a start, where no automatic rule has run yet."""

    state: State
    step: str
    turn: int
    over: bool = False
    parent: Visit | None = None
    move: Move | None = None
    depth: int = 0
    fired: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()  # where rules were tried after the move
    outcomes: list[Outcome] = field(default_factory=list)
    sources: list[tuple[Faces, int]] = field(default_factory=list)  # for each roll or draw: its options and count
    legal: dict[str, list[Choices]] = field(default_factory=dict)
    cost: int = 0  # the effort of getting here from the parent

    @property
    def gets(self) -> Outcomes:
        return values_of(self.outcomes)

    def lineage(self) -> Iterator[Visit]:
        """From this one back to its start."""
        visit: Visit | None = self
        while visit:
            yield visit
            visit = visit.parent

    def allows(self, move: Move) -> bool:
        return move[1] in self.legal.get(move[0], ())

    def moves_not_in(self, other: Visit) -> list[Move]:
        if self.legal == other.legal:
            return []
        theirs = {name: set(options) for name, options in other.legal.items()}
        every = ((name, choices) for name, options in self.legal.items() for choices in options)
        return [(name, choices) for name, choices in every if choices not in theirs.get(name, ())]

    def has_other_odds_than(self, other: Visit) -> bool:
        def spread(visit: Visit) -> list[tuple[Faces, int]]:
            return [(faces if isinstance(faces, range) else ordered(faces), count) for faces, count in visit.sources]

        return self.sources != other.sources and spread(self) != spread(other)


class _RecordingChance(Chance):
    def __init__(self, source: Chance) -> None:
        super().__init__()
        self._source = source
        self.outcomes: list[Outcome] = []
        self.log = self.outcomes
        self.sources: list[tuple[Faces, int]] = []

    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]:
        self.sources.append((options, count))
        return self._source.with_replacement(options, count, kind)

    def without_replacement(self, pile: tuple[Value, ...], count: int) -> list[Value]:
        self.sources.append((pile, count))
        return self._source.without_replacement(pile, count)


class Walker:
    """Plays moves from any `Visit`, even one from another version of the game: all lay out their state alike."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._match = Match(program, default_names(program.game.players.least), Seeded(0))
        self._referee: Referee | None = None
        self._dealt: dict[Seats, State | None] = {}

    def bare_start(self, players: Seats) -> Visit:
        """The position before the setup has run."""
        match = Match(self.program, [player.name for player in players], Seeded(0))
        return Visit(reseated(match.state, players), match.step, match.turns_begun)

    def dealt(self, players: Seats) -> State | None:
        """The state after the setup, to which an example's `given` is applied. None if the setup fails."""
        if players not in self._dealt:
            try:
                stage = default_stage(self.program, [player.name for player in players])
                self._dealt[players] = reseated(stage.match.state, players)
            except GameError:
                self._dealt[players] = None
        return self._dealt[players]

    def advance(self, visit: Visit, move: Move | None, chance: Chance) -> Visit | None:
        """Makes the move, and runs the automatic rules. None if the game goes wrong, or the outcomes do not fit."""
        match, fired, steps = self._match, [], []
        match.resume(list(visit.state), visit.step, visit.turn)
        match.chance = recorder = _RecordingChance(chance)

        def note(frame: Frame) -> None:
            fired.append(frame.rule.id)
            if not frame.rule.move:
                steps.append(frame.step)

        match.watcher = note
        try:
            if move:
                match.play(self.program.rules[move[0]], move[1])
            match.settle()
            legal = {rule.id: list(options) for rule, options in match.legal_moves().items()}
        except (GameError, ScriptError):
            return None
        where = (match.state, match.step, match.turns_begun, match.over)
        how = (tuple(fired), (*steps, match.step), recorder.outcomes, recorder.sources)
        return Visit(*where, visit, move, visit.depth + 1, *how, legal)

    def follow(self, visit: Visit, move: Move | None, gets: Outcomes, luck: Seeded | None = None) -> Visit | None:
        """Makes the move with these outcomes, as an example's step would. None if it fails, or some are unused."""
        script = Scripted(luck)
        script.give(gets or None)
        after = self.advance(visit, move, script)
        return None if script.unused else after

    def is_sound(self, visit: Visit) -> bool:
        """Whether the invariants hold, and the box has all the pieces."""
        self._referee = self._referee or Referee(self.program)
        try:
            return not visit.turn or not self._referee.breach(visit.state)
        except GameError:
            return False

    def read(self, term: str, visit: Visit) -> Value:
        """The term's value in this position, or None if it raises an error."""
        try:
            return self.program.compiler.terms[term](visit.state, visit.state[PLAYER])
        except GameError:
            return None
