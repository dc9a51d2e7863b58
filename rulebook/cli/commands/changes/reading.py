"""Reads one version of a game as far as its pages."""

from pathlib import Path

import click
from msgspec.structs import replace

from rulebook.analysis.fingerprints import question_key
from rulebook.analysis.verify import replay_examples
from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import load_program
from rulebook.core.plurals import counted
from rulebook.core.problems import GameError, Problems
from rulebook.document.assembly import Documents, assemble
from rulebook.document.context import Context
from rulebook.document.errata.topics import Printing
from rulebook.layout.editions import Edition
from rulebook.layout.pages.edition_files import lay_out


def read_version(path: Path, problems: Problems) -> Printing | None:
    """None if it has errors. Its lock is not read, and examples that no longer hold are passed over."""
    if program := load_program(path, (), problems):
        replay_examples(program, {}, problems)  # for faults in its components, questions and variants
    if not program or problems.errors_met:
        return None
    program.compiler.problems = unheard = Problems()
    findings = replay_examples(program, program.game.examples, unheard)
    program.compiler.problems, in_examples = problems, unheard.errors_met
    with problems.caught():
        documents = assemble(findings, problems)
        for problem in unheard.errors_since(in_examples):  # a variant's text reports to where its examples did
            problems.add(problem)
        if problems.errors_met:
            return None
        if stale := sum(not each.ok for each in findings.every_replay.values()):
            message = f"{counted(stale, 'example')} did not hold, so this version's page numbers are left out"
            click.echo(escaped(f"{path}: {message}; `rulebook verify` says why."), err=True)
        return Printing(Context(findings, problems), documents, {} if stale else _pages(documents))
    return None


def _pages(documents: Documents) -> dict[str, int]:
    """Empty if the book breaks a promise of pages, or cannot be set."""
    unheard = Problems()
    with unheard.caught():
        layouts = lay_out(documents, Edition("standard", documents.rulebook.paper or "letter"), unheard)
        return next(iter(layouts.values())).design.destinations.pages
    return {}


def with_odds(printing: Printing, other: Printing) -> Printing:
    """With its answers to the questions that both versions ask, unless they are sure to be the same."""
    answers, others, found = printing.context.findings.answers, other.context.findings.answers.asked, {}
    for name, asked in answers.asked.items():
        try:
            if name in others and question_key(asked) != question_key(others[name]):
                found[name] = answers.answer(name)
        except GameError:  # the book does not quote it, or it would not have come this far
            message = f"`{name}` has no answer, so it is not compared; `rulebook odds` says why."
            click.echo(escaped(f"{printing.context.game.argument}: {message}"), err=True)
    return replace(printing, odds=found)
