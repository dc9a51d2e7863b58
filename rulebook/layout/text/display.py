"""Short lines of text that are fitted to their room, or set in capitals."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document.blocks import Footnote, Icon, Inlines, Span, Spot
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Node
from rulebook.layout.boxes import Box, Drawn
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.text.setting import Copy, TextBox, set_text
from rulebook.locale.casing import in_upper_case
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

_TRACKING = 0.09
_SMALLEST_IN_LARGE_PRINT = 10


def smallest_type(design: PageDesign) -> float:
    return _SMALLEST_IN_LARGE_PRINT if design.paper.scale > 1 else SMALLEST_TYPE


def fitted_text(
    text: Inlines, style: TypeStyle, least: float, design: PageDesign, width: float, position: Position
) -> TextBox:
    """On one line if it can be, at no less than the least size."""
    words = Copy(text, style, design)
    size = max(min(style.size, style.size * width / max(words.widest, 1)), least)
    size = max(min(size, style.size * width / max(words.narrowest, 1)), least / 2, SMALLEST_TYPE + 0.05) - 0.05
    return set_text(text, replace(style, size=size, leading=size * 1.1), design, width, position)


def only_words(text: Inlines) -> str | None:
    """None if it holds a piece, an icon, a page number or a link, or words that are struck or raised."""
    spans = [
        part.text
        for part in text
        if isinstance(part, Span) and not (part.style.link or part.style.struck or part.style.rise)
    ]
    return "".join(spans) if len(spans) == len(text) else None


def capitals(text: str, theme: Theme) -> str:
    return in_upper_case(text, theme.fonts.language)


def in_capitals(text: Inlines, theme: Theme) -> Inlines:
    return tuple(replace(part, text=capitals(part.text, theme)) if isinstance(part, Span) else part for part in text)


class AsWritten(Box):
    """Text that was set in capitals, but is copied, searched and read aloud as its author wrote it."""

    def __init__(self, box: Box, written: Inlines, theme: Theme) -> None:
        super().__init__(box.width, box.height)
        self._box, self._theme, self.position = box, theme, box.position
        self._written = "".join(part.text for part in written if isinstance(part, Span))

    def children(self) -> Sequence[Box]:
        return self._box.children()

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        # Each capital with the letter that it stands for, last first. A ß becomes two, and is read as ss.
        waiting = [
            (capital, letter if len(letter.upper()) == 1 else capital.lower())
            for letter in self._written
            for capital in capitals(letter, self._theme)
            if letter.isalpha()
        ][::-1]

        def letters(shown: str) -> str:
            return "".join(waiting.pop()[1] if waiting and waiting[-1][0] == each else each for each in shown)

        def restored(node: Node) -> Node:
            if isinstance(node, Glyphs) and node.color:
                return replace(node, glyphs=tuple(glyph._replace(text=letters(glyph.text)) for glyph in node.glyphs))
            return replace(node, children=tuple(map(restored, node.children))) if isinstance(node, Group) else node

        yield restored(self._box.draw(x, top, page))


def spaced_capitals(text: Inlines, style: TypeStyle, design: PageDesign, room: float, position: Position) -> Box:
    """No wider than it needs. If that would take two lines, it is set as ordinary bold text."""
    if any(isinstance(part, (Icon, Footnote, Spot)) for part in text):
        mixed = Copy(in_capitals(text, design.theme), replace(style, bold=True), design, _TRACKING)
        if mixed.widest <= room:
            return AsWritten(mixed.set(mixed.widest, position), text, design.theme)
    words, font = capitals(only_words(text) or "", design.theme), design.theme.fonts.bold
    width = text_width(words, font, style.size, _TRACKING)
    if not words or width > room or "\n" in words:
        return snug_text(text, replace(style, bold=True), design, room, position)
    # A space ends it, or a screen reader would run its last word into the next.
    line = text_at(0, style.leading / 2 - style.size * 0.36, f"{words} ", font, style.size, style.color, _TRACKING)
    return AsWritten(Drawn(Drawing(width, style.leading, (line,))).but(tag=Tag("P")), text, design.theme)


def snug_text(text: Inlines, style: TypeStyle, design: PageDesign, room: float, position: Position) -> TextBox:
    """No wider than it needs, and smaller if a word would not fit."""
    words = Copy(text, style, design)
    if words.narrowest > room:
        return fitted_text(text, style, SMALLEST_TYPE, design, room, position)
    return words.set(min(words.widest, room), position)
