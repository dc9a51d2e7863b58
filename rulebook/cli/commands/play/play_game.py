"""Seats the players, asks each for a move in turn, and records the play however it ends."""

import random
from collections.abc import Sequence
from pathlib import Path

import click
from msgspec.structs import replace

from rulebook.analysis.opponent import bot_called, is_bot
from rulebook.analysis.play.offers import moves_meant_by, offers_in
from rulebook.analysis.play.sitting import Sitting
from rulebook.analysis.verify import replay_examples
from rulebook.cli.commands.play.console import Console
from rulebook.cli.commands.play.face_down import with_face_down_cards_secret
from rulebook.cli.commands.play.menu import Menu
from rulebook.cli.commands.play.news import News
from rulebook.cli.commands.play.position_text import PositionText
from rulebook.cli.commands.play.recording import check_can_record, record
from rulebook.cli.commands.play.value_text import ValueText
from rulebook.cli.pipeline import load_program
from rulebook.cli.reports import INTERRUPTED, finish
from rulebook.core.memory import remembering
from rulebook.core.problems import GameError, Problems, suggest
from rulebook.core.records import Record
from rulebook.document.captions.choices import ChoiceReader
from rulebook.document.context import Context
from rulebook.engine.bots import Bot
from rulebook.engine.program import Program
from rulebook.language.names import PLAYERS, WINNERS
from rulebook.language.values import Player
from rulebook.source.players import MOST_PLAYERS

_FRESH_SEEDS = 1_000_000  # short enough to type again


class PlayRequest(Record):
    players: int | None
    bot: str | None
    seed: int | None
    record: Path | None


@remembering()
def play_game(game: Path, settings: Sequence[str], variant: str | None, request: PlayRequest) -> int:
    problems = Problems()
    if program := load_program(game, settings, problems, variant):
        program.check_can_play(problems)
    if request.record:
        check_can_record(request.record, problems)
    if program is None or problems.errors_met:
        return finish(problems)
    _check_bot(program, request)
    players, bot = _players(program, request), None
    with problems.caught():
        bot = None if request.bot is None else bot_called(request.bot, program, players)
    if problems.errors_met:
        return finish(problems)
    findings = replay_examples(program, {}, problems)  # a false example need not stop anyone from playing
    # The book's context also sets a game up. A fault in that is met again in play, if it matters.
    context = Context(replace(findings, program=with_face_down_cards_secret(program)), Problems())
    context.value_problems = problems
    seed = random.randrange(_FRESH_SEEDS) if request.seed is None else request.seed
    sitting, status = Sitting(program, findings.referee, players, seed), 0
    host = _Host(sitting, context, bot)
    if problems.errors_met:
        return finish(problems)
    try:
        with problems.caught():
            host.run(seed)
    except KeyboardInterrupt:
        click.echo("\nStopped.", err=True)
        status = INTERRUPTED
    finally:  # even if standard output has been closed
        if request.record:
            with problems.caught():
                record(sitting, request.record, game, problems)
    return finish(problems) or status


def _check_bot(program: Program, request: PlayRequest) -> None:
    if request.bot is not None and not is_bot(request.bot, program):
        hint = suggest(request.bot, program.bots)
        raise click.BadParameter(f"There is no bot `{request.bot}`; {hint}", param_hint="--bot")


def _players(program: Program, request: PlayRequest) -> int:
    least, most = program.game.players.least, program.game.players.most or MOST_PLAYERS
    players = request.players or max(least, min(2, most) if request.bot else 1)
    if not least <= players <= most:
        allowed = f"{least} to {most}" if least < most else str(least)
        raise click.BadParameter(f"The number of players is {allowed}, not {players}.", param_hint="--players")
    return players


class _Host:
    def __init__(self, sitting: Sitting, context: Context, bot: Bot | None) -> None:
        self._sitting, self._match, self._context, self._bot = sitting, sitting.match, context, bot
        self._secrets, self._console = context.program.secrets, Console()
        self._values = ValueText(context)
        self._position = PositionText(context, self._values, self._console.width)
        self._reader = ChoiceReader(context, self._position.dice_variables)
        self._news = News(context, self._position.dice_variables)
        self._viewer: Player = self._match.state[PLAYERS][0]  # who has the keyboard

    def run(self, seed: int) -> None:
        self._introduce(seed)
        try:
            self._play()
        except GameError:
            self._tell_the_news()  # it shows how the fault came about
            raise

    def _play(self) -> None:
        sitting, match = self._sitting, self._match
        sitting.play()
        while not match.over:
            if self._bot and match.actor.seat:
                sitting.play(*self._bot.move_in(match, sitting.luck))
            elif not (self._seat(match.actor) and self._take_a_move()):
                self._console.say("Stopped before the end of the game.")
                return
        self._show("The game is over")
        self._console.say("")
        self._console.heading(self._result())

    def _introduce(self, seed: int) -> None:
        first, *others = names = [player.name for player in self._match.state[PLAYERS]]
        listed = self._context.words.plain_list
        seats = f"{listed(names)} take turns at this keyboard." if others else f"You are {first}."
        if self._bot and others:
            seats = f"You are {first}. The bot “{self._bot.name}” plays {listed(others)}."
        self._console.heading(self._values.sentence(self._context.title(self._context.game.title)))
        self._console.say(seats, f"For the same luck again, use --seed {seed}.")

    def _seat(self, player: Player) -> bool:
        """False if they would rather stop. Where there are secrets, the screen is cleared between two people."""
        if player is not self._viewer and self._secrets and self._console.is_live:
            self._tell_the_news()
            if not self._console.hand_over(player.name):
                return False
        self._viewer = player
        return True

    def _tell_the_news(self) -> None:
        if captions := self._news.since_last_told(self._sitting.history, self._viewer):
            self._console.say("", *map(self._values.sentence, captions))

    def _show(self, heading: str, also_named: Sequence[object] = ()) -> None:
        self._tell_the_news()
        self._console.say("")
        self._console.heading(heading)
        self._console.lines(self._position.lines(self._match.state, self._viewer, also_named))

    def _take_a_move(self) -> bool:
        """False if they would rather stop."""
        match, console, luck = self._match, self._console, self._sitting.luck
        menu = Menu(offers_in(match, self._secrets), match.state, self._context, self._reader, self._values)
        self._show(f"{match.actor} to move", menu.pieces)
        console.lines(["", *menu.lines(console.width, is_abridged=console.is_live)])
        while (line := console.ask(f"{match.actor}, choose {menu.numbers}, or q to stop:")) is not None:
            if line == "?":
                console.lines(menu.lines(console.width))
            elif (offer := menu.chosen_by(line)) is None:
                console.say("That is not one of the moves. Type ? to see them all.")
            elif meant := moves_meant_by(offer, match):
                self._sitting.play(offer.rule, meant[luck.below(len(meant))] if len(meant) > 1 else meant[0])
                return True
            else:
                console.say("The rules do not allow that, for a reason that you cannot see. Choose another.")
        return False

    def _result(self) -> str:
        words, winners = self._context.words, [player.name for player in self._match.state[WINNERS]]
        if not winners:
            return "Nobody wins."
        return words.plain("wins" if len(winners) == 1 else "share_the_win", players=words.plain_list(winners))
