"""Seats the bots, plays the games, and reports the results."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import click

from rulebook.analysis.opponent import bot_called, is_bot
from rulebook.analysis.simulation import Simulation
from rulebook.analysis.simulation.batches import in_batches
from rulebook.analysis.simulation.tie_breaks import TieSkew, tie_skew
from rulebook.cli.atomic_writes import replace_files
from rulebook.cli.commands.simulate.simulation_text import as_json, as_text
from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import load_program
from rulebook.cli.reports import INTERRUPTED, errors_of, finish, problems_as_json
from rulebook.cli.symlink_guard import refuse_links
from rulebook.core.memory import remembering
from rulebook.core.problems import Problems, suggest
from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.program import Program
from rulebook.source.files import game_folder
from rulebook.source.players import MOST_PLAYERS


class Request(Record):
    games: int
    players: int | None
    bots: Sequence[str]
    seed: int
    jobs: int
    report: Path | None
    style: str


def run_simulation(game: Path, settings: Sequence[str], variant: str | None, request: Request) -> int:
    if request.report:
        refuse_links(request.report.parent, game_folder(game), "give --report the folder's real name")
    problems, simulation, skew = Problems(), None, None
    if program := load_program(game, settings, problems, variant):
        program.check_can_play(problems)
    if program and not problems.errors_met:
        with problems.caught():
            simulation, skew = _played(Simulation(program, _seated_bots(program, request), request.seed), request)
    if simulation is None:
        if request.style == "text":
            return finish(problems)
        click.echo(
            json.dumps({"games": 0, "wins_by_seat": [], "problems": problems_as_json(errors_of(problems))}, indent=2)
        )
        return 1
    if simulation.games < request.games:
        click.echo(f"Stopped after {simulation.games:,} of {request.games:,} games.", err=True)
    try:
        is_json = request.style == "json"
        click.echo(as_json(simulation, skew) if is_json else "\n".join(map(escaped, as_text(simulation, skew))))
    finally:  # write the PDF even if standard output has been closed
        if request.report:
            _write_report(simulation, skew, request.report, problems)
    return finish(problems) or (INTERRUPTED if simulation.games < request.games else 0)


def _seated_bots(program: Program, request: Request) -> list[Bot]:
    names = [
        name.strip() for given in request.bots for name in ([given] if given in program.bots else given.split(","))
    ]
    for name in names:
        if not is_bot(name, program):
            raise click.BadParameter(f"There is no bot `{name}`; {suggest(name, program.bots)}", param_hint="--bot")
    least, most = program.game.players.least, program.game.players.most or MOST_PLAYERS
    players = request.players or (len(names) if len(names) > 1 else least)
    if not least <= players <= most:
        raise click.BadParameter(f"The game takes {least} to {most} players, not {players}.", param_hint="--players")
    if len(names) not in (0, 1, players):
        raise click.BadParameter(f"Name one bot, or one for each of the {players} seats.", param_hint="--bot")
    called = {name: bot_called(name, program, players) for name in dict.fromkeys(names)}
    bots = [called[name] for name in names] or [program.usual_bot]
    return bots * (players // len(bots))


def _played(simulation: Simulation, request: Request) -> tuple[Simulation, TieSkew | None]:
    def play(label: str, some: Simulation, games: int) -> None:
        bar = click.progressbar(
            length=games,
            label=label,
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
            update_min_steps=games // 500 + 1,
        )
        with bar, closing(in_batches(some, games, request.jobs)) as batches:
            for played in batches:
                bar.update(played)
                if interrupts:
                    break

    with _deferred_interrupts() as interrupts:
        play("Playing", simulation, request.games)
        skew = None if interrupts else tie_skew(simulation, partial(play, "Trying random ties"))
    return simulation, skew


@contextmanager
def _deferred_interrupts() -> Iterator[list[int]]:
    """Records the first Ctrl-C, so that the current game can finish and the totals agree. A second stops at once."""
    interrupts: list[int] = []

    def note(number: int, _: object) -> None:
        interrupts.append(number)
        signal.signal(signal.SIGINT, signal.default_int_handler)

    usual = signal.signal(signal.SIGINT, note)
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, usual)


@remembering()
def _write_report(simulation: Simulation, skew: TieSkew | None, path: Path, problems: Problems) -> None:
    from rulebook.document.report import simulation_report
    from rulebook.layout.editions import Edition
    from rulebook.layout.pages.edition_files import lay_out_alone
    from rulebook.layout.pages.imposition import printout_of
    from rulebook.output.pdf.printable import check_printable
    from rulebook.output.pdf.writer import to_pdf

    with problems.caught():
        document = simulation_report(simulation, skew, problems)
        check_printable(document, problems)
        if not problems.errors_met and (layout := lay_out_alone(document, Edition(), problems)).pages:
            replace_files(path.parent, {path.name: to_pdf(printout_of(layout))})
            click.echo(escaped(f"Wrote {path}"), err=True)
