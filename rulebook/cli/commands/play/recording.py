"""Adds a play to a YAML file, as an example."""

import os
from itertools import count
from pathlib import Path

import click
from msgspec.structs import replace

from rulebook.analysis.examples.replay import replay
from rulebook.analysis.examples.transcript import as_yaml, move_step
from rulebook.analysis.play.sitting import Sitting
from rulebook.cli.atomic_writes import replace_files
from rulebook.cli.line_escaping import escaped
from rulebook.core.plurals import counted
from rulebook.core.problems import GameError, Problems
from rulebook.engine.program import Program
from rulebook.language.literals import literal
from rulebook.language.values import same
from rulebook.source.appending import with_examples
from rulebook.source.files import game_files, is_markdown
from rulebook.source.lone_files import examples_in

_REMARK = "From `rulebook play`. Give each example a `title`, and cut it down to what it should teach."


def check_can_record(file: Path, problems: Problems) -> None:
    """Before play, so that nobody finds out after an hour."""
    if is_markdown(file.name):
        raise _wrong("examples are written as YAML, so give the file the ending .yaml")
    target = file.resolve()
    folder = next(folder for folder in target.parents if folder.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)) or (target.exists() and not target.is_file()):
        raise _wrong(f"{file} cannot be written; choose another name or folder")
    errors = problems.errors_met
    if target.exists():
        examples_in(file, problems)
    if problems.errors_met == errors:
        with problems.caught():
            with_examples(file, ["a trial of the layout: {}"], _REMARK)


def record(sitting: Sitting, file: Path, game: Path, problems: Problems) -> None:
    if not sitting.history:
        _tell(f"The game never started, so nothing was added to {file}.")
        return
    program, script = sitting.match.program, sitting.script()
    if when := _changed_settings(program):
        script = replace(script, shown=False, when=as_yaml(when))
    taken = {*program.game.examples, *(examples_in(file, Problems()) if file.exists() else ())}
    name = next(name for number in count(1) if (name := f"game-{number}") not in taken)
    lines = script.lines(name)
    if (last := sitting.unfinished) and last.rule:
        lines.append(f"      # This move did not finish: {move_step(last.rule, last.choices, last.gets)}")
    lines = list(map(escaped, lines))  # still valid YAML: unusual names are in double quotes
    target = file.resolve()  # the user chose this path, so write through a symlink and keep it
    try:
        replace_files(target.parent, {target.name: with_examples(file, [line[2:] for line in lines[1:]], _REMARK)})
    except (GameError, OSError, click.ClickException):
        _tell(f"The example could not be added to {file}, so here it is:")
        click.echo("\n".join(lines).encode())
        raise
    is_part = target in (path.resolve() for path in game_files(game))
    _tell(f"Added the example `{name}`, of {counted(len(script.steps), 'move')}, to {file}.")
    if when:
        _tell(f"It is checked only when {when}, and is not printed.")
    elif not is_part:
        _tell("The book can use it once it is in one of the game's files.")
    if written := examples_in(file, problems).get(name):  # if it does not replay, say so now
        replay(program, sitting.referee, written, problems)


def _changed_settings(program: Program) -> str:
    """As an example's `when`."""
    usual = program.game.settings
    changed = (item for item in program.names.settings.items() if not same(item[1], literal(usual[item[0]].value)))
    return " and ".join(f"{name} == {as_yaml(value)}" for name, value in changed)


def _tell(message: str) -> None:
    click.echo(escaped(message), err=True)


def _wrong(message: str) -> click.BadParameter:
    return click.BadParameter(message, param_hint="--record")
