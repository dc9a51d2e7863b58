"""Tagged PDF (PDF/UA-1), which ReportLab does not write by itself. This relies on some of its private names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from operator import attrgetter

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFString

from rulebook.core.records import Record
from rulebook.drawing.extents import NOWHERE, Extent, around
from rulebook.drawing.meaning import Folio, Hyperlink, Reading, Spoken, Tag
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.output.pdf.canvas import RawObject, RgbCanvas

Order = tuple[int, int]  # a page's number, and a count that rises as the page is drawn


class _Reference(Record):
    """From an element to some content or a link's annotation."""

    order: Order
    side: str  # ReportLab's name for the page of the PDF
    keys: str


class _Place(Record):
    page_number: int
    side: str
    extent: Extent


@dataclass(eq=False)
class _Element:
    order: Order
    tag: Tag
    role: str
    kids: list[_Element | _Reference] = field(default_factory=list)
    actual_text: str = ""  # the key and its value, if it has one
    target: str = ""  # of a link


class Structure:
    """Gathers the tags as pages are drawn. A booklet is drawn in sheet order, so they are sorted at the end."""

    def __init__(self, canvas: RgbCanvas, sides: Iterable[Drawing]) -> None:
        self._canvas, self._heading_roles = canvas, _heading_roles(sides)
        self._open = [_Element((0, 0), Tag("Document"), "Document")]
        self._elements: dict[Tag, _Element] = {}
        self._page_number, self._count = 0, count()
        self._owners: list[list[_Element] | _Element] = []  # the parent tree: a list for a page, one for a link
        self._on_side: list[_Element] = []
        self._pointers: dict[_Element, str] = {}
        self._places: dict[_Element, _Place] = {}
        self._notes: list[str] = []  # each one's ID and pointer, in the order of both

    def enter(self, meaning: Tag | Folio) -> None:
        if isinstance(meaning, Folio):
            self._page_number = meaning.number
            return
        if element := self._elements.get(meaning):
            element.order = min(element.order, self._now())
        else:
            element = self._elements[meaning] = self._new_element(meaning)
        self._open.append(element)

    def leave(self, meaning: Tag | Folio) -> None:
        if isinstance(meaning, Tag):
            self._open.pop()

    def cover(self, extent: Extent) -> None:
        """Adds to the innermost tag's box. A box lies on one page, so that of a cut table holds its first part."""
        element, number = self._open[-1], self._page_number
        place = self._places.get(element)
        if extent == NOWHERE or (place and place.page_number < number):
            return
        if place and place.page_number == number:
            extent = around(extent, place.extent)
        self._places[element] = _Place(number, self._canvas.document.thisPageName(), extent)

    def content(self, element: _Element | None = None) -> str:
        """The operator that opens some content of the innermost tag."""
        element, number = element or self._open[-1], len(self._on_side)
        self._on_side.append(element)
        self._refer(element, f"/Type/MCR/MCID {number}")
        return f"/{element.role} <</MCID {number}{element.actual_text}>> BDC"

    def interrupt(self, spoken: Spoken) -> tuple[str, str]:
        """The operators that open a span in the middle of the open content, and that go on with that content."""
        owner = self._on_side[-1]
        span = _Element(self._now(), Tag("Span"), "Span", actual_text=f"/ActualText{_text_string(spoken.text)}")
        owner.kids.append(span)
        return self.content(span), self.content(owner)

    def link(self, link: Hyperlink) -> str:
        """As `content`, for the link whose annotation was added last. One that goes on in another run is one link."""
        element = self._on_side[-1] if self._on_side else None
        if not element or element.target != link.target or self._open[-1].kids[-1:] != [element]:
            element = self._new_element(Tag("Link"))
            element.target = link.target
        opening = self.content(element)
        reference = self._canvas._annotationrefs[-1]  # type: ignore[attr-defined]
        annotation = self._canvas.document.idToObject[reference.name]
        keys = {"StructParent": len(self._owners), "F": 4}
        if isinstance(annotation, PDFDictionary):  # a web link
            annotation.dict.update(keys, Contents=PDFString(link.text))
        else:
            annotation.otherkw.update(keys)
            annotation.Contents, annotation.permitted = link.text, (*annotation.permitted, *keys)
        self._owners.append(element)
        self._refer(element, f"/Type/OBJR/Obj {self._canvas.pointer_named(reference.name)}")
        return opening

    def end_side(self) -> None:
        """Call it after the canvas's `showPage`."""
        page = self._canvas.document.Pages.pages[-1]
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]  # keys that it does not list are dropped
        page.StructParents, page.Tabs = len(self._owners), PDFName("S")
        self._owners.append(self._on_side)
        self._on_side = []

    def finish(self) -> None:
        tree, pointers = PDFDictionary({"Type": PDFName("StructTreeRoot")}), self._pointers
        tree["K"] = self._write(self._open[0], self._canvas.pointer_to(tree))
        owners = (
            f"[{' '.join(pointers[element] for element in owner)}]" if isinstance(owner, list) else pointers[owner]
            for owner in self._owners
        )
        tree["ParentTree"] = PDFDictionary({"Nums": PDFArray([item for pair in enumerate(owners) for item in pair])})
        if self._notes:
            tree["IDTree"] = RawObject(f"<</Names[{' '.join(self._notes)}]>>")
        catalog = self._canvas.document.Catalog
        catalog.StructTreeRoot, catalog.MarkInfo = tree, PDFDictionary({"Marked": "true"})

    def _now(self) -> Order:
        return self._page_number, next(self._count)

    def _new_element(self, tag: Tag) -> _Element:
        self._open[-1].kids.append(element := _Element(self._now(), tag, self._heading_roles.get(tag, tag.role)))
        return element

    def _refer(self, element: _Element, keys: str) -> None:
        element.kids.append(_Reference(self._now(), self._canvas.document.thisPageName(), keys))

    def _write(self, element: _Element, parent: str) -> str:
        pointer = self._pointers[element] = self._canvas.pointer_to(entry := RawObject())
        keys = _attributes(element.tag) + element.actual_text
        if place := self._places.get(element):
            box = " ".join(f"{edge:.2f}" for edge in place.extent)
            keys += f"/Pg {self._canvas.pointer_named(place.side)}/A<</O/Layout/BBox[{box}]>>"
        if element.role == "Note":
            name = f"(note-{len(self._notes) + 1:06})"
            self._notes.append(f"{name} {pointer}")
            keys += f"/ID{name}"
        kids = [
            self._write(kid, pointer)
            if isinstance(kid, _Element)
            else f"<<{kid.keys}/Pg {self._canvas.pointer_named(kid.side)}>>"
            for kid in sorted(element.kids, key=attrgetter("order"))
        ]
        entry.content = f"<</Type/StructElem/S/{element.role}/P {parent}/K[{' '.join(kids)}]{keys}>>"
        return pointer


def _heading_roles(sides: Iterable[Drawing]) -> dict[Tag, str]:
    """H1 to H6. A heading is one level below the last that outranks it, so no level is skipped."""
    pages = {
        node.meaning.number: node
        for side in sides
        for node in side.nodes
        if isinstance(node, Group) and isinstance(node.meaning, Folio)
    }
    roles, ranks = {}, list[int]()
    for tag in dict.fromkeys(_headings(pages[number] for number in sorted(pages))):
        ranks = [*(rank for rank in ranks if rank < tag.rank), tag.rank]
        roles[tag] = f"H{min(len(ranks), 6)}"
    return roles


def _headings(nodes: Iterable[Node]) -> Iterator[Tag]:
    for node in nodes:
        if isinstance(node, Group) and not isinstance(node.meaning, Reading):
            if isinstance(node.meaning, Tag) and node.meaning.role == "H":
                yield node.meaning
            yield from _headings(node.children)


def _attributes(tag: Tag) -> str:
    if tag.role == "L":
        return f"/A<</O/List/ListNumbering/{tag.numbering}>>"
    if tag.role == "TH":
        return "/A<</O/Table/Scope/Column>>"
    return f"/Alt{_text_string(tag.alt)}" if tag.alt else ""


def _text_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be').hex()}>"
