"""Turns `--rule` and `--where` into a search, and prints the example that it finds."""

from collections.abc import Sequence
from pathlib import Path

import click

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.search.find_example import find_example
from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import load_program
from rulebook.cli.reports import finish
from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems, suggest
from rulebook.engine.program import Program
from rulebook.engine.trace import Frame
from rulebook.language.compiler import BEFORE, Code
from rulebook.language.names import PLAYERS
from rulebook.source.decoding import source_file


def print_example(
    game: Path, settings: Sequence[str], variant: str | None, rule_id: str | None, where: str | None
) -> int:
    problems = Problems()
    program = load_program(game, settings, problems, variant)
    if program:
        program.check_can_play(problems)
    if program is None or problems.errors_met:
        return finish(problems)
    runnable = {name: rule for name, rule in program.rules.items() if rule.source.at}
    if rule_id is not None and rule_id not in runnable:
        why = "is printed, but never run" if rule_id in program.rules else "is not a rule of this game"
        raise click.BadParameter(f"`{rule_id}` {why}; {suggest(rule_id, runnable)}", param_hint="--rule")
    rule = runnable.get(rule_id or "")
    names = default_names(program.game.players.least)
    test = None if where is None else _condition(program, where, [BEFORE, *names, *(rule.choice_names if rule else ())])

    def wanted(frame: Frame) -> bool:
        if rule and frame.rule is not rule:
            return False
        players = frame.middle[PLAYERS][: len(names)]
        try:
            return test is None or bool(test(frame.middle, frame.before, *players, *(frame.choices if rule else ())))
        except GameError:  # such as `rolled[0]` before any roll: it does not hold here
            return False

    name = f"found-{rule_id or 'example'}"
    while name in program.game.examples:
        name += "-again"
    with problems.caught():
        search = find_example(program, name, wanted)
        if search.lines is None:
            what = " and ".join([*([f"{rule.owner} fires"] if rule else []), *([f"`{where}` holds"] if where else [])])
            hint = "it may be impossible, or only very rare; an example with `given` can start nearer to it"
            position = rule.position if rule else program.game.title.position
            raise GameError(f"In {search.games:,} games, there was no moment where {what}.", position, hint)
        text = "\n".join(map(escaped, search.lines))  # still valid YAML: unusual names are in double quotes
        click.echo(text.encode())  # UTF-8 whatever the console, since it is meant for a file
    return finish(problems)


def _condition(program: Program, where: str, parameters: list[str]) -> Code:
    problems = program.compiler.problems
    with problems.caught():
        file = source_file("--where", where)
        code = program.compiler.expression(Text("\n".join(file.lines), Position(file)), "--where", parameters)
    if errors := problems.errors_since(0):
        raise click.BadParameter(f"{errors[0].message} Hint: {errors[0].hint}", param_hint="--where")
    return code
