"""Keeps answers between runs. They live with the user, not the game, so a game cannot bring false ones along."""

import hashlib
import os
from contextlib import suppress
from fractions import Fraction
from functools import cache
from pathlib import Path

from rulebook.analysis.odds.question import Asked
from rulebook.language.shares import Approximation

_PACKAGE = Path(__file__).parents[2]


def _folder() -> Path:
    if chosen := os.environ.get("RULEBOOK_CACHE"):
        return Path(chosen)
    return Path(
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache", "rulebook"
    )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


@cache
def _engine() -> str:
    """So that an upgrade that corrects a result takes effect."""
    files = (path for name in ("language", "engine", "analysis") for path in sorted((_PACKAGE / name).rglob("*.py")))
    return _digest("".join(path.read_text(encoding="utf-8") for path in files))


def key_of(asked: Asked) -> str:
    """Everything that decides the answer, and no prose."""
    program, match, source = asked.stage.program, asked.stage.match, asked.source
    names, rules, bots = program.names, program.rules.values(), [asked.play, asked.others]
    codes = [
        asked.quantity,
        *filter(None, [asked.until]),
        *(code for part in (*rules, *bots) if part for code in part.logic),
    ]
    used = {name for code in codes for name in program.compiler.reads_through_terms(code)}
    facts = (
        _engine(),
        [
            (rule.id, [at.value for at in rule.source.at], rule.move, rule.choice_names, rule.next)
            for rule in rules
            if rule.source.at
        ],
        [(bool(rule.when), len(rule.require), bool(rule.do)) for rule in rules if rule.source.at],
        [code.text.value for code in codes],
        [
            (name, [item.value for item in term.parameters], term.body.value)
            for name, term in names.terms.items()
            if name in used
        ],
        [(name, value) for name, value in (names.constants | names.settings).items() if name in used],
        [
            bot
            and [
                (habit.move.value, bool(habit.when), bool(habit.best)) for habit in program.game.bots.get(bot.name, ())
            ]
            for bot in bots
        ],
        (names.slots, names.seat_slots, names.turn_slots, names.turn_start, match.state, match.step, match.turns_begun),
        (
            asked.stage.parameters,
            asked.arguments,
            asked.is_chance,
            asked.ends_with_turn,
            bool(asked.until),
            source.goal,
        ),
        source.first and source.first.value,
    )
    return _digest(repr(facts))


def recall(key: str) -> Fraction | None:
    with suppress(OSError, ValueError, RuntimeError):
        answer, _, check = (_folder() / key).read_text(encoding="ascii").rpartition(" ")
        if check == _digest(key + answer):
            kind, numerator, denominator = answer.split()
            return (Fraction if kind == "exact" else Approximation)(int(numerator, 16), int(denominator, 16))
    return None


def keep(key: str, value: Fraction) -> None:
    """A half-written entry fails its check, and a cache that cannot be written only costs time."""
    answer = f"{'near' if isinstance(value, Approximation) else 'exact'} {value.numerator:x} {value.denominator:x}"
    with suppress(OSError, RuntimeError):
        _folder().mkdir(parents=True, exist_ok=True)
        (_folder() / key).write_text(f"{answer} {_digest(key + answer)}", encoding="ascii")
