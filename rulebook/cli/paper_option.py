"""The option `--paper`."""

import click


def _checked(context: click.Context, option: click.Parameter, written: str | None) -> str | None:
    from rulebook.source.paper import PaperError, paper_size

    try:
        if written is not None:
            paper_size(written)
    except PaperError as error:
        raise click.BadParameter(f"{error} {error.hint[0].upper()}{error.hint[1:]}.") from None
    return written


paper = click.option(
    "--paper",
    metavar="SIZE",
    callback=_checked,
    help="Such as letter, a4, a5, a5-landscape, 140x140mm or 5x8in. Default: the game's own, or letter.",
)
