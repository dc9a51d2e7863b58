"""The `rulebook` command. Each subcommand imports its machinery only when it runs."""

import atexit
import gc
import sys
from pathlib import Path
from typing import Any

import click

from rulebook.cli import asking, parameters
from rulebook.cli.failures import GuardedGroup
from rulebook.cli.home import skip_reportlab_mods

EDITIONS = ("standard", "low-ink", "large-print", "booklet", "press")


@click.group(cls=GuardedGroup)
@click.version_option(package_name="rulebook")
def main() -> None:
    """Illustrated, verified rulebooks from one YAML description of a game.

    GAME is a folder, a YAML file, or the name of a bundled game.
    """
    # A build makes many objects and few cycles; looking for them as often as usual, and at exit, takes a tenth of it.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    skip_reportlab_mods()


@main.command()
@parameters.game
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Where to write. Default: build/<game>/.")
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), default="letter", show_default=True)
@click.option("--edition", "editions", type=click.Choice(EDITIONS), multiple=True, help="May be repeated.")
@click.option("--crop-marks", is_flag=True, help="Add them to the press edition.")
@click.option("--extras", is_flag=True, help="Also write the cards, a score sheet and player aids.")
@click.option("--png", is_flag=True, help="Also write each page as a picture.")
@click.option("--watch", is_flag=True, help="Build again on every save, until Ctrl-C.")
@parameters.settings
@parameters.strict
@parameters.templates
def build(game: Path, out: Path | None, editions: tuple[str, ...], png: bool, watch: bool, **options: Any) -> None:
    """Verify GAME, then write its rulebook and quick reference."""
    if options["crop_marks"] and "press" not in editions:
        raise click.UsageError("--crop-marks goes with --edition press.")
    from rulebook.cli import building, pipeline, watching

    wanted = pipeline.Options(editions=editions or EDITIONS[:1], draw=True, **options)
    if watch:
        watching.watch(game, wanted.templates, lambda: building.build_game(game, wanted, out, png))
    elif not building.build_game(game, wanted, out, png):
        sys.exit(1)


@main.command()
@parameters.games
@click.option("--examples", type=parameters.A_FILE, help="Replay only the examples in this file.")
@parameters.report_format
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


@main.command()
@parameters.games
@click.option(
    "--write",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add examples that close the gaps to this YAML file.",
)
@parameters.report_format
def audit(games: tuple[Path, ...], write: Path | None, style: str) -> None:
    """Try to make the book of each GAME lie, and report what no example would notice."""
    if write and len(games) > 1:
        raise click.UsageError("--write goes with one game.")
    from rulebook.cli.audit import audit_games

    sys.exit(audit_games(games, write, style))


@main.command()
@parameters.game
def approve(game: Path) -> None:
    """Record that each rule of GAME says what it does. From then on, `verify` warns when either changes."""
    from rulebook.cli.approve import approve_game

    sys.exit(approve_game(game))


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "model", metavar="GAME", type=parameters.GamePath(), help="Start from a copy of this game.")
def new(folder: Path, model: Path | None) -> None:
    """Start a game in DIR. No file is ever overwritten."""
    from rulebook.cli.starting import start_game

    sys.exit(start_game(folder, model))


@main.command()
def schema() -> None:
    """Print the JSON Schema of a game's files, for editors."""
    from rulebook.source.schema import schema_text

    click.echo(schema_text(), nl=False)


for command in (asking.odds, asking.simulate, asking.find):
    main.add_command(command)
