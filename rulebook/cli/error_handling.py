"""Turns a wrong call or a system error, in any command, into one clear line with no traceback."""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from rulebook.cli.line_escaping import escaped

_WRONG_CALL = 2
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_FOLDER_GONE = "The folder that you are in has been deleted; change to one that exists, with `cd`."


class GuardedGroup(click.Group):
    """A click group that handles these errors for all of its commands, and for `--help`."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # do not crash on a character that the console cannot encode
                stream.reconfigure(errors="backslashreplace")
        try:
            try:
                return super().main(*arguments, **options)
            finally:
                _flush()
        except OSError as error:
            with suppress(OSError):
                click.echo(f"Error: {explained(error)}", err=True)
            _close_what_cannot_be_flushed()
            sys.exit(_WRONG_CALL)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _explaining():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _explaining():
            return super().invoke(ctx)


def explained(error: OSError | click.ClickException) -> str:
    if _working_folder_is_gone():
        return _FOLDER_GONE
    if isinstance(error, click.ClickException):
        return escaped(error.format_message())
    reason = error.strerror or error
    if error.filename:
        return escaped(f"Cannot use {error.filename}: {reason}; check that it opens.")
    if error.errno in _NO_ROOM:
        return f"Cannot write the output: {reason}; make room on the disk, or send the output elsewhere."
    return escaped(f"Cannot go on: {reason}; check where the input comes from and where the output goes.")


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:  # its message is the help page, whose line breaks must not be escaped
        raise
    except click.UsageError as error:
        raise click.UsageError(explained(error), error.ctx) from None
    except click.ClickException as error:
        click.ClickException(explained(error)).show()
        sys.exit(error.exit_code)


def _working_folder_is_gone() -> bool:
    try:
        Path.cwd()
    except FileNotFoundError:
        return True
    return False


def _flush() -> None:
    if sys.stdout:  # None if the command was started without one
        sys.stdout.flush()


def _close_what_cannot_be_flushed() -> None:
    """Otherwise Python would flush the stream again at exit, print an error, and change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                stream.close()
