"""A book's look: a bundled theme, with any colours that the game changes."""

import re
from dataclasses import dataclass, fields, replace

from rulebook.source.fields import Fields, as_number, as_word, one_of
from rulebook.source.files import read_mapping
from rulebook.source.nodes import Mapping, Node, Scalar
from rulebook.source.problems import GameError, Problems
from rulebook.source.resources import TEMPLATES

DEFAULT_THEME = "fete"
_THEMES = TEMPLATES / "themes"


@dataclass(frozen=True)
class Colors:
    ink: str
    quiet: str
    primary: str
    accent: str
    highlight: str
    panel: str
    tip: str
    warning: str
    warning_panel: str


@dataclass(frozen=True)
class Theme:
    colors: Colors
    display_font: str
    ornament: str
    slanted: bool  # chapter heads, numbers and badges lean like italic type
    corner: int


_COLOR_NAMES = tuple(field.name for field in fields(Colors))


def as_color(node: Node) -> str:
    written = node.text.value if isinstance(node, Scalar) else ""
    if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", written):
        raise GameError("This is not a colour.", node.position, 'write it in quotes, as in "#1B6670"')
    return written if len(written) == 7 else "#" + "".join(digit * 2 for digit in written[1:])


def read_theme(node: Node, problems: Problems) -> Theme:
    bundled = one_of(*sorted(path.stem for path in _THEMES.glob("*.yaml")))
    if not isinstance(node, Mapping):
        return bundled_theme(bundled(node))
    given = Fields(node, "`theme`", ("base", "colors"), problems)
    theme = bundled_theme(given.get("base", bundled) or DEFAULT_THEME)
    colors = given.section("colors", _COLOR_NAMES)
    changed = {name: color for name in _COLOR_NAMES if (color := colors.get(name, as_color))}
    return replace(theme, colors=replace(theme.colors, **changed))


def bundled_theme(name: str) -> Theme:
    problems = Problems()
    keys = [field.name for field in fields(Theme)]
    theme = Fields(read_mapping(_THEMES / f"{name}.yaml", problems), "a theme", keys, problems)
    colors = theme.section("colors", _COLOR_NAMES)
    return Theme(
        colors=Colors(*(colors.need(name, as_color) for name in _COLOR_NAMES)),
        display_font=theme.need("display_font", as_word).value,
        ornament=theme.need("ornament", one_of("bunting", "lanes")),
        slanted=theme.flag("slanted"),
        corner=theme.need("corner", as_number),
    )
