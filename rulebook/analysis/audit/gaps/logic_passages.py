"""Lists the pieces of a game's logic that an audit changes, and makes a copy of the game with some rewritten."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import getmodule
from typing import Literal

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.engine.program import ENDINGS, Program
from rulebook.engine.rules import Rule
from rulebook.language import prose, shares
from rulebook.language.compiler import Code
from rulebook.language.functions import FUNCTIONS
from rulebook.language.parsing import Snippet, parse_expression, parse_statements
from rulebook.source import rules as written
from rulebook.source.game import Game

Part = Literal["when", "choose", "require", "do", "next", "term"]
# A term that uses one of these is wording, and not logic.
_FOR_WORDS = {f"{name}()" for name, function in FUNCTIONS.items() if getmodule(function) in (prose, shares)}


@dataclass(frozen=True, eq=False)
class Passage:
    """One piece of code: a part of a rule, or the body of a term."""

    owner: str  # the name of its rule or term
    part: Part
    text: Text
    rules: frozenset[str]  # the rules whose logic runs it
    steps: frozenset[str]  # the steps at which it is evaluated, whether or not those rules then fire
    readouts: tuple[str, ...] = ()  # if no rule runs it: the terms without parameters whose value depends on it

    @cached_property
    def parsed(self) -> tuple[ast.AST, Snippet]:
        if self.part != "do":
            return parse_expression(self.text, self.owner)
        statements, snippet = parse_statements(self.text, self.owner)
        return ast.Module(statements, []), snippet


def passages(program: Program) -> Iterator[Passage]:
    for rule in program.rules.values():
        own, steps = frozenset([rule.id]), _steps(rule)
        if rule.when:
            yield Passage(rule.id, "when", rule.when.text, own, steps)
        yield from (Passage(rule.id, "choose", choice.code.text, own, steps) for choice in rule.choose)
        yield from (Passage(rule.id, "require", condition.code.text, own, steps) for condition in rule.require)
        if rule.do:
            yield Passage(rule.id, "do", rule.do.text, own, frozenset())
        if rule.source.next and rule.next in ENDINGS:
            yield Passage(rule.id, "next", rule.source.next, own, frozenset())
    yield from _terms(program)


def _terms(program: Program) -> Iterator[Passage]:
    compiler, terms = program.compiler, program.names.terms

    def reads(*codes: Code | None) -> set[str]:
        return {name for code in codes if code for name in compiler.reads_through_terms(code)}

    played = {rule: reads(*rule.logic) for rule in program.rules.values()}
    tested = {rule: reads(*(code for code in rule.logic if code is not rule.do)) for rule in played}
    for_bots = reads(*(code for bot in program.bots.values() for code in bot.logic))
    plain = {name: {name} | reads(compiler.terms[name]) for name, term in terms.items() if not term.parameters}
    plain = {name: used for name, used in plain.items() if used.isdisjoint(_FOR_WORDS)}
    for name, term in terms.items():
        rules = frozenset(rule.id for rule in played if name in played[rule])
        steps = frozenset(step for rule in tested if name in tested[rule] for step in _steps(rule))
        readouts = () if rules or name in for_bots else tuple(other for other in plain if name in plain[other])
        if rules or readouts:
            yield Passage(name, "term", term.body, rules, steps, readouts)


def _steps(rule: Rule) -> frozenset[str]:
    return frozenset(at.value for at in rule.source.at)


def rewritten(game: Game, code: Mapping[Passage, str]) -> Game:
    """The game with new code in these passages."""
    # A YAML alias can put one text in several rules, so the key has the owner and the part as well.
    new = {(passage.owner, passage.part, id(passage.text)): source for passage, source in code.items()}

    def text(owner: str, part: Part, old: Text) -> Text:
        return Text(new[key], old.position) if (key := (owner, part, id(old))) in new else old

    def rule(name: str, old: written.RuleDefinition) -> written.RuleDefinition:
        return replace(
            old,
            when=old.when and text(name, "when", old.when),
            choose=tuple(replace(choice, options=text(name, "choose", choice.options)) for choice in old.choose),
            require=tuple(replace(item, that=text(name, "require", item.that)) for item in old.require),
            do=old.do and text(name, "do", old.do),
            next=old.next and text(name, "next", old.next),
        )

    return replace(
        game,
        rules={name: rule(name, old) for name, old in game.rules.items()},
        terms=tuple(replace(term, body=text(term.name.value, "term", term.body)) for term in game.terms),
    )
