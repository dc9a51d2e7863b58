"""The differences as lines of text."""

from collections.abc import Iterator

import click

from rulebook.cli.line_escaping import escaped
from rulebook.document.blocks import Inlines, Spot
from rulebook.document.errata.comparison import Errata
from rulebook.document.errata.marking import spelling
from rulebook.document.errata_blocks import Correction, Version


def as_lines(errata: Errata) -> Iterator[str]:
    for heading, corrections in errata.items():
        yield click.style(heading, bold=True)
        for correction in corrections:
            yield from ("", *_correction(correction))
        yield ""


def _correction(correction: Correction) -> Iterator[str]:
    title = f"{correction.number} {_plain(correction.title)}".strip()
    place = f" ({_plain(correction.place)})" if correction.place else ""
    yield escaped(f"  {correction.status}: {title}{place}")
    for change in correction.amendments:
        yield from [escaped(f"    {change.subject}")] if change.subject else []
        for version in change.versions:
            lead = f"{' ' * (6 if change.subject else 4)}{version.label.lower()}: "
            for number, line in enumerate(version.lines):
                yield _coloured(" " * len(lead) if number else lead, line, version)


def _plain(text: Inlines) -> str:
    return "".join(map(spelling, text)).replace("\u00a0", " ").replace("\n", " ").replace("\u00ad", "")


def _coloured(lead: str, line: Inlines, version: Version) -> str:
    """A terminal shows the changed words in colour."""
    plain = lead + _plain(line)
    if escaped(plain) != plain:  # it must be escaped whole
        return escaped(plain)
    shown, is_marked = lead, False
    for part in line:
        is_marked ^= isinstance(part, Spot)
        text = _plain((part,))
        shown += click.style(text, fg="red" if version.is_old else "green", bold=True) if is_marked and text else text
    return shown
