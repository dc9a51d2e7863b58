"""Compares two versions, and prints the result or writes it as a sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import click

from rulebook.cli.atomic_writes import replace_files
from rulebook.cli.commands.changes.errata_text import as_lines
from rulebook.cli.commands.changes.reading import read_version, with_odds
from rulebook.cli.line_escaping import escaped
from rulebook.cli.reports import finish
from rulebook.core.memory import remembering
from rulebook.core.plurals import counted
from rulebook.core.problems import Problems
from rulebook.document.errata.comparison import Errata, compare
from rulebook.document.errata.sheet import errata_sheet
from rulebook.document.errata.topics import Printing
from rulebook.document.words import Words
from rulebook.layout.editions import Edition
from rulebook.layout.pages.edition_files import lay_out_alone
from rulebook.layout.pages.imposition import printout_of
from rulebook.locale.tags import ENGLISH
from rulebook.output.pdf.printable import check_printable
from rulebook.output.pdf.writer import to_pdf
from rulebook.source.vocabulary import ENGLISH_WORDS, vocabulary_of

_PATIENCE = 5.0  # seconds


@remembering()
def tell_changes(old_path: Path, new_path: Path, out: Path | None) -> int:
    old_problems, problems = Problems(), Problems()
    with _saying_if_slow(old_path):
        old = read_version(old_path, old_problems)
    with _saying_if_slow(new_path):
        new = read_version(new_path, problems)
    with problems.caught():
        if old and new:
            words = new.documents.words if out else Words(vocabulary_of(ENGLISH, {}))
            with _saying_if_slow(old_path):
                old = with_odds(old, new)
            with _saying_if_slow(new_path):
                new = with_odds(new, old)
            errata = compare(old, new, words)
            if out:
                _write_sheet(errata, new, out, problems)
            else:
                click.echo("".join(f"{line}\n" for line in as_lines(errata)), nl=False)
            count = sum(map(len, errata.values()))
            if not problems.errors_met:
                click.echo(f"{counted(count, 'change')}." if count else f"No changes. {ENGLISH_WORDS['errata_none']}")
    return max(finish(old_problems), finish(problems))


@contextmanager
def _saying_if_slow(version: Path) -> Iterator[None]:
    message = f"{version}: still working. Exact odds can take minutes the first time; then they are remembered."
    timer = Timer(_PATIENCE, click.echo, [escaped(message)], {"err": True})
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


def _write_sheet(errata: Errata, new: Printing, out: Path, problems: Problems) -> None:
    sheet = errata_sheet(errata, new)
    check_printable(sheet, problems)
    if problems.errors_met:
        return
    layout = lay_out_alone(sheet, Edition("standard", sheet.paper or "letter"), problems)
    pdf = to_pdf(printout_of(layout), problems) if layout.pages else b""
    if not problems.errors_met:
        replace_files(out.parent, {out.name: pdf})
        click.echo(escaped(f"{out} ({counted(len(layout.pages), 'page')})"))
