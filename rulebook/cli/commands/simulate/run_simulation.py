"""Seats the bots, plays the games, and reports the results."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from rulebook.analysis.simulation import Lengths, Simulation, rate_text
from rulebook.cli.atomic_writes import replace_files
from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import load_program
from rulebook.cli.reports import INTERRUPTED, errors_of, finish, problems_as_json
from rulebook.cli.symlink_guard import refuse_links
from rulebook.core.memory import remembering
from rulebook.core.plurals import noun_for
from rulebook.core.problems import Problems, suggest
from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.program import Program
from rulebook.source.files import game_folder
from rulebook.source.game import MOST_PLAYERS


class Request(Record):
    games: int
    players: int | None
    bots: Sequence[str]
    seed: int
    report: Path | None
    style: str


def run_simulation(game: Path, settings: Sequence[str], request: Request) -> int:
    if request.report:
        refuse_links(request.report.parent, game_folder(game), "give --report the folder's real name")
    problems, simulation = Problems(), None
    if program := load_program(game, settings, problems):
        program.check_can_play(problems)
    if program and not problems.errors_met:
        with problems.caught():
            simulation = _played(Simulation(program, _seated_bots(program, request), request.seed), request.games)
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
        click.echo(_as_json(simulation) if request.style == "json" else "\n".join(map(escaped, _as_text(simulation))))
    finally:  # write the PDF even if standard output has been closed
        if request.report:
            _write_report(simulation, request.report, problems)
    return finish(problems) or (INTERRUPTED if simulation.games < request.games else 0)


def _seated_bots(program: Program, request: Request) -> list[Bot]:
    names = [
        name.strip() for given in request.bots for name in ([given] if given in program.bots else given.split(","))
    ]
    for name in names:
        if name not in program.bots:
            raise click.BadParameter(f"There is no bot `{name}`; {suggest(name, program.bots)}", param_hint="--bot")
    least, most = program.game.players.least, program.game.players.most or MOST_PLAYERS
    players = request.players or (len(names) if len(names) > 1 else least)
    if not least <= players <= most:
        raise click.BadParameter(f"The game takes {least} to {most} players, not {players}.", param_hint="--players")
    if len(names) not in (0, 1, players):
        raise click.BadParameter(f"Name one bot, or one for each of the {players} seats.", param_hint="--bot")
    bots = [program.bots[name] for name in names] or [program.usual_bot]
    return bots * (players // len(bots))


def _played(simulation: Simulation, games: int) -> Simulation:
    bar = click.progressbar(
        length=games,
        label="Playing",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        update_min_steps=games // 500 + 1,
    )
    with _deferred_interrupts() as interrupts, bar:
        while simulation.games < games and not (interrupts and simulation.games):
            simulation.play(1)
            bar.update(1)
    return simulation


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


def _spread(lengths: Lengths) -> dict[str, float]:
    percentiles = {f"p{share}": lengths.percentile(share / 100) for share in (5, 50, 95)}
    return {
        "mean": lengths.mean,
        "deviation": lengths.deviation,
        "min": min(lengths),
        **percentiles,
        "max": max(lengths),
    }


def _as_json(simulation: Simulation) -> str:
    report = {
        "games": simulation.games,
        "seed": simulation.seed,
        "bots": [bot.name for bot in simulation.bots],
        "wins_by_seat": simulation.wins,
        "win_intervals": [simulation.interval(seat) for seat in range(len(simulation.bots))],
        "ties": simulation.ties,
        "without_winner": simulation.without_winner,
        "turns": _spread(simulation.turns),
        "moves": _spread(simulation.moves),
        "rules_fired": simulation.firings,
        "never_fired": [name for name, count in simulation.firings.items() if not count],
    }
    return json.dumps(report, indent=2)


def _as_text(simulation: Simulation) -> Iterator[str]:
    games = simulation.games
    yield f"{simulation.program.game.name}: {games:,} {noun_for(games, 'game')}, seed {simulation.seed}"
    yield ""
    yield "Length      mean  deviation  9 games in 10   shortest to longest"
    for name, lengths in (("turns", simulation.turns), ("moves", simulation.moves)):
        usual = f"{lengths.percentile(0.05)} to {lengths.percentile(0.95)}"
        yield f"  {name} {lengths.mean:8.1f} {lengths.deviation:10.1f}  {usual:15} {min(lengths)} to {max(lengths)}"
    yield ""
    yield "Wins       share  95% interval     bot"
    for seat, bot in enumerate(simulation.bots):
        low, high = simulation.interval(seat)
        yield f"  seat {seat + 1:<2} {simulation.wins[seat] / games:6.1%}  {f'{low:.1%} to {high:.1%}':16} {bot.name}"
    remark = "  (a shared win counts for each seat)" if simulation.ties else ""
    yield f"  ties    {simulation.ties / games:6.1%}{remark}"
    if simulation.without_winner:
        yield f"  nobody  {simulation.without_winner / games:6.1%}"
    yield ""
    yield "How often each rule fires in a game"
    width = max(len(escaped(name)) for name in simulation.firings)
    for name, count in simulation.firings.items():
        yield f"  {escaped(name):{width}}  {rate_text(count / games) if count else 'NEVER':>8}"


@remembering()
def _write_report(simulation: Simulation, path: Path, problems: Problems) -> None:
    from rulebook.document.report import simulation_report
    from rulebook.layout.editions import Edition
    from rulebook.layout.pages.edition_files import lay_out_alone
    from rulebook.layout.pages.imposition import printout_of
    from rulebook.output.pdf.printable import check_printable
    from rulebook.output.pdf.writer import to_pdf

    with problems.caught():
        document = simulation_report(simulation, problems)
        check_printable(document, problems)
        if not problems.errors_met and (layout := lay_out_alone(document, Edition(), problems)).pages:
            replace_files(path.parent, {path.name: to_pdf(printout_of(layout))})
            click.echo(escaped(f"Wrote {path}"), err=True)
