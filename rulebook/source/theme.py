"""A book's look: a bundled theme, with the game's own colours, fonts and art."""

import hashlib
import os
from typing import Annotated

from msgspec.structs import asdict, replace

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.core.resources import TEMPLATES
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import BLACK, LEAST_CONTRAST, WHITE, contrast, mix
from rulebook.source.fields import Fields, mapping_of, mapping_with
from rulebook.source.files import file_inside, read_mapping
from rulebook.source.keys import Key, KeyContext, ValueKind, keys_by_field, keys_of
from rulebook.source.node_values import as_one_of, as_word
from rulebook.source.nodes import Mapping, Node
from rulebook.source.value_kinds import COLOR, FLAG, NUMBER, PICTURE, WORD, one_of, read_with
from rulebook.type.fonts import FontFile, FontName, Fonts

_THEMES = TEMPLATES / "themes"
# The display faces that ship in fonts/, by the names that a game calls them.
FACES = {
    "Lilita One": "LilitaOne-Regular",
    "Kanit": "Kanit-ExtraBoldItalic",
    "Young Serif": "YoungSerif-Regular",
    "Lobster": "Lobster-Regular",
    "Fraunces": "Fraunces-Bold",
    "Lato": "Lato-Black",
}
_TRIMS: dict[FontName, float] = {FACES["Kanit"]: 0.89, FACES["Young Serif"]: 0.87, FACES["Fraunces"]: 0.88}
_EDGE = Key(one_of("gingham", "chequers", "diamonds", "waves", "ripple", "awning"), "The strip along a tinted band.")
_MARKER = Key(one_of("pennant", "tab", "seal", "disc"), "The shape behind step and page numbers.")
_ORNAMENTS = ("bunting", "stripes", "fan", "sparks", "none")
_MOST_FONT_BYTES = 30_000_000
# Each colour of text, and what it is printed on. White text on `primary` has the same contrast as `primary` on white.
_TEXT_ON = {
    "ink": ("white", "panel", "tip", "warning_panel"),
    "quiet": ("white", "panel", "tip", "warning_panel"),
    "primary": ("white", "panel", "tip"),
    "accent": ("white", "panel", "tip"),
    "warning": ("white", "warning_panel"),
}


class Colors(Record):
    ink: Annotated[str, Key(COLOR, "Text and outlines.")]
    quiet: Annotated[str, Key(COLOR, "Labels, subtitles and the footer.")]
    primary: Annotated[str, Key(COLOR, "The cover and titles.")]
    accent: Annotated[str, Key(COLOR, "Step numbers, labels and links.")]
    highlight: Annotated[str, Key(COLOR, "What a picture marks.")]
    panel: Annotated[str, Key(COLOR, "Behind pictures.")]
    tip: Annotated[str, Key(COLOR, "Behind callouts.")]
    warning: Annotated[str, Key(COLOR, "The text of warnings.")]
    warning_panel: Annotated[str, Key(COLOR, "Behind warnings.")]


class Theme(Record):
    colors: Colors
    fonts: Fonts
    ornament: str
    edge: str
    marker: str
    slanted: bool  # chapter heads, numbers and badges lean like italic type
    corner: int
    cover_art: Text | None = None
    logo: Text | None = None
    mascot: Art | None = None  # in place of the ornament, in the corner of a page
    low_ink: bool = False  # outlines in place of solid backgrounds

    @property
    def on_primary(self) -> str:
        """The colour of text on what is usually a solid ground."""
        return self.colors.primary if self.low_ink else WHITE

    @property
    def display_trim(self) -> float:
        """The share of a size at which a wide bundled face takes no more room than Lato."""
        return _TRIMS.get(self.fonts.display, 1)

    @property
    def has_capital_titles(self) -> bool:
        return self.fonts.display == FACES["Kanit"]

    @property
    def deep(self) -> str:
        """A shade of the primary colour, for outlines and for the band of facts."""
        return mix(self.colors.primary, BLACK, 0.35)

    def ink_on(self, color: str) -> str:
        """The theme's ink or white, whichever reads better on a colour."""
        return max(self.colors.ink, WHITE, key=lambda ink: contrast(ink, color))


def faint_pairs(colors: Colors) -> list[tuple[str, str, float]]:
    named = {"white": WHITE} | asdict(colors)
    pairs = ((text, ground, contrast(named[text], named[ground])) for text in _TEXT_ON for ground in _TEXT_ON[text])
    return [pair for pair in pairs if pair[2] < LEAST_CONTRAST]


def default_theme(position: Position) -> str:
    """For a game whose keys are written there."""
    return "harbour" if position.file.name.lower().endswith((".md", ".markdown")) else "fete"


def bundled_themes() -> list[str]:
    return sorted(path.stem for path in _THEMES.glob("*.yaml"))


class _BundledThemeFile(Record):
    colors: Annotated[Colors, Key(mapping_of(Colors), "Every colour.", required=True)]
    display_font: Annotated[str, Key(one_of(*FACES), "The face for titles and headings.", required=True)]
    ornament: Annotated[str, Key(one_of(*_ORNAMENTS), "The decoration.", required=True)]
    edge: Annotated[str, _EDGE]
    marker: Annotated[str, _MARKER]
    corner: Annotated[int, Key(NUMBER, "The radius of a box's corners.", required=True)]
    slanted: Annotated[bool, Key(FLAG, "Whether heads, numbers and badges lean.")] = False


def bundled_theme(name: str) -> Theme:
    problems = Problems()
    root = read_mapping(_THEMES / f"{name}.yaml", problems)
    file = mapping_of(_BundledThemeFile, "a theme").read(root, KeyContext(Text(name, root.position), problems))
    fonts = Fonts(FACES[file.display_font])
    return Theme(file.colors, fonts, file.ornament, file.edge, file.marker, file.slanted, file.corner)


def _read_font_file(node: Node, context: KeyContext) -> FontFile:
    name = as_word(node)
    path = file_inside(context.folder, name)
    try:
        if path.stat().st_size > _MOST_FONT_BYTES:
            raise GameError("This font is larger than the limit of 30 MB.", name.position, "use a smaller one")
        return FontFile(name.position, path, hashlib.sha256(path.read_bytes()).hexdigest())
    except OSError as error:
        raise GameError(f"This font cannot be read: {error.strerror}.", name.position, "check that it opens") from None


def _read_display_font(node: Node, context: KeyContext) -> FontName:
    """A file wins over a bundled face of the same name."""
    name = as_word(node).value
    if "." in name or "/" in name or os.path.lexists(context.folder / name):
        return _read_font_file(node, context)
    return FACES[as_one_of(node, list(FACES))]


_FONT_FILE = read_with(_read_font_file, WORD)
_DISPLAY_FONT = read_with(_read_display_font, WORD)


class _OwnFonts(Record):
    """Each field replaces the one of that name in `Fonts`."""

    display: Annotated[FontName | None, Key(_DISPLAY_FONT, "For titles and headings: a file or a bundled face.")] = None
    regular: Annotated[FontFile | None, Key(_FONT_FILE, "For text.")] = None
    bold: Annotated[FontFile | None, Key(_FONT_FILE, "For bold text, and the faces of pieces.")] = None
    italic: Annotated[FontFile | None, Key(_FONT_FILE, "For italic text.")] = None
    bold_italic: Annotated[FontFile | None, Key(_FONT_FILE, "For bold italic text.")] = None


def _build_own_colors(fields: Fields) -> dict[str, Text]:
    """Each with its position, for a warning about its contrast."""
    colors = fields.values(keys_by_field(Colors))
    return {name: Text(color, fields.nodes[name].position) for name, color in colors.items()}


_OWN_COLORS = mapping_with(keys_of(Colors), _build_own_colors)
_OWN_FONTS = mapping_with(keys_of(_OwnFonts), lambda fields: fields.values(keys_by_field(_OwnFonts)))
_THEME_NAME = ValueKind(lambda node, _: as_one_of(node, bundled_themes()), lambda: {"enum": bundled_themes()})


class _ThemeChanges(Record):
    base: Annotated[str | None, Key(_THEME_NAME, "The bundled theme to start from.")] = None
    colors: Annotated[dict[str, Text], Key(_OWN_COLORS, "Colours in place of the theme's, in hex.")] = {}
    fonts: Annotated[dict[str, FontName], Key(_OWN_FONTS, "TrueType or OpenType files inside the game's folder.")] = {}
    ornament: Annotated[str | None, Key(one_of(*_ORNAMENTS), "The decoration in the corner of a page.")] = None
    mascot: Annotated[Art | None, Key(PICTURE, "A small picture in place of that decoration.")] = None
    edge: Annotated[str | None, _EDGE] = None
    marker: Annotated[str | None, _MARKER] = None
    cover_art: Annotated[Text | None, Key(WORD, "A picture in place of the pieces on the cover.")] = None
    logo: Annotated[Text | None, Key(WORD, "A small picture for the cover and the quick reference.")] = None


_THEME_CHANGES = mapping_of(_ThemeChanges)


def _read_theme(node: Node, context: KeyContext) -> Theme:
    if not isinstance(node, Mapping):
        return bundled_theme(_THEME_NAME.read(node, context))
    changes = _THEME_CHANGES.read(node, context)
    base = bundled_theme(changes.base or default_theme(node.position))
    colors = replace(base.colors, **{name: color.value for name, color in changes.colors.items()})
    _warn_of_faint_text(colors, changes.colors, context.problems)
    chosen = {name: value for name, value in asdict(changes).items() if value and name != "base"}
    return replace(base, **chosen | {"colors": colors, "fonts": replace(base.fonts, **changes.fonts)})


def _warn_of_faint_text(colors: Colors, changed: dict[str, Text], problems: Problems) -> None:
    """Once for each changed colour, about its worst pair."""
    worst: dict[str, tuple[str, str, float]] = {}
    for pair in sorted(faint_pairs(colors), key=lambda pair: pair[2]):
        worst.setdefault(pair[0] if pair[0] in changed else pair[1], pair)
    for name, (text, ground, ratio) in worst.items():
        message = (
            f"Text in `{text}` on `{ground}` has a contrast of {int(ratio * 10) / 10}:1, under {LEAST_CONTRAST}:1."
        )
        problems.warn(message, changed[name].position, "darken the text's colour, or lighten what is behind it")


THEME = read_with(_read_theme, _THEME_NAME, _THEME_CHANGES)
