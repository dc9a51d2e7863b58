"""Many states differ only in variables that a rule ignores. The rule is then run for one of them."""

from collections.abc import Sequence
from functools import cache, partial
from operator import itemgetter

from rulebook.analysis.odds.map_order import order_can_matter
from rulebook.analysis.odds.question import Asked
from rulebook.engine.rules import Choices, Rule
from rulebook.language.compiler import Code
from rulebook.language.functions import CHANCE
from rulebook.language.limits import meter
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.sameness import StrictDict
from rulebook.language.values import Map, Value, ordered

_MOST_REMEMBERED = 100_000


def has_chance(rule: Rule) -> bool:
    return bool(rule.do and any(f"{name}()" in rule.do.reads for name in CHANCE))


class Shortcuts:
    def __init__(self, asked: Asked) -> None:
        self._match = match = asked.stage.match
        rules = match.program.rules.values()
        compiler, players = match.program.compiler, match.state[PLAYERS]
        conditions = {rule: rule.conditions for rule in rules}
        # With PLAYERS, a getter has at least two slots, and so gives a tuple.
        self._conditions = {
            rule: itemgetter(PLAYERS, *compiler.slots_behind(codes, players))
            for rule, codes in conditions.items()
            if self._are_costly(codes)
        }
        self._inputs = {
            rule: itemgetter(PLAYERS, *compiler.slots_behind([rule.do], players))
            for rule in rules
            if rule.do and not has_chance(rule) and self._are_costly([rule.do])
        }
        self._known: StrictDict[Value] = StrictDict()
        self._lists: StrictDict[Value] = StrictDict()
        self._maps: StrictDict[Map] = StrictDict()
        self._order_can_matter = cache(partial(order_can_matter, asked))
        self._variables = {
            slot: name
            for name in (*compiler.names.slots, *compiler.names.seat_slots)
            for slot in compiler.names.slots_of([name], players)
        }
        self._written = {rule: compiler.names.slots_of(rule.do.writes, players) for rule in rules if rule.do}

    def _are_costly(self, codes: list[Code]) -> bool:
        """Plain arithmetic is quicker to redo than to look up."""
        terms = self._match.program.compiler.terms
        return any(not code.inline or any(name in terms or "(" in name for name in code.reads) for code in codes)

    def overwritten_slots(self, rule: Rule) -> list[int]:
        """Those whose values before the rule make no difference to anything."""
        program = self._match.program
        unread = rule.do.overwrites - program.compiler.reads_through_terms(rule.do) if rule.do else ()
        return [slot for name, slot in program.names.slots.items() if name in unread and slot != PLAYER]

    def options(self, rule: Rule) -> Sequence[Choices]:
        if rule not in self._conditions:
            return self._match.options(rule)
        key = (rule, *self._conditions[rule](self._match.state))
        options: Sequence[Choices] | None = self._known.get(key)
        if options is None:
            options = self._match.options(rule)
            self._remember(key, options)
        return options

    def do(self, rule: Rule, choices: Choices) -> None:
        state, inputs = self._match.state, self._inputs.get(rule)
        if inputs and (changes := self._known.get(key := (None, rule, *inputs(state), *choices))) is not None:
            for slot, value in changes:
                state[slot] = value
            return
        meter.restart()
        before = state.copy()
        self._match.do(rule, choices)
        for slot in self._written[rule]:
            if (value := state[slot]) is before[slot]:
                continue
            # Identical values become one, which saves memory and lets terms and tables recognise them.
            if isinstance(value, tuple):
                state[slot] = self._lists.setdefault(value, value)
            elif type(value) is Map:
                if not self._order_can_matter(self._variables[slot]):
                    value = Map({key: value[key] for key in ordered(value)})
                state[slot] = self._maps.setdefault((value,), value)
        if inputs:
            self._remember(key, [(slot, state[slot]) for slot in self._written[rule]])

    def _remember(self, key: tuple[Value, ...], value: Value) -> None:
        if len(self._known) == _MOST_REMEMBERED:
            self._known.clear()
        self._known.setdefault(key, value)
