"""Arguments and options that several commands share."""

from pathlib import Path

import click


class GamePath(click.ParamType[Path]):
    name = "game"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        from rulebook.core.problems import suggest
        from rulebook.source.files import bundled_games, find_game

        path = find_game(value)
        if path is None:
            hint = suggest(value, bundled_games(), f"the bundled ones are {', '.join(bundled_games())}")
            self.fail(
                f"`{value}` is not a YAML or Markdown file, a folder with one, or a bundled game; {hint}", param, ctx
            )
        return path


class LanguageCode(click.ParamType[str]):
    name = "code"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from rulebook.source.vocabulary import LANGUAGE_CODE

        base, *others = value.replace("_", "-").split("-")
        code = "-".join([base.lower(), *(part.upper() if len(part) == 2 else part.title() for part in others)])
        if not LANGUAGE_CODE.fullmatch(code):
            self.fail(f"`{value}` is not a language code; write one such as de or pt-BR.", param, ctx)
        return code


A_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

game = click.argument("game", type=GamePath())
games = click.argument("games", metavar="GAME...", nargs=-1, required=True, type=GamePath())
language = click.option("--language", type=LanguageCode(), help="Use the game's translation, such as de or pt-BR.")
report_format = click.option(
    "--format", "style", type=click.Choice(["text", "json", "github"]), default="text", show_default=True
)
settings = click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="Change a setting for this run.")
strict = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
variant = click.option("--variant", metavar="NAME", help="Use the settings of this variant.")
text_or_json = click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
templates = click.option(
    "--templates",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of templates to use in place of the bundled ones of the same name.",
)
