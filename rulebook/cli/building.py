"""`rulebook build`."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from rulebook.cli import reports
from rulebook.cli.escaping import escaped
from rulebook.cli.links import default_folder
from rulebook.cli.output import replace_files
from rulebook.cli.pipeline import Options, check

_DOTS_PER_INCH = 144
_WHY_SKIPPED = {
    "cards.pdf": "the game has no cards among its `components`",
    "score-sheet.pdf": "its players have no `score`, and it has no `score_sheet`",
    "player-aids.pdf": "its quick reference has no text",
}


def build_game(game: Path, options: Options, out: Path | None, png: bool) -> bool:
    outcome = check(game, options)
    reports.print_problems(outcome.problems)
    if not outcome.ok:
        click.echo(f"{reports.summary(outcome)}; nothing was written", err=True)
        return False
    folder = out or default_folder(game, outcome.name)
    pictures = {name: dict(_pictures(name, pdf)) for name, pdf in outcome.files.items() if png}
    replace_files(folder, outcome.files | {name: data for pages in pictures.values() for name, data in pages.items()})
    for name, pages in pictures.items():
        _remove_pictures_of_lost_pages(folder, name, len(pages))
    for name, layout in outcome.layouts.items():
        count = len(layout.pages)
        click.echo(escaped(f"{folder / name} ({count} page{'s' * (count > 1)}{', two to a side' * layout.two_up})"))
        if png:
            click.echo("\n".join(escaped(folder / picture) for picture in pictures[name]))
    for name in outcome.skipped:
        click.echo(f"Skipped {name}: {_WHY_SKIPPED[name]}.", err=True)
    return True


def _pictures(name: str, pdf: bytes) -> Iterator[tuple[str, bytes]]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            picture, output = page.render(scale=_DOTS_PER_INCH / 72).to_pil(), io.BytesIO()
            picture.save(output, "PNG", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH), compress_level=3)
            yield f"{Path(name).stem}-page-{number:02}.png", output.getvalue()


def _remove_pictures_of_lost_pages(folder: Path, name: str, pages: int) -> None:
    for path in folder.iterdir():
        if (found := re.fullmatch(rf"{Path(name).stem}-page-(\d\d+)\.png", path.name)) and int(found[1]) > pages:
            with suppress(OSError):
                path.unlink()
