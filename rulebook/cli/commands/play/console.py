"""The screen and the keyboard. Every line is escaped on its way out."""

import shutil
import sys
import textwrap
from collections.abc import Iterable

import click

from rulebook.cli.line_escaping import escaped

_NARROWEST, _WIDEST = 40, 100
_ERASE_SCROLLBACK = "\x1b[3J"


class Console:
    def __init__(self) -> None:
        self.is_live = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self.width = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)

    def lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            click.echo(escaped(line.rstrip()))

    def say(self, *paragraphs: str) -> None:
        for paragraph in paragraphs:
            self.lines(wrapped(paragraph, self.width, "", "  ") or [""])

    def heading(self, text: str) -> None:
        click.secho(escaped(text), bold=True)

    def ask(self, prompt: str) -> str | None:
        """None for `q`, or at the input's end."""
        click.echo(escaped(f"{prompt} "), nl=False)
        line = sys.stdin.buffer.readline().decode(errors="replace") if sys.stdin else ""
        answer = line.strip("\ufeff \t\r\n")
        if not (self.is_live and line):  # nothing has echoed it
            self.lines([answer[: self.width]])
        return answer if line and answer.lower() not in ("q", "quit") else None

    def hand_over(self, name: str) -> bool:
        """Hides one person's secrets before the next one's are shown. False for `q`."""
        self.say("")
        if self.ask(f"Press Enter to clear the screen for {name}.") is None:
            return False
        click.clear()
        click.echo(_ERASE_SCROLLBACK, nl=False)
        return self.ask(f"Pass the keyboard to {name}, who presses Enter.") is not None


def wrapped(text: str, width: int, first_margin: str, margin: str) -> list[str]:
    return textwrap.wrap(text, width, initial_indent=first_margin, subsequent_indent=margin, break_on_hyphens=False)
