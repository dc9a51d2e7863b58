"""The names of fonts, and the part that each plays in a book."""

from pathlib import Path

from rulebook.core.positions import Located
from rulebook.core.records import Record

REGULAR = "Lato-Regular"
SYMBOLS = "NotoSansSymbols2-Regular"
CAP_HEIGHT = 0.72  # of the size
SMALLEST_TYPE = 8.0


class FontFile(Located):
    """A game's own font."""

    path: Path
    digest: str  # so that a font that is saved again is another font


FontName = str | FontFile


class Fonts(Record):
    display: FontName
    regular: FontName = REGULAR
    bold: FontName = "Lato-Bold"
    italic: FontName = "Lato-Italic"
    bold_italic: FontName = "Lato-BoldItalic"

    @property
    def numerals(self) -> FontName:
        """For the faces of cards and dice."""
        return "Lato-Black" if isinstance(self.bold, str) else self.bold

    def text(self, bold: bool, italic: bool) -> FontName:
        if bold:
            return self.bold_italic if italic else self.bold
        return self.italic if italic else self.regular
