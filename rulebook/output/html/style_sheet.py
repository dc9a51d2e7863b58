"""The theme as CSS: its colours, its edge, and as much of its fonts as the page uses."""

from collections.abc import Iterator

from msgspec.structs import asdict

from rulebook.core.resources import TEMPLATES
from rulebook.drawing.nodes import Drawing
from rulebook.layout.cover.title_lettering import bright
from rulebook.layout.decoration.edges import edge, hem
from rulebook.locale.casing import in_upper_case
from rulebook.output.html.page import WebPage
from rulebook.output.svg import data_address, to_svg
from rulebook.type.fonts import MONOSPACED, REGULAR, SYMBOLS, FontName, Fonts, stand_in
from rulebook.type.typeface import typeface
from rulebook.type.web_fonts import woff_subset

_EDGE_WIDTH, _HEM_WIDTH = 720, 11
_HYPHENS = "-\u2010"  # a browser adds one where it divides a word


def style_sheet(page: WebPage, text: str, has_code: bool) -> str:
    theme = page.theme
    values = asdict(theme.colors) | {
        "deep": theme.deep,
        "bright": bright(theme),
        "corner": f"{theme.corner}px",
        "edge": _image(edge(_EDGE_WIDTH, theme)),
        "hem": _image(hem(_HEM_WIDTH, theme.colors.panel)),
    }
    return "\n".join(
        [
            *_font_faces(theme.fonts, set(text + in_upper_case(text, page.book.language) + _HYPHENS), has_code),
            ":root{" + "".join(f"--{name.replace('_', '-')}:{value};" for name, value in values.items()) + "}",
            (TEMPLATES / "web" / "page.css").read_text(encoding="utf-8"),
            *(f".{name}{{{declarations}}}" for declarations, name in page.styles.items()),
        ]
    )


def _image(drawing: Drawing) -> str:
    return f"url({data_address('image/svg+xml', to_svg(drawing).encode())})"


def _font_faces(fonts: Fonts, characters: set[str], has_code: bool) -> Iterator[str]:
    """What a font lacks comes from the bundled ones, as it does in print."""
    characters = {each for each in characters if each.isprintable() or (each.isspace() and not each.isascii())}
    styles = [("Text", fonts.text(bold, italic), bold, italic) for bold in (False, True) for italic in (False, True)]
    lacking: set[str] = set()
    embedded: set[str] = set()  # one large font may serve for every style, and a browser then takes the nearest
    for family, font, bold, italic in (*styles, ("Display", fonts.display, True, False)):
        wanted = characters
        for name, used in ((family, font), (f"Spare{family}", stand_in(font))):
            found = set(filter(typeface(used).has, wanted))
            if found and typeface(used).name not in embedded:
                embedded.add(typeface(used).name)
                yield from _font_face(name, used, found, bold, italic)
            wanted = wanted - found
        lacking |= wanted
    for family, font in (("Letters", REGULAR), ("Symbols", SYMBOLS), ("Code", MONOSPACED)):
        found = set(filter(typeface(font).has, characters if has_code and font == MONOSPACED else lacking))
        yield from _font_face(family, font, found)
        lacking -= found


def _font_face(family: str, font: FontName, used: set[str], bold: bool = False, italic: bool = False) -> Iterator[str]:
    if used:
        address = data_address("font/woff", woff_subset(typeface(font), used))
        style = f"font-weight:{700 if bold else 400};font-style:{'italic' if italic else 'normal'}"
        yield f"@font-face{{font-family:Book{family};{style};src:url({address})}}"
