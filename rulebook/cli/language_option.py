"""Finds the translation that `--language` asks for."""

import shlex
from pathlib import Path

import click

from rulebook.core.problems import Problems
from rulebook.engine.program import Program
from rulebook.source.files import note_file
from rulebook.translation.catalogue import catalogue_path, languages_of, read_catalogue
from rulebook.translation.translated_game import TranslatedGame


def translated_game(source: Program, path: Path, language: str, problems: Problems) -> TranslatedGame:
    """Raises GameError if the catalogue cannot be read."""
    game = source.game
    if not (file := catalogue_path(path, language)).exists():
        note_file(file, game.title)
        command = shlex.join(["rulebook", "translate", game.argument, "--language", language])
        others = f" It has {', '.join(known)}." if (known := languages_of(path)) else ""
        message = f"{game.name} has no `{language}` translation; start one with `{command}`.{others}"
        raise click.BadParameter(message, param_hint="--language")
    return TranslatedGame(source, language, read_catalogue(path, language, game.title.position), problems)
