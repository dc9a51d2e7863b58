"""Reads the values of `--variant NAME` and `--set NAME=VALUE`."""

from collections.abc import Sequence

import click

from rulebook.core.problems import GameError, Problems, suggest
from rulebook.engine.program import Program
from rulebook.language.literals import literal
from rulebook.language.values import Value, kind_name, written
from rulebook.source.decoding import source_file
from rulebook.source.game import Game
from rulebook.source.nodes import Scalar
from rulebook.source.yaml_reader import read_yaml


def compiled(game: Game, variant: str | None, assignments: Sequence[str], problems: Problems) -> Program:
    """`--set` has the last word."""
    if variant in game.variants:
        game = game.as_variant(variant)
    elif variant is not None and not problems.errors_met:  # the variant itself may have failed to load
        hint = suggest(variant, game.variants, "" if game.variants else "it has no `variants` at all")
        raise click.BadParameter(f"{game.name} has no variant `{variant}`; {hint}", param_hint="--variant")
    return Program(game, problems, read_settings(game, assignments))


def read_settings(game: Game, assignments: Sequence[str]) -> dict[str, Value]:
    settings = {}
    for assignment in assignments:
        name, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals or not text:
            raise _wrong(f"`{assignment}` is not NAME=VALUE.")
        if name not in game.settings:
            if not game.playable:  # the setting itself may have failed to load, and that error is more useful
                continue
            raise _wrong(f"{game.name} has no setting `{name}`; {suggest(name, game.settings)}")
        settings[name] = _value(game, name, text)
    return settings


def _value(game: Game, name: str, text: str) -> Value:
    usual, problems = game.settings[name].value, Problems()
    value: Value = text
    with problems.caught():
        file = source_file("--set", text)
        if isinstance(usual, Scalar) and isinstance(usual.value, str):
            return "\n".join(file.lines)
        node = read_yaml(file, problems)
        value = literal(node) if node else text
    for problem in problems:
        raise _wrong(f"{name}={text}: {problem.message}")
    try:
        kind = kind_name(type(literal(usual)))
    except GameError:  # reported with the game's other faults
        return value
    if kind_name(type(value)) != kind:
        raise _wrong(f"`{name}` is {kind}, and {written(value)} is not.")
    return value


def _wrong(message: str) -> click.BadParameter:
    return click.BadParameter(message, param_hint="--set")
