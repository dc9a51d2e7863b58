"""Reads one version of a game as far as its pages."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import click
from msgspec.structs import replace

from rulebook.analysis.examples.replay import replay
from rulebook.analysis.verify import Findings, replay_examples
from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import load_program
from rulebook.core.plurals import counted
from rulebook.core.problems import GameError, Problems
from rulebook.document.assembly import Documents, assemble
from rulebook.document.context import Context
from rulebook.document.errata.topics import Printing
from rulebook.engine.program import Program
from rulebook.layout.editions import Edition
from rulebook.layout.pages.edition_files import lay_out


def read_version(path: Path, problems: Problems) -> Printing | None:
    """None if it has errors. Its lock is not read, and examples that no longer hold are passed over."""
    if not (program := load_program(path, (), problems)):
        return None
    with problems.caught():
        findings = _replayed(program, problems)
        documents = assemble(findings, problems)
        if problems.errors_met:
            return None
        if stale := sum(not each.ok for each in findings.replays.values()):
            message = f"{path}: {counted(stale, 'example')} did not hold, so its page numbers are left out"
            click.echo(escaped(f"{message}; `rulebook verify` says why."), err=True)
        pages = {} if stale else _pages(documents)
        return Printing(Context(findings, problems), documents, pages, dict(_odds(findings, path)))
    return None


def _replayed(program: Program, problems: Problems) -> Findings:
    findings = replay_examples(program, {}, problems)
    program.compiler.problems = unheard = Problems()
    replays = {name: replay(program, findings.referee, each, unheard) for name, each in program.game.examples.items()}
    program.compiler.problems = problems
    return replace(findings, replays={name: each for name, each in replays.items() if not each.left_out})


def _pages(documents: Documents) -> dict[str, int]:
    """Empty if the book breaks a promise of pages, or cannot be set."""
    unheard = Problems()
    with unheard.caught():
        layouts = lay_out(documents, Edition("standard", documents.rulebook.paper or "letter"), unheard)
        return next(iter(layouts.values())).design.destinations.pages
    return {}


def _odds(findings: Findings, path: Path) -> Iterator[tuple[str, Fraction]]:
    for name in findings.answers.asked:
        try:
            yield name, findings.answers.answer(name)
        except GameError:  # the book does not quote it, or it would not have come this far
            click.echo(
                escaped(f"{path}: `{name}` is not compared; `rulebook odds` says why it has no answer."), err=True
            )
