"""Runs the checks of a game's logic: its examples, typed numbers, the playtest, and rules that no example fires."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from msgspec import field
from msgspec.structs import replace

from rulebook.analysis.examples.replay import Replay, replay
from rulebook.analysis.examples.unfired_rules import warn_of_unfired_rules
from rulebook.analysis.odds.answers import Answers
from rulebook.analysis.play.referee import Referee
from rulebook.analysis.playtest import playtest
from rulebook.analysis.typed_numbers import warn_of_typed_numbers
from rulebook.analysis.variants import VariantProblems, compiled_as
from rulebook.core.problems import Problem, Problems
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.source.examples import Example
from rulebook.source.variants import variant_named


class Findings(Record):
    """A compiled game with its replayed examples and its odds: what the book and the audit are made from."""

    program: Program
    referee: Referee
    answers: Answers
    replays: dict[str, Replay]
    variants: dict[str, "Findings"] = field(default_factory=dict)  # none when the whole game is played as one
    left_out: frozenset[str] = frozenset()  # the examples that are not part of that one

    @property
    def problems(self) -> Problems:
        """Where its faults go. A variant's name it."""
        return self.program.compiler.problems

    @property
    def every_replay(self) -> dict[str, Replay]:
        return self.replays | {name: item for each in self.variants.values() for name, item in each.replays.items()}

    @property
    def shown(self) -> dict[str, Replay]:
        """The examples that the book may print, or take its looks from."""
        return {name: replay for name, replay in self.replays.items() if replay.example.shown}


def replay_examples(program: Program, examples: Mapping[str, Example], problems: Problems) -> Findings:
    if examples:
        program.check_can_play(problems)
    return _replayed(_prepared(program, problems), examples, problems)


@contextmanager
def verifying(program: Program, problems: Problems) -> Iterator[Findings]:
    """Runs the checks. Assemble the book inside the `with` block, while its odds are solved in the background."""
    game, prepared = program.game, _prepared(program, problems)
    with prepared.answers.solving_ahead():
        findings = _replayed(prepared, game.examples, problems, may_leave_out=True)
        warn_of_typed_numbers(program, problems)
        if program.playable:
            errors = problems.errors_met
            playtest(program, findings.referee, problems)
            # A fault in the standard game would only be found again.
            for variant in findings.variants.values() if problems.errors_met == errors else ():
                if variant.program.playable:
                    playtest(variant.program, variant.referee, variant.problems)
            if not game.variant and all(result.ok for result in findings.every_replay.values()):
                warn_of_unfired_rules(program, findings.every_replay.values(), problems)
        yield findings


def _prepared(program: Program, problems: Problems) -> Findings:
    referee = Referee(program)
    answers = Answers(program, referee, program.game.odds, problems)
    program.compiler.answer_odds_with(answers.quote)
    return Findings(program, referee, answers, {})


def _prepared_as(variant: str, program: Program, problems: Problems) -> Findings:
    # A question need not make sense in every variant, so its fault counts only if it is quoted.
    return _prepared(
        compiled_as(variant, program, VariantProblems(variant, problems) if variant else problems), Problems()
    )


def _replayed(
    prepared: Findings, examples: Mapping[str, Example], problems: Problems, may_leave_out: bool = False
) -> Findings:
    program, chosen = prepared.program, prepared.program.game.variant
    variants = {} if chosen else {name: _prepared_as(name, program, problems) for name in program.game.variants}
    standard = cache(lambda: _prepared_as("", program, problems))
    left_out = set()
    for name, example in examples.items():
        owner, result = variants.get(example.variant_name, prepared), Replay(example)
        with problems.caught():
            if example.variant:
                variant_named(example.variant, program.game.variants)
            if example.variant_name not in ("", owner.program.game.variant):
                result.left_out = True
                if not may_leave_out:
                    message = f"The example `{name}` is of another variant, so it is not checked."
                    problems.add(Problem(message, example.id.position, "check it without --variant", "note"))
            elif chosen and not example.variant and may_leave_out:
                result = _borrowed(example, prepared, standard, problems)
            else:
                result = replay(
                    owner.program, owner.referee, example, problems if owner is prepared else owner.problems
                )
        if not result.left_out:
            owner.replays[name] = result
        elif chosen:
            left_out.add(name)
    return replace(prepared, variants=variants, left_out=frozenset(left_out))


def _borrowed(example: Example, variant: Findings, standard: Callable[[], Findings], problems: Problems) -> Replay:
    """An example of the standard game, played as the variant. If the variant alone makes it false, it is left out."""
    result = replay(variant.program, variant.referee, example, Problems())
    if result.ok:
        return result
    usual = replay(standard().program, standard().referee, example, problems)
    if usual.ok and example.shown:
        name, why = variant.program.game.variant, tuple(error.message for error in result.errors[:1])
        message = f"The example `{example.id.value}` is not true in the variant `{name}`, so it is left out."
        hint = f"write its numbers in terms of the settings, or print one with `variant: {name}` beside it"
        problems.add(Problem(message, example.id.position, hint, "note", why))
    return Replay(example, left_out=True) if usual.ok else usual
