"""A book's look: a bundled theme, with the game's own colours, fonts and art."""

import hashlib
import re
from pathlib import Path

from msgspec.structs import asdict, replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.core.resources import TEMPLATES
from rulebook.drawing.color import LEAST_CONTRAST, WHITE, contrast
from rulebook.source.fields import Fields, as_number, as_word, one_of
from rulebook.source.files import file_inside, read_mapping
from rulebook.source.nodes import Mapping, Node, Scalar
from rulebook.type.fonts import FontFile, Fonts

DEFAULT_THEME = "fete"
_THEMES = TEMPLATES / "themes"
_MOST_FONT_BYTES = 30_000_000
# Each colour of text, and what it is printed on. White also stands on `primary`, which is the same pair.
_TEXT_ON = {
    "ink": ("white", "panel", "tip", "warning_panel"),
    "quiet": ("white", "panel", "tip", "warning_panel"),
    "primary": ("white", "panel", "tip"),
    "accent": ("white", "panel", "tip"),
    "warning": ("white", "warning_panel"),
}


class Colors(Record):
    ink: str
    quiet: str
    primary: str
    accent: str
    highlight: str
    panel: str
    tip: str
    warning: str
    warning_panel: str


class Theme(Record):
    colors: Colors
    fonts: Fonts
    ornament: str
    slanted: bool  # chapter heads, numbers and badges lean like italic type
    corner: int
    cover_art: Text | None = None
    logo: Text | None = None
    low_ink: bool = False  # outlines in place of solid backgrounds

    @property
    def on_primary(self) -> str:
        """The colour of text on what is usually a solid ground."""
        return self.colors.primary if self.low_ink else WHITE

    def ink_on(self, color: str) -> str:
        """The theme's ink or white, whichever reads better on a colour."""
        return max(self.colors.ink, WHITE, key=lambda ink: contrast(ink, color))


_COLOR_NAMES = Colors.__struct_fields__
_FONT_NAMES = Fonts.__struct_fields__


def as_color(node: Node) -> str:
    written = node.text.value if isinstance(node, Scalar) else ""
    if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", written):
        raise GameError("This is not a colour.", node.position, 'write it in quotes, as in "#1B6670"')
    return written if len(written) == 7 else "#" + "".join(digit * 2 for digit in written[1:])


def faint_pairs(colors: Colors) -> list[tuple[str, str, float]]:
    named = {"white": WHITE} | asdict(colors)
    pairs = ((text, ground, contrast(named[text], named[ground])) for text in _TEXT_ON for ground in _TEXT_ON[text])
    return [pair for pair in pairs if pair[2] < LEAST_CONTRAST]


def read_theme(node: Node, folder: Path, problems: Problems) -> Theme:
    bundled = one_of(*bundled_themes())
    if not isinstance(node, Mapping):
        return bundled_theme(bundled(node))
    given = Fields(node, "`theme`", ("base", "colors", "fonts", "cover_art", "logo"), problems)
    base = bundled_theme(given.get("base", bundled) or DEFAULT_THEME)
    colors, fonts = given.section("colors", _COLOR_NAMES), given.section("fonts", _FONT_NAMES)
    changed = {name: color for name in _COLOR_NAMES if (color := colors.get(name, as_color))}
    own = {name: file for name in _FONT_NAMES if (file := fonts.get(name, lambda node: _font_file(node, folder)))}
    theme = replace(
        base,
        colors=replace(base.colors, **changed),
        fonts=replace(base.fonts, **own),
        cover_art=given.get("cover_art", as_word),
        logo=given.get("logo", as_word),
    )
    worst: dict[str, tuple[str, str, float]] = {}
    for pair in sorted(faint_pairs(theme.colors), key=lambda pair: pair[2]):
        worst.setdefault(pair[0] if pair[0] in changed else pair[1], pair)
    for name, (text, ground, ratio) in worst.items():
        message = (
            f"Text in `{text}` on `{ground}` has a contrast of {int(ratio * 10) / 10}:1, under {LEAST_CONTRAST}:1."
        )
        problems.warn(message, colors.nodes[name].position, "darken the text's colour, or lighten what is behind it")
    return theme


def _font_file(node: Node, folder: Path) -> FontFile:
    name = as_word(node)
    path = file_inside(folder, name)
    try:
        if path.stat().st_size > _MOST_FONT_BYTES:
            raise GameError("This font is larger than the limit of 30 MB.", name.position, "use a smaller one")
        return FontFile(name.position, path, hashlib.sha256(path.read_bytes()).hexdigest())
    except OSError as error:
        raise GameError(f"This font cannot be read: {error.strerror}.", name.position, "check that it opens") from None


def bundled_themes() -> list[str]:
    return sorted(path.stem for path in _THEMES.glob("*.yaml"))


def bundled_theme(name: str) -> Theme:
    problems = Problems()
    keys = ("colors", "display_font", "ornament", "slanted", "corner")
    theme = Fields(read_mapping(_THEMES / f"{name}.yaml", problems), "a theme", keys, problems)
    colors = theme.section("colors", _COLOR_NAMES)
    return Theme(
        colors=Colors(*(colors.need(name, as_color) for name in _COLOR_NAMES)),
        fonts=Fonts(theme.need("display_font", as_word).value),
        ornament=theme.need("ornament", one_of("bunting", "lanes", "baize")),
        slanted=theme.flag("slanted"),
        corner=theme.need("corner", as_number),
    )
