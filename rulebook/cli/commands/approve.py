"""`rulebook approve`."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from rulebook.cli import shared_options


@click.command()
@shared_options.game
def approve(game: Path) -> None:
    """Record that each rule of GAME says what it does. From then on, `verify` warns when either changes."""
    from rulebook.analysis.approval import differences, readings
    from rulebook.cli.atomic_writes import replace_files
    from rulebook.cli.line_escaping import escaped
    from rulebook.cli.pipeline import load_program
    from rulebook.cli.reports import finish
    from rulebook.core.plurals import counted
    from rulebook.core.problems import GameError, Problems
    from rulebook.source.lock import RuleReading, lock_path, lock_text, read_lock

    problems = Problems()
    if program := load_program(game, (), problems):
        lock, now = lock_path(game), readings(program)
        if lock == game:
            raise click.UsageError(f"The lock would replace the game, {game}; give the game the ending .yaml.")
        approved: dict[str, RuleReading] | None = None
        with suppress(GameError):  # approving again is how a damaged lock is mended
            approved = read_lock(lock)
        replace_files(lock.parent, {lock.name: lock_text(now).encode()})
        changed = differences(approved, now) if approved is not None else []
        for difference in changed:
            click.echo(escaped(f"{difference.rule}: {difference.summary}"))
        news = " (nothing had changed)" if approved is not None and not changed else ""
        rules, boards, variants = len(program.rules), len(program.names.boards), len(program.game.variants)
        others = {"card": len(now) - rules - boards - variants, "board": boards, "variant": variants}
        what = " and ".join(
            [counted(rules, "rule"), *(counted(count, kind) for kind, count in others.items() if count)]
        )
        click.echo(escaped(f"{lock}: {what} approved{news}"))
    sys.exit(finish(problems))
