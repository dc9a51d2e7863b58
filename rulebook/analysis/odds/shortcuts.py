"""Many states differ only in variables that a rule ignores. The rule is then run for one of them."""

from collections.abc import Collection, Iterable
from operator import itemgetter

from rulebook.engine.match import Match
from rulebook.engine.rules import Choices, Rule
from rulebook.language.compiler import Code
from rulebook.language.functions import CHANCE
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Value

_MOST_REMEMBERED = 100_000


def has_chance(rule: Rule) -> bool:
    return bool(rule.do and any(f"{name}()" in rule.do.reads for name in CHANCE))


class Shortcuts:
    def __init__(self, match: Match) -> None:
        self._match = match
        rules = match.program.rules.values()
        self._conditions = {
            rule: itemgetter(*self._slots(item.code for item in (*rule.choose, *rule.require))) for rule in rules
        }
        self._inputs = {rule: itemgetter(*self._slots([rule.do])) for rule in rules if rule.do and not has_chance(rule)}
        self._known: dict[tuple[Value, ...], Value] = {}
        self._lists: dict[Value, Value] = {}
        self._written = {rule: self._slots_of(rule.do.writes if rule.do else ()) for rule in rules}

    def _slots(self, codes: Iterable[Code]) -> list[int]:
        compiler = self._match.program.compiler
        names = {name for code in codes for name in compiler.reads_through_terms(code) | code.writes}
        return [PLAYER, *self._slots_of(names)]

    def _slots_of(self, variables: Collection[str]) -> list[int]:
        names, players = self._match.program.names, self._match.state[PLAYERS]
        shared = [names.slots[name] for name in variables if name in names.slots]
        seats = [names.seat_slots[name] for name in variables if name in names.seat_slots]
        return [*shared, *(player.base + slot for slot in seats for player in players)]

    def overwritten_slots(self, rule: Rule) -> list[int]:
        """Those whose values before the rule make no difference to anything."""
        program = self._match.program
        unread = rule.do.overwrites - program.compiler.reads_through_terms(rule.do) if rule.do else ()
        return [slot for name, slot in program.names.slots.items() if name in unread and slot != PLAYER]

    def options(self, rule: Rule) -> list[Choices]:
        key = (rule, self._conditions[rule](self._match.state))
        options: list[Choices] | None = self._known.get(key)
        if options is None:
            options = self._match.options(rule)
            self._remember(key, options)
        return options

    def do(self, rule: Rule, choices: Choices) -> None:
        state = self._match.state
        if rule not in self._inputs:
            self._really_do(rule, choices)
            return
        key, written = (rule, self._inputs[rule](state), choices), self._written[rule]
        if (values := self._known.get(key)) is None:
            self._really_do(rule, choices)
            self._remember(key, [state[slot] for slot in written])
        else:
            for slot, value in zip(written, values, strict=True):
                state[slot] = value

    def _really_do(self, rule: Rule, choices: Choices) -> None:
        """Equal lists become one list, which saves memory and lets terms recognise their inputs."""
        state = self._match.state
        self._match.do(rule, choices)
        for slot in self._written[rule]:
            if type(value := state[slot]) is tuple:
                state[slot] = self._lists.setdefault(value, value)

    def _remember(self, key: tuple[Value, ...], value: Value) -> None:
        if len(self._known) == _MOST_REMEMBERED:
            self._known.clear()
        self._known[key] = value
