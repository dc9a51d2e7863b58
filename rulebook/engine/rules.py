"""A rule, compiled."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from rulebook.core.positions import Position, Text
from rulebook.core.records import Record
from rulebook.engine.constant_folding import inlinable
from rulebook.engine.move_lists import FEW, Alone, MoveList
from rulebook.language.compiler import BEFORE, Code, Compiler
from rulebook.language.faults import FAULTS
from rulebook.language.limits import OPERATION, spend
from rulebook.language.sameness import different_options, in_fixed_order, place_of
from rulebook.language.selections import selections
from rulebook.language.text import Template, compile_text, optional_text
from rulebook.language.values import Map, State, Subset, Value, same, wrong_kind
from rulebook.source import rules as written

Choices = tuple[Value, ...]
_ANY_OPTION = (0,)


class Condition(Record):
    """A test with the reason given when it fails; or a choice's options with the reason for any other."""

    code: Code
    reason: Template | None
    count: Code | None = None  # for a choice of several


class Objection(Record):
    """Why a move is not legal."""

    rule: "Rule"
    condition: Condition
    choices: Choices  # those that the reason can read


class Rule:
    def __init__(self, source: written.RuleDefinition, compiler: Compiler) -> None:
        self.source = source
        self.id = source.id.value
        self.owner = owner = f"the rule `{self.id}`"
        self.move = source.move.value if source.move else None
        self.everyone = source.everyone
        self.next = " ".join(source.next.value.split()) if source.next else None
        self.choice_names = names = tuple(choice.name.value for choice in source.choose)

        def prose(text: Text | None, parameters: tuple[str, ...] = ()) -> Template | None:
            return optional_text(compiler, text, owner, parameters)

        for choice in source.choose:
            with compiler.problems.caught():
                compiler.names.check_unused(choice.name)
        self.when = compiler.optional(source.when, owner)
        self.choose = tuple(
            Condition(
                compiler.expression(choice.options, owner, names[:place]),
                prose(choice.otherwise, names[: place + 1]),
                compiler.optional(choice.count, owner, names[:place]),
            )
            for place, choice in enumerate(source.choose)
        )
        self.require = tuple(
            Condition(compiler.requirement(item.that, owner, names), prose(item.otherwise, names))
            for item in source.require
        )
        filters = [kept for item in self.require if (kept := item.code.kept)]
        gates = count_gates(self.require, names)
        self._gates, self._filters = tuple(filters[:gates]), tuple(filters[gates:])
        self.do = compiler.statements(source.do, owner, names) if source.do else None
        self._last_options: tuple[Value, tuple[Value, ...]] = (None, ())
        self.title = prose(source.title)
        self.text = prose(source.text)
        self.highlight = compiler.optional(source.highlight, owner, names)
        self.say = tuple(
            (
                compiler.optional(saying.when, owner, (BEFORE, *names)),
                compile_text(compiler, saying.text, owner, (BEFORE, *names)),
            )
            for saying in source.say
        )

    @property
    def position(self) -> Position:
        return self.source.id.position

    @property
    def logic(self) -> list[Code]:
        """The code that decides play, as against what is only printed."""
        return [code for code in (self.when, *self.conditions, self.do) if code]

    @property
    def conditions(self) -> list[Code]:
        """The code that decides which options are legal."""
        return [code for item in (*self.choose, *self.require) for code in (item.code, item.count) if code]

    @inlinable
    def legal_choices(self, state: State) -> Sequence[Choices]:
        if not self.choose:
            for requirement in self.require:
                if not requirement.code.run(state):
                    return []
            return [()]
        if self._gates and not self._passes_gates(state):
            return []
        found = self._offered(state)
        for kept in self._filters:
            if found:
                found = kept(state, found)
        if len(self.choose) > 1:
            return found
        return Alone(found) if len(found) > FEW else list(zip(found))

    @inlinable
    def _offered(self, state: State) -> Sequence[Value]:
        """The options of a lone choice, or else every combination of choices."""
        if len(self.choose) == 1:
            return self._options(state, ())
        found: list[Choices] = [()]
        for _ in self.choose:
            found = [(*chosen, option) for chosen in found for option in self._options(state, chosen)]
        return found

    def _passes_gates(self, state: State) -> bool:
        try:
            for kept in self._gates:
                if not kept(state, _ANY_OPTION):
                    return False
        except FAULTS:
            if self._offered(state):  # a requirement may take it for granted that there is something to choose
                raise
            return False
        return True

    def judge(self, state: State, wanted: Choices) -> Choices | Objection:
        """The choices as the rule lists them, or what it has against them."""
        chosen: Choices = ()
        for choice, value in zip(self.choose, wanted, strict=True):
            options = self._options(state, chosen)
            if (place := place_of(value, options, matches)) is None:
                return Objection(self, choice, (*chosen, value))
            chosen = (*chosen, options[place])
        for requirement in self.require:
            if not requirement.code.run(state, *chosen):
                return Objection(self, requirement, chosen)
        return chosen

    @inlinable
    def _options(self, state: State, chosen: Choices) -> Sequence[Value]:
        choice = self.choose[len(chosen)]
        options = choice.code.run(state, *chosen)
        if type(options) is not tuple and not isinstance(options, (tuple, Map)):
            raise wrong_kind(f"The choice `{self.choice_names[len(chosen)]}`", "a list of options", options)
        if choice.count:
            return selections(options, choice.count.run(state, *chosen))
        return self._different(options)

    def _different(self, options: tuple[Value, ...] | Map) -> tuple[Value, ...]:
        spend(len(options) * OPERATION)
        if options is not self._last_options[0]:  # lists such as a grid's cells come round again and again
            self._last_options = (options, different_options(options))
        return self._last_options[1]


def count_gates(requirements: Sequence[Condition], choice_names: Sequence[str]) -> int:
    """How many come before the first that reads a choice. If one of these fails, no options need be listed."""
    return len(list(takewhile(lambda requirement: requirement.code.reads.isdisjoint(choice_names), requirements)))


def each_move(legal: Mapping[Rule, Sequence[Choices]]) -> Sequence[tuple[Rule, Choices]]:
    """Every legal move, in the one order from which a seed picks."""
    moves = []
    for rule, options in legal.items():
        if len(options) > FEW:
            return MoveList(legal)
        for choices in options:
            moves.append((rule, choices))
    return moves


def matches(option: Value, value: Value) -> bool:
    """Whether an example's value names an option."""
    if isinstance(option, Subset) and isinstance(value, tuple) and len(value) == len(option):
        value = in_fixed_order(value)
    return same(option, value)
