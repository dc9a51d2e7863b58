"""`rulebook verify`."""

import sys
from pathlib import Path

import click

from rulebook.cli import shared_options
from rulebook.cli.paper_option import paper


@click.command()
@shared_options.games
@click.option("--examples", type=shared_options.A_FILE, help="Replay only the examples in this file.")
@shared_options.language
@paper
@shared_options.report_format
@shared_options.settings
@shared_options.variant
@shared_options.strict
@shared_options.templates
def verify(
    games: tuple[Path, ...],
    examples: Path | None,
    language: str | None,
    paper: str | None,
    style: str,
    settings: tuple[str, ...],
    variant: str | None,
    strict: bool,
    templates: Path | None,
) -> None:
    """Check each GAME: its rules, its examples and its book."""
    from rulebook.cli import reports
    from rulebook.cli.pipeline import Options, check

    checked_games = [
        check(game, Options(settings, examples, strict, paper, templates, language=language, variant=variant))
        for game in games
    ]
    if style == "json":
        click.echo(reports.as_json(checked_games))
    else:
        for checked in checked_games:
            if style == "github":
                for problem in checked.problems:
                    click.echo(reports.as_annotation(problem))
            else:
                reports.print_problems(checked.problems)
            click.echo(reports.summary(checked))
    sys.exit(0 if all(checked.ok for checked in checked_games) else 1)
