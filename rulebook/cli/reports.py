"""Problems and results, as text for people, JSON for programs, and annotations for GitHub."""

import json
import unicodedata
from collections.abc import Sequence

import click

from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import CheckedGame
from rulebook.core.plurals import counted
from rulebook.core.problems import SEVERITIES, Problem, Problems

INTERRUPTED = 130  # the exit status after Ctrl-C
_WIDEST_EXCERPT = 140
_MOST_PRINTED = 100
_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


def describe(problem: Problem) -> str:
    """The place and the message, the source line with a caret, and the hint."""
    position = problem.position
    color = _COLORS[problem.severity]
    lines = [f"{escaped(position)}: {click.style(problem.severity, fg=color, bold=True)}: {escaped(problem.message)}"]
    if source := position.source_line.rstrip().replace("\t", " "):
        start = max(position.column - _WIDEST_EXCERPT // 2, 0) if len(source) > _WIDEST_EXCERPT else 0
        gutter = f"  {position.line} | "
        before = escaped(gutter + source[start : position.column - 1])[len(gutter) :]
        indent = sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in before)
        lines.append(escaped(gutter + source[start : start + _WIDEST_EXCERPT]))
        lines.append(f"{'| ':>{len(gutter)}}{' ' * indent}{click.style('^', fg=color, bold=True)}")
    if problem.hint:
        lines.append(escaped(f"  hint: {problem.hint}"))
    return "\n".join([*lines, *(escaped(f"  {detail}") for detail in problem.details)])


def print_problems(problems: Sequence[Problem]) -> None:
    for problem in problems[:_MOST_PRINTED]:
        click.echo(describe(problem) + "\n", err=True)
    if len(problems) > _MOST_PRINTED:
        click.echo(f"{len(problems) - _MOST_PRINTED:,} more problems are not shown; --format json lists all.", err=True)


def errors_of(problems: Problems) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def finish(problems: Problems) -> int:
    """Prints the errors, and returns the exit status. Warnings are left for `verify` to report."""
    print_problems(errors_of(problems))
    return int(bool(problems.errors_met))


def summary(checked: CheckedGame) -> str:
    held = sum(checked.examples.values())
    parts = [f"{held} of {counted(len(checked.examples), 'example')} true"] if checked.examples else []
    for severity in SEVERITIES:
        if number := sum(problem.severity == severity for problem in checked.problems):
            parts.append(counted(number, severity))
    return escaped(f"{checked.name}: {'ok' if checked.ok else 'FAILED'} ({', '.join(parts) or 'no examples'})")


def as_json(checked_games: Sequence[CheckedGame]) -> str:
    report = {
        "ok": all(checked.ok for checked in checked_games),
        "examples": [
            {"name": name, "ok": ok, "game": checked.name}
            for checked in checked_games
            for name, ok in checked.examples.items()
        ],
        "problems": problems_as_json([problem for checked in checked_games for problem in checked.problems]),
    }
    return json.dumps(report, indent=2)


def problems_as_json(problems: Sequence[Problem]) -> list[dict[str, object]]:
    return [
        {
            "severity": problem.severity,
            "file": problem.position.file.name,
            "line": problem.position.line,
            "column": problem.position.column,
            "message": problem.message,
            "hint": problem.hint,
            "details": list(problem.details),
        }
        for problem in problems
    ]


def as_annotation(problem: Problem) -> str:
    def encoded(text: str, special: str) -> str:
        return "".join(f"%{ord(character):02X}" if character in special else character for character in text)

    position = problem.position
    lines = [problem.message, *([f"hint: {problem.hint}"] if problem.hint else []), *problem.details]
    file, message = encoded(escaped(position.file.name), "%:,"), encoded("\n".join(map(escaped, lines)), "%\n")
    level = "notice" if problem.severity == "note" else problem.severity
    return f"::{level} file={file},line={position.line},col={position.column}::{message}"
