"""The `rulebook` command. Each subcommand imports its machinery only when it runs."""

import atexit
import gc
import io
import sys
from pathlib import Path
from typing import Any

import click

from rulebook.cli import asking, parameters

EDITIONS = ("standard", "low-ink", "large-print", "booklet", "press")
_WHY_SKIPPED = {
    "cards.pdf": "the game has no cards among its `components`",
    "score-sheet.pdf": "its players have no `score`, and it has no `score_sheet`",
    "player-aids.pdf": "its quick reference has no text",
}


@click.group()
@click.version_option(package_name="rulebook")
def main() -> None:
    """Illustrated, verified rulebooks from one YAML description of a game.

    GAME is a folder, a YAML file, or the name of a bundled game.
    """
    # A build makes many objects and few cycles; looking for them as often as usual, and at exit, takes a tenth of it.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console that lacks a character must not stop a report
            stream.reconfigure(errors="backslashreplace")


@main.command()
@parameters.game
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Where to write. Default: build/<game>/.")
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), default="letter", show_default=True)
@click.option("--edition", "editions", type=click.Choice(EDITIONS), multiple=True, help="May be repeated.")
@click.option("--crop-marks", is_flag=True, help="Add them to the press edition.")
@click.option("--extras", is_flag=True, help="Also write the cards, a score sheet and player aids.")
@parameters.settings
@parameters.strict
@parameters.templates
def build(game: Path, out: Path | None, editions: tuple[str, ...], **options: Any) -> None:
    """Verify GAME, then write its rulebook and quick reference."""
    if options["crop_marks"] and "press" not in editions:
        raise click.UsageError("--crop-marks goes with --edition press.")
    from rulebook.cli import reports
    from rulebook.cli.output import replace_files
    from rulebook.cli.pipeline import Options, check

    outcome = check(game, Options(editions=editions or EDITIONS[:1], draw=True, **options))
    reports.print_problems(outcome.problems)
    if not outcome.ok:
        click.echo(f"{reports.summary(outcome)}; nothing was written", err=True)
        sys.exit(1)
    folder = out or Path("build", outcome.name)
    replace_files(folder, outcome.files)
    for name, layout in outcome.layouts.items():
        count = len(layout.pages)
        click.echo(f"{folder / name} ({count} page{'s' * (count > 1)}{', two to a side' * layout.two_up})")
    for name in outcome.skipped:
        click.echo(f"Skipped {name}: {_WHY_SKIPPED[name]}.", err=True)


@main.command()
@click.argument("games", metavar="GAME...", nargs=-1, required=True, type=parameters.GamePath())
@click.option("--examples", type=parameters.A_FILE, help="Replay only the examples in this file.")
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text", show_default=True)
@parameters.settings
@parameters.strict
@parameters.templates
def verify(
    games: tuple[Path, ...],
    examples: Path | None,
    style: str,
    settings: tuple[str, ...],
    strict: bool,
    templates: Path | None,
) -> None:
    """Check each GAME: its rules, its examples and its book."""
    from rulebook.cli import reports
    from rulebook.cli.pipeline import Options, check

    outcomes = [check(game, Options(settings, examples, strict, templates=templates)) for game in games]
    if style == "json":
        click.echo(reports.as_json(outcomes))
    for outcome in outcomes if style != "json" else ():
        if style == "github":
            for problem in outcome.problems:
                click.echo(reports.as_annotation(problem))
        else:
            reports.print_problems(outcome.problems)
        click.echo(reports.summary(outcome))
    sys.exit(0 if all(outcome.ok for outcome in outcomes) else 1)


for command in (asking.odds, asking.simulate, asking.find):
    main.add_command(command)
