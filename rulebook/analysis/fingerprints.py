"""Keys for the cache. Each covers everything that decides a result, and no prose.

What decides play is read off the keys' declarations in `source`, so a new key counts unless its kind says otherwise.

A result that reads `odds` depends on whole questions as well. It has no key, and is worked out each time from their
answers, which are kept.
"""

import re
from collections.abc import Collection, Iterable

from rulebook.analysis.examples.stage import Stage
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.play.referee import Referee
from rulebook.core.cache import key_for
from rulebook.core.positions import Position, Text
from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.program import Program
from rulebook.language.compiler import Code
from rulebook.language.values import Map, Subset, Value
from rulebook.source.examples import Simulate
from rulebook.source.keys import keys_by_field
from rulebook.source.nodes import Mapping, Scalar, Sequence

# Every other field of a game is in every fingerprint, unless it is only printed.
_HOW_IT_WAS_LOADED = (
    "name",
    "argument",
    "folder",
    "files",
    "playable",
    "has_title",
    "variant",
    "usual_settings",
    "source_words",
)
_COUNTED_WHERE_USED = ("settings", "terms", "rules", "bots", "invariants", "components", "examples", "odds")


class _Facts:
    """Turns definitions into plain values, without their prose or their positions."""

    def __init__(self) -> None:
        self.words_in_code: set[str] = set()

    def of(self, value: object, is_code: bool = False) -> object:
        match value:
            case Text():
                if is_code:
                    self.words_in_code.update(re.findall(r"\w+", value.value))
                return value.value
            case tuple() | list():
                return [self.of(item, is_code) for item in value]
            case dict():
                return {name: self.of(item, is_code) for name, item in value.items()}
            case Position():
                return None
            case Scalar():
                return value.value, value.text.value
            case Sequence():
                return self.of(value.items)
            case Mapping():
                return {"pairs": self.of(value.pairs)}
            case Record():
                return self.of_record(value)
        return value

    def of_record(self, record: Record, without: Collection[str] = ()) -> dict[str, object]:
        keys, facts = keys_by_field(type(record)), {}
        for field in record.__struct_fields__:
            kind = keys[field].kind if field in keys else None
            if field not in without and (kind is None or kind.decides_play):
                facts[field] = self.of(getattr(record, field), is_code=kind is not None and kind.is_code)
        return facts


def question_key(asked: Asked) -> str:
    stage, facts = asked.stage, _Facts()
    # Each case of a `for` has a key of its own, so a longer list keeps the answers that are already known.
    question = facts.of_record(asked.source, without=("id", "loop"))
    return key_for(
        "odds",
        question,
        [rule.id for rule in stage.program.rules.values() if rule.say and stage.program.secrets],  # `best` hears them
        _logic(stage.program, facts, [asked.play, asked.others], [asked.quantity, asked.until]),
        (stage.match.state, stage.match.step, stage.match.turns_begun, stage.parameters, asked.arguments),
    )


def playtest_key(program: Program, referee: Referee) -> str | None:
    game, stocks, facts = program.game, referee.stocks.values(), _Facts()
    checks = [
        *(invariant.code for invariant in program.invariants),
        *(code for stock in stocks for code in stock.logic),
    ]
    if _reads_odds(program, checks):
        return None
    return key_for(
        "playtest",
        facts.of((game.invariants, game.components)),
        _logic(program, facts, program.bots.values(), checks),
        (list(game.bots), [stock.faces for stock in stocks]),
    )


def stretch_key(stage: Stage, referee: Referee, simulate: Simulate, until: Code | None, *more: object) -> str | None:
    """For a bot that plays on from where the stage is."""
    rules, facts = playtest_key(stage.program, referee), _Facts()
    if rules is None or _reads_odds(stage.program, [until]):
        return None
    progress = {name: value for name, value in stage.match.progress.items() if name != "last_rule"}
    return key_for(
        "stretch",
        rules,
        facts.of((stage.start, simulate)),
        _names_used(stage.program, facts, [until]),
        (progress, _subsets_in(tuple(stage.match.state))),
        *more,
    )


def _reads_odds(program: Program, codes: Iterable[Code | None]) -> bool:
    return any("odds()" in program.compiler.reads_through_terms(code) for code in codes if code)


def _subsets_in(value: Value) -> object:
    """Where the subsets are. One has the same `repr` as a list, but an example may name its items in any order."""
    if isinstance(value, Map):
        value = tuple(value.items())
    if not isinstance(value, tuple):
        return None
    return isinstance(value, Subset), *map(_subsets_in, value)


def _logic(program: Program, facts: _Facts, bots: Iterable[Bot | None], more: Iterable[Code | None]) -> object:
    """What decides play by these bots. `facts` has already been given the caller's own definitions."""
    game, playing = program.game, [bot for bot in bots if bot]
    rules = [rule for rule in program.rules.values() if rule.source.at]
    definitions = (
        facts.of_record(game, without=(*_HOW_IT_WAS_LOADED, *_COUNTED_WHERE_USED)),
        facts.of([rule.source for rule in rules]),
        facts.of([board.keys for board in program.names.boards.values()]),
        facts.of({bot.name: game.bots.get(bot.name) for bot in playing}),
    )
    codes = [*more, *(code for rule in rules for code in rule.logic), *(code for bot in playing for code in bot.logic)]
    return definitions, _names_used(program, facts, codes)


def _names_used(program: Program, facts: _Facts, codes: Iterable[Code | None]) -> object:
    """The terms and settings that play reads. The others can change only prose and pictures.

    Compiled code knows exactly what it reads. The words in `facts` cover any key whose code is not among `codes`.
    """
    names, compiler = program.names, program.compiler
    used = set(facts.words_in_code)
    for code in (*codes, *(term for name, term in compiler.terms.items() if name in facts.words_in_code)):
        if code:
            used |= compiler.reads_through_terms(code)
    return (
        facts.of([term for name, term in names.terms.items() if name in used]),
        [(name, value) for name, value in (names.constants | names.settings).items() if name in used],
        [(name, column) for name, column in names.columns.items() if used & {name, f".{name}"}],
    )
