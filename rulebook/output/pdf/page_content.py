"""Turns nodes into PDF operators. ReportLab's own calls parse a colour and format each number afresh, which is slow."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import hypot
from urllib.parse import quote

from rulebook.drawing.artwork import Artwork
from rulebook.drawing.extents import EVERYWHERE, InkRuler, moved, overlap
from rulebook.drawing.geometry import IDENTITY, combined, shift, transformed, transformed_area
from rulebook.drawing.meaning import Destination, Folio, Hyperlink, Reading, Spoken, Tag
from rulebook.drawing.nodes import Glyphs, Group, Node, Outline, Path
from rulebook.output.pdf.art_objects import ArtObjects
from rulebook.output.pdf.canvas import RgbCanvas
from rulebook.output.pdf.embedded_font import EmbeddedFont
from rulebook.output.pdf.structure import Structure
from rulebook.type.fonts import FontName
from rulebook.type.typeface import typeface

_SEGMENTS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}
_SMALL_TYPE = 14
_ARTIFACTS = {
    Reading.DECORATION: "/Artifact BMC",
    Reading.HEADER: "/Artifact<</Type/Pagination/Subtype/Header/Attached[/Top]>>BDC",
    Reading.FOOTER: "/Artifact<</Type/Pagination/Subtype/Footer/Attached[/Bottom]>>BDC",
}


class ContentWriter:
    """Draws the pages of one file."""

    def __init__(self, canvas: RgbCanvas, structure: Structure | None, art: ArtObjects) -> None:
        self.fonts: dict[FontName, EmbeddedFont] = {}
        self._canvas, self._structure = canvas, structure
        self._in_content: Structure | None = None  # while some is open that can be closed from here
        self._operators: list[str] = []  # not yet given to the canvas
        self._transform = IDENTITY
        self._visible = EVERYWHERE  # what the clips leave of the page
        self._fill = cache(canvas.fill_operator)
        self._type_style = cache(canvas.type_style)
        self._painted = cache(self._paint)
        self._ruler = InkRuler()
        self._outline = cache(_outline_operators)
        self._art = art

    def draw(self, nodes: Iterable[Node]) -> None:
        self._nodes(nodes, 0, 0)
        self._flush()

    def _flush(self) -> None:
        self._canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()

    def _nodes(self, nodes: Iterable[Node], x: float, y: float) -> None:
        """Most groups only move their children, so `x` and `y` add those moves up and nothing is written for them."""
        for node in nodes:
            if isinstance(node, Path):
                self._path(node, x, y)
            elif isinstance(node, Glyphs):
                self._glyphs(node, x, y)
            elif not isinstance(node, Group):
                self._image(node.artwork, x, y)
            elif node.clip or node.transform[:4] != (1, 0, 0, 1):
                self._transformed(node, x, y)
            elif node.meaning is None:
                self._nodes(node.children, x + node.transform[4], y + node.transform[5])
            else:
                self._children(node, x + node.transform[4], y + node.transform[5])

    def _transformed(self, group: Group, x: float, y: float) -> None:
        outer, own = self._transform, combined(group.transform, shift(x, y))
        self._operators.append("q {:.7f} {:.7f} {:.7f} {:.7f} {:.3f} {:.3f} cm".format(*own))
        self._transform, visible = combined(own, outer), self._visible
        if group.clip:
            self._operators.append(f"{self._outline(group.clip)} W n")
            self._visible = overlap(visible, moved(self._ruler.of_outline(group.clip), self._transform))
        in_content, self._in_content = self._in_content, None
        self._children(group, 0, 0)
        self._transform, self._visible, self._in_content = outer, visible, in_content
        self._operators.append("Q")

    def _children(self, group: Group, x: float, y: float) -> None:
        meaning, structure = group.meaning, self._structure
        if isinstance(meaning, Destination):
            left, top = transformed(meaning.point, combined(shift(x, y), self._transform))
            self._canvas.bookmarkHorizontalAbsolute(meaning.name, top, round(left))
        if isinstance(meaning, Spoken) and self._in_content:
            self._spoken(self._in_content, meaning, group, x, y)
        elif meaning is None or structure is None:
            self._nodes(group.children, x, y)
        elif isinstance(meaning, (Tag, Folio)):
            self._tagged(structure, meaning, group, x, y)
        elif isinstance(meaning, Hyperlink) and self._canvas.has_links:
            self._add_link(meaning, x, y)
            self._marked(structure.link(meaning), group, x, y, structure)
        elif meaning is Reading.CONTENT or isinstance(meaning, Hyperlink):
            self._marked(structure.content(), group, x, y, structure)
        elif isinstance(meaning, Reading):
            self._marked(_ARTIFACTS[meaning], group, x, y)
        else:
            self._nodes(group.children, x, y)

    def _tagged(self, structure: Structure, meaning: Tag | Folio, group: Group, x: float, y: float) -> None:
        structure.enter(meaning)
        if isinstance(meaning, Tag) and meaning.role in ("Figure", "Table"):
            extent = moved(self._ruler.of_nodes(group.children), combined(shift(x, y), self._transform))
            structure.cover(overlap(extent, self._visible))
        self._nodes(group.children, x, y)
        structure.leave(meaning)

    def _marked(self, opening: str, group: Group, x: float, y: float, in_content: Structure | None = None) -> None:
        """Marked content cannot nest, so any tags inside it are passed over."""
        outer = self._structure, self._in_content
        self._structure, self._in_content = None, in_content
        self._operators.append(opening)
        self._nodes(group.children, x, y)
        self._operators.append("EMC")
        self._structure, self._in_content = outer

    def _spoken(self, structure: Structure, spoken: Spoken, group: Group, x: float, y: float) -> None:
        """It interrupts the content around it, since some readers lose their place after a span inside that."""
        opening, resuming = structure.interrupt(spoken)
        self._operators.append("EMC")
        self._marked(opening, group, x, y)
        self._operators.append(resuming)

    def _add_link(self, link: Hyperlink, x: float, y: float) -> None:
        left, bottom, width, height = transformed_area(link.area, combined(shift(x, y), self._transform))
        corners = (left, bottom, left + width, bottom + height)
        if link.target.startswith("#"):
            self._canvas.linkRect("", link.target[1:], corners, relative=0)
        else:
            self._canvas.linkURL(quote(link.target, safe="%/:=&?~#+!$,;'@()*[]"), corners, relative=0)

    def _path(self, path: Path, x: float, y: float) -> None:
        painted = self._painted(path.outline, path.fill, path.stroke, path.weight, path.has_round_ends, path.dashes)
        self._operators.append(f"q 1 0 0 1 {x + path.x:.2f} {y + path.y:.2f} cm {painted} Q")

    def _paint(
        self,
        outline: Outline,
        fill: str | None,
        stroke: str | None,
        weight: float,
        is_round: bool,
        dashes: Sequence[float],
    ) -> str:
        style, painting = self._fill(fill) if fill else "", "f" if fill else "n"
        if stroke:
            style += f" {self._fill(stroke).upper()} {weight:.2f} w"
            painting = "B" if fill else "S"
            if is_round:
                style += " 1 J 1 j"
            if dashes:
                style += f" [{' '.join(map(str, dashes))}] 0 d"
        return f"{style} {self._outline(outline)} {painting}"

    def _glyphs(self, node: Glyphs, x: float, y: float) -> None:
        if (font := self.fonts.get(node.font)) is None:
            font = self.fonts[node.font] = EmbeddedFont(typeface(node.font), f"Font{len(self.fonts) + 1}")
        shown = f"/{font.resource_name} {node.size:.2f} Tf {font.shown(node.glyphs, node.size)}"
        is_small = node.size * hypot(self._transform[0], self._transform[1]) < _SMALL_TYPE
        before, after = self._type_style(node.color, is_small) if node.color else ("3 Tr", " 0 Tr")
        self._operators.append(f"{before} BT {x + node.x:.2f} {y + node.y:.2f} Td {shown} ET{after}")

    def _image(self, artwork: Artwork, x: float, y: float) -> None:
        self._operators.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")
        self._flush()
        self._art.draw(artwork)
        self._operators.append("Q")


def _outline_operators(outline: Outline) -> str:
    return " ".join([_SEGMENTS[verb] % numbers for verb, numbers in outline.segments])
