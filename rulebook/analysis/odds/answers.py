"""A game's questions, each answered when it is first wanted."""

import gc
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from contextvars import Context
from fractions import Fraction

from rulebook.analysis.examples.stage import Stage
from rulebook.analysis.fingerprints import question_key
from rulebook.analysis.odds.certainty import Endless
from rulebook.analysis.odds.loops import TooSlow
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.odds.solver import solve
from rulebook.analysis.parallel.background_job import in_background
from rulebook.analysis.play.referee import Referee
from rulebook.core import cache
from rulebook.core.problems import GameError, Problem, Problems, suggest
from rulebook.engine.program import Program
from rulebook.language.approximations import Approximation, between
from rulebook.language.limits import meter
from rulebook.language.sameness import different
from rulebook.language.values import Fault, Value, written
from rulebook.source.examples import Question, Start

_QUOTATION = re.compile(r"""\bodds\([\s\\"']+([^\\"']+)""")
_MOST_CASES = 200
_LONGEST_FRACTION = 10**1000


class Answers:
    def __init__(
        self, program: Program, referee: Referee, questions: Mapping[str, Question], problems: Problems
    ) -> None:
        """Checks how each question is put, which is quick, and solves none."""
        self._program, self._questions = program, questions
        self._found: dict[str, Fraction | Problem] = {}
        self._ahead: dict[str, Callable[[], dict[str, Fraction | Problem] | None]] = {}
        self.asked: dict[str, Asked] = {}
        for name, question in questions.items() if program.playable else ():
            errors = problems.errors_met
            with problems.caught():
                for case_name, case in self._cases(question):
                    asked = self.asked[case_name] = Asked(program, question, case)
                    match = asked.stage.match
                    if match.turns_begun and (breach := referee.breach(match.state, referee.surplus(match.state))):
                        message = f"At the start of {asked.stage.owner}, {breach.message}"
                        raise GameError(message, question.id.position, f"correct its `given`, or {breach.position}")
            for problem in problems.errors_since(errors)[:1]:
                self._found[name] = problem

    def _cases(self, question: Question) -> list[tuple[str, dict[str, Value]]]:
        name = question.id.value
        if question.loop is None:
            return [(name, {})]
        variable, text = question.loop
        self._program.names.check_unused(variable)
        stage = Stage(self._program, Start(question.id.position), f"the question `{name}`")
        values = stage.evaluate(stage.expression(text))
        if not isinstance(values, tuple) or len(values) > _MOST_CASES:
            raise GameError(
                f"`for` gives {written(values)}.", text.position, f"give a list of up to {_MOST_CASES} items"
            )
        cases = {_case_name(name, value): {variable.value: value} for value in values}
        if len(cases) < len(different(values)):
            message = "Two items of `for` are so long and alike that their answers would have one name."
            raise GameError(message, text.position, "go over short names or numbers, and look the items up in `given`")
        return list(cases.items())

    @contextmanager
    def solving_ahead(self) -> Iterator[None]:
        """Starts on the questions that the game seems to quote, so that a first build need not wait for them."""
        text = "\n".join(line for file in self._program.game.files for line in file.lines)
        quoted = set(_QUOTATION.findall(text)) & self.asked.keys() - self._found.keys()
        names = sorted(name for name in quoted if not cache.recall(question_key(self.asked[name])))
        with in_background(lambda: {name: self._solved(name) for name in names}) if names else nullcontext() as ahead:
            self._ahead = dict.fromkeys(names, ahead) if ahead else {}
            yield
            self._ahead = {}

    def _solved(self, name: str) -> Fraction | Problem:
        try:
            return self._found.get(self.asked[name].source.id.value) or _cached(self.asked[name])
        except GameError as error:
            return error.problem

    def answer(self, name: str) -> Fraction:
        """An Approximation if it is not exact."""
        if name in self._ahead:
            self._found |= self._ahead[name]() or {}
            self._ahead = {}
        if name not in self._found:
            self._found[name] = self._solved(name)
        found = self._found[name]
        if isinstance(found, Problem):
            raise GameError(found.message, found.position, found.hint, found.details)
        return found

    def quote(self, question: Value, case: Value = None) -> Fraction:
        """The built-in function `odds`."""
        if question not in self._questions:
            raise Fault(f"There is no question {written(question)}.", suggest(str(question), self._questions))
        is_faulty = isinstance(self._found.get(question), Problem)
        name = question if case is None or is_faulty else _case_name(question, case)
        if name not in self.asked and name not in self._found:
            cases = (known for known, asked in self.asked.items() if asked.source.id.value == question)
            raise Fault(f"`{name}` is not a case of that question.", "its cases are " + ", ".join(cases))
        with meter.aside():
            # In a context of its own, the rules make their text as they do in play, not in the book's language.
            return Context().run(self.answer, name)


def _case_name(question: str, value: Value) -> str:
    return f"{question}({written(value)})"


def _cached(asked: Asked) -> Fraction:
    if found := cache.recall(key := question_key(asked)):
        value, *bounds = (Fraction(*(int(part, 16) for part in line.split())) for line in found.splitlines())
        return between(value, *bounds) if bounds else value
    value = work_out(asked)
    numbers = (value, value.low, value.high) if isinstance(value, Approximation) else (value,)
    cache.keep(key, "\n".join(f"{number.numerator:x} {number.denominator:x}" for number in numbers).encode())
    return value


def work_out(asked: Asked) -> Fraction:
    from rulebook.analysis.odds.explorers import graph_of  # a rebuild finds its answers in the cache

    source = asked.source
    try:
        with _without_collections():
            value = solve(graph_of(asked), source.goal == "lowest", endless_is_zero=asked.is_chance)
    except Endless:
        message = f"In {asked.stage.owner}, play can go on for ever, so there is no mean at the end."
        hint = "check `until`, and that the bots ever stop"
        if asked.is_contest:
            hint = "the best moves may go round and round; add a rule that ends such a game, or ask for a `chance`"
        elif asked.length and not asked.play and source.goal == "highest":
            hint += "; `best` play makes a game as long as it can, so name a bot under `play`, or add `goal: lowest`"
        raise GameError(message, source.id.position, hint) from None
    except TooSlow:
        message = f"The loops in {asked.stage.owner} are too large and too long for exact odds."
        raise GameError(message, source.id.position, "estimate them with `rulebook simulate`") from None
    return between(value, value, value) if value.denominator > _LONGEST_FRACTION else value


@contextmanager
def _without_collections() -> Iterator[None]:
    """The graph is millions of tuples with no cycles among them, which the collector would walk again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
