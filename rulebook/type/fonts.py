"""The names of fonts, and the part that each plays in a book."""

from pathlib import Path
from typing import Self

from msgspec.structs import replace

from rulebook.core.positions import Located
from rulebook.core.records import Record

REGULAR = "Lato-Regular"
SYMBOLS = "NotoSansSymbols2-Regular"
MONOSPACED = "SourceCodePro-Regular"
CAP_HEIGHT = 0.72  # of the size
SMALLEST_TYPE = 8.0
_FACES_FOR_NUMERALS = ("LilitaOne-Regular", "Kanit-ExtraBoldItalic")  # the others are too fancy at a small size
_STYLES = {  # the weight of each, and whether it is italic
    "regular": (400, False),
    "bold": (700, False),
    "italic": (400, True),
    "bold_italic": (700, True),
    "display": (700, False),
}


class FontFile(Located):
    """A game's own font."""

    path: Path
    digest: str  # so that a font that is saved again is another font
    weight: int = 400  # this and the next choose among the styles of a variable font
    is_italic: bool = False
    language: str = ""  # a font may have special forms for it


FontName = str | FontFile


class Fonts(Record):
    display: FontName
    regular: FontName = REGULAR
    bold: FontName = "Lato-Bold"
    italic: FontName = "Lato-Italic"
    bold_italic: FontName = "Lato-BoldItalic"
    language: str = "en"  # of the text, whose lines break by its rules

    @property
    def by_style(self) -> dict[str, FontName]:
        return {style: getattr(self, style) for style in _STYLES}

    def for_book(self, language: str) -> Self:
        """Tells each of the game's own fonts which style it stands for, and the language that it sets."""
        own = {
            style: replace(font, weight=_STYLES[style][0], is_italic=_STYLES[style][1], language=language)
            for style, font in self.by_style.items()
            if isinstance(font, FontFile)
        }
        return replace(self, language=language, **own)

    @property
    def numerals(self) -> FontName:
        """For the faces of cards and dice."""
        if isinstance(self.bold, FontFile):
            return self.bold
        return self.display if self.display in _FACES_FOR_NUMERALS else "Lato-Black"

    def text(self, bold: bool, italic: bool) -> FontName:
        if bold:
            return self.bold_italic if italic else self.bold
        return self.italic if italic else self.regular


def stand_in(font: FontName) -> str:
    """The most similar style of Lato, for the letters that a font lacks."""
    if isinstance(font, FontFile):
        return str(Fonts(REGULAR).text(font.weight > 400, font.is_italic))
    if font == MONOSPACED:
        return REGULAR
    if font.startswith("Lato"):
        return font
    return "Lato-BlackItalic" if font.endswith("Italic") else "Lato-Black"
