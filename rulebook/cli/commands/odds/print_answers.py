"""Works out a game's odds questions, and prints the answers as text or JSON."""

import json
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

import click

from rulebook.analysis.odds.answers import Answers
from rulebook.analysis.play.referee import Referee
from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import load_program
from rulebook.cli.reports import errors_of, finish, problems_as_json
from rulebook.core.problems import Problems
from rulebook.language.approximations import Approximation
from rulebook.language.shares import decimal, percent, rounded
from rulebook.source.lone_files import load_questions

_LONGEST_FRACTION_SHOWN = 60


def print_answers(game: Path, settings: Sequence[str], variant: str | None, file: Path | None, style: str) -> int:
    problems = Problems()
    found: dict[str, dict[str, float | str | None]] = {}
    if program := load_program(game, settings, problems, variant):
        questions = load_questions(file, problems) if file else program.game.odds
        if not questions and not problems.errors_met:
            click.echo("The game asks no questions. Add some under `odds:`, or name a file with --questions.", err=True)
        if questions:
            program.check_can_play(problems)
        answers = Answers(program, Referee(program), questions, problems)
        for name, asked in answers.asked.items():
            with problems.caught():
                value = answers.answer(name)
                found[name] = {"value": float(value), "fraction": _fraction(value)}
                if style == "text":
                    click.echo(escaped(f"{name:{max(map(len, answers.asked))}}  {_in_words(value, asked.is_chance)}"))
    if style == "json":
        click.echo(json.dumps({"odds": found, "problems": problems_as_json(errors_of(problems))}, indent=2))
        return int(bool(problems.errors_met))
    return finish(problems)


def _fraction(value: Fraction) -> str | None:
    return None if isinstance(value, Approximation) else f"{value.numerator}/{value.denominator}"


def _in_words(value: Fraction, is_chance: bool) -> str:
    short, exact = percent(value, 1, 4) if is_chance else decimal(value, 4), _fraction(value)
    if exact is None:
        return f"{short:>10}  {rounded(value, 10, '-', '.')}, to ten places"
    return f"{short:>10}  exactly {value if len(exact) <= _LONGEST_FRACTION_SHOWN else 'as --format json gives it'}"
