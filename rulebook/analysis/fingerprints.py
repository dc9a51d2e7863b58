"""Keys for the cache. Each covers everything that decides a result, and no prose.

A result that reads `odds` depends on whole questions as well. It has no key, and is worked out each time from their
answers, which are kept.
"""

from collections.abc import Iterable

from rulebook.analysis.examples.stage import Stage
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.play.referee import Referee
from rulebook.core.cache import key_for
from rulebook.engine.bots import Bot
from rulebook.engine.program import Program
from rulebook.language.compiler import Code
from rulebook.language.values import Map, Subset, Value


def question_key(asked: Asked) -> str:
    match, source = asked.stage.match, asked.source
    return key_for(
        "odds",
        _logic(asked.stage.program, [asked.play, asked.others], [asked.quantity, asked.until]),
        (match.state, match.step, match.turns_begun, asked.stage.parameters, asked.arguments),
        (asked.is_chance, asked.ends_with_turn, source.goal, source.first and source.first.value),
    )


def playtest_key(program: Program, referee: Referee) -> str | None:
    players, stocks = program.game.players, referee.stocks.values()
    checks = [
        *(invariant.code for invariant in program.invariants),
        *(code for stock in stocks for code in stock.logic),
    ]
    if _reads_odds(program, checks):
        return None
    return key_for(
        "playtest",
        _logic(program, program.bots.values(), checks),
        (list(program.game.bots), players.least, players.most, program.names.first_state(["anyone"])),
        [(stock.source.id.value, stock.source.kind, stock.faces) for stock in stocks],
    )


def stretch_key(stage: Stage, referee: Referee, until: Code | None, *more: object) -> str | None:
    """For a bot that plays on from where the stage is."""
    rules = playtest_key(stage.program, referee)
    if rules is None or _reads_odds(stage.program, [until]):
        return None
    progress = {name: value for name, value in stage.match.progress.items() if name != "last_rule"}
    subsets = _subsets_in(tuple(stage.match.state))
    return key_for("stretch", rules, _logic(stage.program, (), [until]), progress, subsets, *more)


def _reads_odds(program: Program, codes: Iterable[Code | None]) -> bool:
    return any("odds()" in program.compiler.reads_through_terms(code) for code in codes if code)


def _subsets_in(value: Value) -> object:
    """A subset is written like any list, but a later step may name it in any order."""
    if isinstance(value, Map):
        value = tuple(value.items())
    return isinstance(value, tuple) and (isinstance(value, Subset), *map(_subsets_in, value))


def _logic(program: Program, bots: Iterable[Bot | None], more: Iterable[Code | None]) -> tuple[object, ...]:
    names, rules, bots = program.names, [rule for rule in program.rules.values() if rule.source.at], list(bots)
    codes = [*more, *(code for part in (*rules, *bots) if part for code in part.logic)]
    used = {name for code in codes if code for name in program.compiler.reads_through_terms(code)}
    habits = [program.game.bots.get(bot.name, ()) if bot else None for bot in bots]
    return (
        [(rule.id, [at.value for at in rule.source.at], rule.move, rule.choice_names, rule.next) for rule in rules],
        [(bool(rule.when), len(rule.require), bool(rule.do)) for rule in rules],
        [code and code.text.value for code in codes],
        [
            (name, [item.value for item in term.parameters], term.body.value)
            for name, term in names.terms.items()
            if name in used
        ],
        [(name, value) for name, value in (names.constants | names.settings).items() if name in used],
        [bot and [(habit.move.value, bool(habit.when), bool(habit.best)) for habit in bot] for bot in habits],
        (names.slots, names.seat_slots, names.turn_slots, names.turn_start),
    )
