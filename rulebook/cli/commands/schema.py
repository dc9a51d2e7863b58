"""`rulebook schema`."""

import click


@click.command()
def schema() -> None:
    """Print the JSON Schema of a game's files, for editors."""
    from rulebook.pieces.kinds import part_keys
    from rulebook.source.schema import schema_text

    click.echo(schema_text(part_keys()), nl=False)
