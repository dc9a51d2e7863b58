"""Audits each game, prints the findings, and writes the examples that `--write` asks for."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

import click

from rulebook.analysis.audit.gaps.fewest_examples import closing_examples
from rulebook.analysis.audit.gaps.find_gaps import Gaps
from rulebook.analysis.audit.missed_chances import missed_chances
from rulebook.analysis.audit.stale_numbers import stale_numbers
from rulebook.analysis.playtest import playtest
from rulebook.analysis.verify import replay_examples
from rulebook.cli import reports
from rulebook.cli.atomic_writes import replace_files
from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import load_program
from rulebook.cli.reports import INTERRUPTED
from rulebook.core.memory import remembering
from rulebook.core.plurals import counted
from rulebook.core.problems import Problem, Problems
from rulebook.core.records import Record
from rulebook.document.assembly import assemble
from rulebook.source.appending import with_examples
from rulebook.source.files import game_files, is_markdown
from rulebook.source.game import game_name
from rulebook.source.lone_files import examples_in

T = TypeVar("T")


class Audit(Record):
    name: str
    problems: list[Problem]
    gaps: Gaps | None  # None if the game has errors that prevent an audit
    is_only_text: bool  # it has no logic to change, so only its numbers are audited

    @property
    def findings(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


def audit_games(games: Sequence[Path], write: Path | None, style: str) -> int:
    if write and is_markdown(write.name):
        raise click.BadParameter(
            "examples are written as YAML, so give the file the ending .yaml", param_hint="--write"
        )
    audits = []
    for game in games:
        try:
            audits.append(audit := _audit(game, write, is_quiet=style == "json"))
        except KeyboardInterrupt:
            click.echo("\nStopped before the audit was done.", err=True)
            return INTERRUPTED
        if style != "json":
            _print(audit, style)
    ok = not any(audit.findings for audit in audits)
    if style == "json":
        problems = reports.problems_as_json([problem for audit in audits for problem in audit.problems])
        click.echo(json.dumps({"ok": ok, "problems": problems}, indent=2))
    return int(not ok)


@remembering()
def _audit(game: Path, write: Path | None, is_quiet: bool) -> Audit:
    name, problems, gaps, is_only_text = game_name(game), Problems(), None, False
    written = examples_in(write, problems) if write and write.exists() else {}
    with problems.caught():
        if program := load_program(game, (), problems):
            findings = replay_examples(program, program.game.examples, problems)
            printed = assemble(findings, problems).printed_firings
            if is_only_text := program.is_only_text and not problems.errors_met:
                for problem in stale_numbers(program):
                    problems.add(problem)
            elif not problems.errors_met:
                for each in (findings, *findings.variants.values()):  # an unplayable game would seem to have no gaps
                    playtest(each.program, each.referee, each.problems)
                with _room_for_long_code():
                    gaps = Gaps(findings, partial(_progress, name, is_quiet))
                    for problem in (*gaps.problems(write), *stale_numbers(program), *missed_chances(findings, printed)):
                        problems.add(problem)
                    if write:
                        _write(closing_examples(gaps, written), write, game)
    # Warnings are left for `verify` to report.
    return Audit(name, [problem for problem in problems if problem.severity != "warning"], gaps, is_only_text)


@contextmanager
def _room_for_long_code() -> Iterator[None]:
    """Raises the recursion limit: the audit copies syntax trees, which recurses deeper than compiling them does."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(8 * usual)
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)


def _progress(game: str, is_quiet: bool, stage: str, count: int, results: Iterator[T]) -> Iterator[T]:
    """Shows a progress bar in a terminal, or one line for each stage in a log."""
    is_hidden = not count or (is_quiet and not sys.stderr.isatty())
    label = escaped(f"{game}: {stage}")
    with click.progressbar(results, count, label, width=0, hidden=is_hidden, file=sys.stderr) as bar:
        yield from bar


def _write(examples: list[list[str]], file: Path, game: Path) -> None:
    if not examples:
        click.echo(escaped(f"There was no example to add to {file}."), err=True)
        return
    lines = [line for example in examples for line in ("", *example)][1:]
    target = file.resolve()  # the user chose this path, so write through a symlink and keep it
    replace_files(target.parent, {target.name: with_examples(file, lines)})
    is_part = target in (path.resolve() for path in game_files(game))
    advice = "" if is_part else " They count once they are in one of the game's files."
    click.echo(escaped(f"Added {counted(len(examples), 'example')} to {file}. Read them through.{advice}"), err=True)


def _print(audit: Audit, style: str) -> None:
    notes = [problem for problem in audit.problems if problem.severity == "note"]
    if style == "github":
        for problem in audit.problems:
            click.echo(reports.as_annotation(problem))
    else:
        for note in notes:  # even a good game has a dozen, so each gets only one line
            click.echo(escaped(f"{note.position}: note: {note.message}"), err=True)
        if notes and audit.findings:
            click.echo(err=True)
        reports.print_problems(audit.findings)
    if (gaps := audit.gaps) or audit.is_only_text:
        parts = [f"examples notice {gaps.noticed} of {counted(gaps.tried, 'change')}" if gaps else "no logic to change"]
        parts += [counted(len(found), word) for found, word in ((audit.findings, "finding"), (notes, "note")) if found]
    else:
        parts = [f"{counted(len(audit.findings), 'error')} to mend before it can be audited"]
    click.echo(escaped(f"{audit.name}: {'FAILED' if audit.findings else 'ok'} ({', '.join(parts)})"))
