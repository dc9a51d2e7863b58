"""`rulebook build`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulebook.cli import shared_options
from rulebook.cli.line_escaping import escaped
from rulebook.cli.paper_option import paper

if TYPE_CHECKING:
    from rulebook.cli.pipeline import CheckedGame, Options
    from rulebook.output.inks import Inks

EDITIONS = ("standard", "low-ink", "large-print", "booklet", "press")
_WHY_SKIPPED = {
    "cards.pdf": "the game has no cards among its `components`",
    "score-sheet.pdf": "its players have no `score`, and it has no `score_sheet`",
    "player-aids.pdf": "its quick reference has no text",
}


@click.command()
@shared_options.game
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Where to write. Default: build/<game>/.")
@paper
@click.option(
    "--edition",
    "editions",
    type=click.Choice(EDITIONS),
    multiple=True,
    help="Write this in place of the standard one. May be repeated.",
)
@click.option("--crop-marks", is_flag=True, help="Add crop marks to the press edition.")
@click.option("--profile", type=shared_options.A_FILE, help="The printer's ICC profile, for the press edition.")
@click.option("--extras", is_flag=True, help="Also write the cards, boards, pieces, score sheet and player aids.")
@click.option("--web", is_flag=True, help="Also write rulebook.html, one web page with everything in it.")
@click.option("--png", is_flag=True, help="Also write each page as a picture.")
@click.option("--watch", is_flag=True, help="Build again on every save, until Ctrl-C.")
@click.option("--preview", is_flag=True, help="Watch, and show the pages in a browser on this machine.")
@shared_options.language
@shared_options.settings
@shared_options.variant
@shared_options.strict
@shared_options.templates
def build(
    game: Path,
    out: Path | None,
    editions: tuple[str, ...],
    profile: Path | None,
    png: bool,
    watch: bool,
    preview: bool,
    **options: Any,
) -> None:
    """Verify GAME, then write its rulebook and quick reference."""
    if options["crop_marks"] and "press" not in editions:
        raise click.UsageError("--crop-marks goes with --edition press.")
    if profile and "press" not in editions:
        raise click.UsageError("--profile goes with --edition press.")
    from rulebook.cli.pipeline import Options
    from rulebook.cli.watch_mode import watch_game

    def build_once() -> CheckedGame:
        inks = _inks(profile) if profile else None
        return _build_game(game, Options(editions=editions or EDITIONS[:1], inks=inks, draw=True, **options), out, png)

    if preview:
        from rulebook.cli.preview.watching import preview_game

        preview_game(game, options["templates"], profile, build_once)
    elif watch:
        watch_game(game, options["templates"], profile, build_once)
    elif not build_once().ok:
        sys.exit(1)


def _inks(profile: Path) -> Inks:
    from rulebook.output.profiles import UnusableProfile, read_profile

    try:
        return read_profile(profile)
    except UnusableProfile as fault:
        raise click.BadParameter(f"`{profile}` {fault}", param_hint="'--profile'") from None


def _build_game(game: Path, options: Options, out: Path | None, png: bool) -> CheckedGame:
    """Writes nothing if the game has errors."""
    from rulebook.cli import reports
    from rulebook.cli.atomic_writes import replace_files
    from rulebook.cli.page_pictures import page_pictures, remove_pictures_of_lost_pages
    from rulebook.cli.pipeline import check
    from rulebook.cli.symlink_guard import default_folder
    from rulebook.core.plurals import counted

    checked = check(game, options)
    reports.print_problems(checked.problems)
    if not checked.ok:
        click.echo(f"{reports.summary(checked)}; nothing was written", err=True)
        return checked
    folder = out or default_folder(game, "-".join(filter(None, [checked.name, options.variant, options.language])))
    pictures = {name: dict(page_pictures(name, pdf)) for name, pdf in checked.files.items() if png}
    files = checked.files | checked.web_files
    replace_files(folder, files | {name: data for pages in pictures.values() for name, data in pages.items()})
    for name, pages in pictures.items():
        remove_pictures_of_lost_pages(folder, name, len(pages))
    for name, layout in checked.layouts.items():
        imposition = ", two to a side" if layout.two_up else ""
        click.echo(escaped(f"{folder / name} ({counted(len(layout.pages), 'page')}{imposition})"))
        if png:
            click.echo("\n".join(escaped(folder / picture) for picture in pictures[name]))
    for name in checked.web_files:
        click.echo(escaped(folder / name))
    for name in checked.skipped:
        click.echo(f"Skipped {name}: {_WHY_SKIPPED[name]}.", err=True)
    return checked
