"""Gathers a game's messages, and writes them over its catalogue."""

from pathlib import Path

import click

from rulebook.analysis.verify import verifying
from rulebook.cli.atomic_writes import replace_files
from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import load_program
from rulebook.cli.reports import finish
from rulebook.cli.symlink_guard import refuse_links
from rulebook.core.memory import remembering
from rulebook.core.positions import SourceFile
from rulebook.core.problems import Problems
from rulebook.document.assembly import assemble
from rulebook.engine.program import Program
from rulebook.locale.cldr import is_right_to_left
from rulebook.locale.printed_names import translating_names
from rulebook.source.files import game_folder
from rulebook.translation.catalogue import Catalogue, catalogue_path, read_catalogue
from rulebook.translation.progress import unfinished
from rulebook.translation.translated_game import TranslatedGame
from rulebook.translation.updating import updated_catalogue


@remembering()
def write_catalogue(game: Path, language: str) -> int:
    problems, path = Problems(), catalogue_path(game, language)
    refuse_links(path, game_folder(game), "delete the link")
    if source := load_program(game, (), problems):
        if language == source.game.language:
            raise click.BadParameter(f"{source.game.name} is written in `{language}`.", param_hint="--language")
        with problems.caught():
            where = source.game.title.position
            old = read_catalogue(game, language, where) if path.exists() else Catalogue(SourceFile(str(path), ("",)))
            translated = TranslatedGame(source, language, old, Problems())
            _ask_for_names(translated)
            replace_files(path.parent, {path.name: str(updated_catalogue(translated)).encode()})
            click.echo(escaped(f"{path}: {_progress(translated)}"))
            if is_right_to_left(language):  # better known before a translator has been paid
                click.echo(f"`{language}` is written from right to left, which `build` cannot print.", err=True)
    return finish(problems)


def _ask_for_names(translated: TranslatedGame) -> None:
    """Only putting each variant's book together shows which names it prints. Faults are for `verify` to report."""
    for variant in ("", *translated.game.variants):
        faults = Problems()
        with (
            translating_names(translated),
            faults.caught(),
            verifying(Program(translated.game.as_variant(variant), faults), faults) as findings,
        ):
            assemble(findings, faults, with_cutouts=True)


def _progress(translated: TranslatedGame) -> str:
    gaps = [pairing for _, pairing in unfinished(translated)]
    stale = sum(bool(pairing and pairing.is_stale) for pairing in gaps)
    total = len(translated.messages) + len(translated.word_messages)
    return f"{total - len(gaps)} translated, {stale} fuzzy, {len(gaps) - stale} missing"
