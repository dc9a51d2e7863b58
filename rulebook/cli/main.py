"""The `rulebook` command. Each subcommand imports its machinery only when it runs."""

import io
import sys
from pathlib import Path

import click

from rulebook.cli import asking, parameters


@click.group()
@click.version_option(package_name="rulebook")
def main() -> None:
    """Illustrated, verified rulebooks from one YAML description of a game.

    GAME is a folder, a YAML file, or the name of a bundled game.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console that lacks a character must not stop a report
            stream.reconfigure(errors="backslashreplace")


@main.command()
@parameters.game
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Where to write. Default: build/<game>/.")
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), default="letter", show_default=True)
@parameters.settings
@parameters.strict
@parameters.templates
def build(
    game: Path, out: Path | None, paper: str, settings: tuple[str, ...], strict: bool, templates: Path | None
) -> None:
    """Verify GAME, then write its rulebook and quick reference."""
    from rulebook.cli import reports
    from rulebook.cli.output import replace_files
    from rulebook.cli.pipeline import Options, check
    from rulebook.pdf.render import to_pdf

    outcome = check(game, Options(settings, strict=strict, paper=paper, templates=templates))
    reports.print_problems(outcome.problems)
    if not outcome.ok:
        click.echo(f"{reports.summary(outcome)}; nothing was written", err=True)
        sys.exit(1)
    folder = out or Path("build", outcome.name)
    replace_files(folder, {name: to_pdf(layout) for name, layout in outcome.layouts.items()})
    for name, layout in outcome.layouts.items():
        click.echo(f"{folder / name} ({len(layout.pages)} page{'s' * (len(layout.pages) > 1)})")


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
