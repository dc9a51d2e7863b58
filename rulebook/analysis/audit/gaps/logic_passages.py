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
from rulebook.language.implied_names import IS_OUT
from rulebook.language.parsing import Snippet, parse_expression, parse_statements
from rulebook.source import rules as written
from rulebook.source.game import Game
from rulebook.source.sheet_card import SheetCard

Part = Literal["when", "choose", "require", "do", "next", "term", "cell"]
# A term that uses one of these is wording, and not logic.
_FOR_WORDS = {f"{name}()" for name, function in FUNCTIONS.items() if getmodule(function) in (prose, shares)}


@dataclass(frozen=True, eq=False)
class Passage:
    """One piece of code: a part of a rule, the body of a term, or a number in a column of a sheet."""

    owner: str  # the name of its rule, term or column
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
        choosing = (code for choice in rule.choose for code in (choice.code, choice.count) if code)
        yield from (Passage(rule.id, "choose", code.text, own, steps) for code in choosing)
        yield from (Passage(rule.id, "require", condition.code.text, own, steps) for condition in rule.require)
        if rule.do:
            yield Passage(rule.id, "do", rule.do.text, own, frozenset())
        if rule.source.next and rule.next in ENDINGS:
            yield Passage(rule.id, "next", rule.source.next, own, frozenset())
    yield from _shared_by_rules(program)


def _shared_by_rules(program: Program) -> Iterator[Passage]:
    """Terms, `out`, and the numbers that logic reads from a sheet."""
    compiler, own = program.compiler, {term.name.value for term in program.game.terms}
    terms = {name: term for name, term in program.names.terms.items() if name in own or name == IS_OUT}

    def reads(*codes: Code | None) -> set[str]:
        return {name for code in codes if code for name in compiler.reads_through_terms(code)}

    played = {rule: reads(*rule.logic) for rule in program.rules.values()}
    tested = {rule: reads(*(code for code in rule.logic if code is not rule.do)) for rule in played}
    for rule in played if program.is_out else ():
        played[rule] |= {IS_OUT, *reads(program.is_out)} if rule.next in ENDINGS or rule.everyone else set()

    def running(name: str) -> tuple[frozenset[str], frozenset[str]]:
        steps = frozenset(step for rule in tested if name in tested[rule] for step in _steps(rule))
        return frozenset(rule.id for rule in played if name in played[rule]), steps

    for_bots = reads(*(code for bot in program.bots.values() for code in bot.logic))
    plain = {name: {name} | reads(compiler.terms[name]) for name, term in terms.items() if not term.parameters}
    plain = {name: used for name, used in plain.items() if used.isdisjoint(_FOR_WORDS)}
    for name, term in terms.items():
        rules, steps = running(name)
        readouts = () if rules or name in for_bots else tuple(other for other in plain if name in plain[other])
        if rules or readouts:
            yield Passage(name, "term", term.body, rules, steps, readouts)
    for (column, number), cell in _numbers_in_sheets(program.game).items():
        rules, steps = running(f".{column}")
        if rules:
            yield Passage(column, "cell", Text(str(number), cell.position), rules, steps)


def _numbers_in_sheets(game: Game) -> dict[tuple[str, int], Text]:
    """The first cell that has each number in each column. All the cards that have it are changed together."""
    found: dict[tuple[str, int], Text] = {}
    for card in (card for component in game.components.values() for card in component.sheet if card.count):
        for column, value in card.values.items():
            if type(value) is int and column != "name":
                found.setdefault((column, value), card.cells.get(column, card.cells["name"]))
    return found


def _steps(rule: Rule) -> frozenset[str]:
    return frozenset(at.value for at in rule.source.at)


def rewritten(game: Game, code: Mapping[Passage, str]) -> Game:
    """The game with new code in these passages."""
    # A YAML alias can put one text in several rules, so the key has the owner and the part as well.
    new = {(passage.owner, passage.part, id(passage.text)): source for passage, source in code.items()}
    cells = {(one.owner, int(one.text.value)): int(source) for one, source in code.items() if one.part == "cell"}

    def text(owner: str, part: Part, old: Text) -> Text:
        return Text(new[key], old.position) if (key := (owner, part, id(old))) in new else old

    def choice(name: str, old: written.Choice) -> written.Choice:
        count = old.count and text(name, "choose", old.count)
        return replace(old, options=text(name, "choose", old.options), count=count)

    def card(old: SheetCard) -> SheetCard:
        numbers = ((name, value) for name, value in old.values.items() if type(value) is int)
        return replace(old, values=old.values | {name: cells.get((name, value), value) for name, value in numbers})

    def rule(name: str, old: written.RuleDefinition) -> written.RuleDefinition:
        return replace(
            old,
            when=old.when and text(name, "when", old.when),
            choose=tuple(choice(name, item) for item in old.choose),
            require=tuple(replace(item, that=text(name, "require", item.that)) for item in old.require),
            do=old.do and text(name, "do", old.do),
            next=old.next and text(name, "next", old.next),
        )

    return replace(
        game,
        players=replace(game.players, out=game.players.out and text(IS_OUT, "term", game.players.out)),
        components={name: replace(old, sheet=tuple(map(card, old.sheet))) for name, old in game.components.items()},
        rules={name: rule(name, old) for name, old in game.rules.items()},
        terms=tuple(replace(term, body=text(term.name.value, "term", term.body)) for term in game.terms),
    )
