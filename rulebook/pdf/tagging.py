"""Tagged PDF (PDF/UA-1), which ReportLab does not write by itself. This relies on some of its private names."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from html import escape
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFObject, PDFStream, PDFString

from rulebook.core.records import Record
from rulebook.figures.canvas import Canvas
from rulebook.pdf.look import Destinations

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


@dataclass(frozen=True, eq=False)
class Tag:
    """What a box is. The parts of a box that is cut share one tag, and so become one element."""

    role: str
    alt: str = ""
    rank: int = 0  # of a heading (role H): 0 is the highest. Its level is worked out, so that none is skipped
    attributes: tuple[tuple[str, str], ...] = ()


@dataclass(eq=False)
class Element:
    role: str
    tag: Tag | None = None
    kids: list[Any] = field(default_factory=list)  # elements, (page, keys) of content, and lists that drawing will fill


class Place(Record):
    """Where one box's content goes in the structure. Reading order is fixed first, so pages may be drawn in any."""

    element: Element
    kids: list[Any]


class _Written(PDFObject):
    """An object that is already in PDF's syntax. There are hundreds, and ReportLab's dictionaries are slow."""

    content = b""

    def format(self, document: object) -> bytes:
        return self.content


class Tagger:
    def __init__(self, canvas: Canvas, destinations: Destinations) -> None:
        self.canvas, self.destinations = canvas, destinations
        self._document = canvas._doc  # type: ignore[attr-defined]
        self.root = Element("Document")
        self.places: dict[int, Place] = {}
        self._elements: dict[Tag, Element] = {}
        self._ranks: list[int] = []
        self._owners: list[list[Element] | Element] = []  # the parent tree: a list for a page, one for a link
        self._on_page: list[Element] = []
        self._in_artifact = False

    def element(self, tag: Tag, parent: Element) -> Element:
        if tag not in self._elements:
            if tag.role == "H":
                self._ranks = [rank for rank in self._ranks if rank < tag.rank] + [tag.rank]
            self._elements[tag] = Element(f"H{len(self._ranks)}" if tag.role == "H" else tag.role, tag)
            parent.kids.append(self._elements[tag])
        return self._elements[tag]

    def reserve(self, box: object, element: Element) -> None:
        place = self.places[id(box)] = Place(element, [])
        element.kids.append(place.kids)

    @contextmanager
    def artifact(self) -> Iterator[None]:
        """Decoration, which a screen reader skips."""
        if self._in_artifact:
            yield
            return
        self._in_artifact = True
        self.canvas.addLiteral("/Artifact BMC")
        yield
        self.canvas.addLiteral("EMC")
        self._in_artifact = False

    def place_of(self, box: object) -> Place | None:
        return None if self._in_artifact else self.places.get(id(box))

    @contextmanager
    def content(self, place: Place | None) -> Iterator[None]:
        if place is None:
            with self.artifact():
                yield
            return
        number = len(self._on_page)
        self._on_page.append(place.element)
        place.kids.append((self._document.thisPageName(), f"/Type/MCR/MCID {number}"))
        self.canvas.addLiteral(f"/{place.element.role} <</MCID {number}>> BDC")
        yield
        self.canvas.addLiteral("EMC")

    @contextmanager
    def link(self, place: Place, text: str) -> Iterator[None]:
        """Draw the text and add the annotation inside."""
        element = Element("Link")
        place.kids.append(element)
        with self.content(Place(element, element.kids)):
            yield
        reference = self.canvas._annotationrefs[-1]  # type: ignore[attr-defined]
        annotation, keys = self._document.idToObject[reference.name], {"StructParent": len(self._owners), "F": 4}
        if isinstance(annotation, PDFDictionary):  # a web link
            annotation.dict.update(keys, Contents=PDFString(text))
        else:
            annotation.otherkw.update(keys)
            annotation.Contents, annotation.permitted = text, (*annotation.permitted, *keys)
        self._owners.append(element)
        element.kids.append((self._document.thisPageName(), f"/Type/OBJR/Obj {self._pointer(reference.name)}"))

    def show_page(self) -> None:
        self.canvas.showPage()
        page = self._document.Pages.pages[-1]
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]  # keys that it does not list are dropped
        page.StructParents, page.Tabs = len(self._owners), PDFName("S")
        self._owners.append(self._on_page)
        self._on_page = []

    def finish(self, title: str) -> None:
        pointers: dict[Element, str] = {}
        tree = PDFDictionary({"Type": PDFName("StructTreeRoot")})
        tree["K"] = self._write(self.root, self._pointer(self._document.Reference(tree).name), pointers)
        owners = (
            f"[{' '.join(pointers[element] for element in owner)}]" if isinstance(owner, list) else pointers[owner]
            for owner in self._owners
        )
        tree["ParentTree"] = PDFDictionary({"Nums": PDFArray([item for pair in enumerate(owners) for item in pair])})
        catalog = self._document.Catalog
        catalog.StructTreeRoot, catalog.MarkInfo = tree, PDFDictionary({"Marked": "true"})
        kind = PDFDictionary({"Type": PDFName("Metadata"), "Subtype": PDFName("XML")})
        catalog.Metadata = PDFStream(kind, _METADATA.format(title=escape(title)).encode(), filters=[])

    def _pointer(self, name: str) -> str:
        return f"{self._document.idToObjectNumberAndVersion[name][0]} 0 R"

    def _write(self, element: Element, parent: str, pointers: dict[Element, str]) -> str:
        pointer = pointers[element] = self._pointer(self._document.Reference(entry := _Written()).name)
        kids = [
            self._write(kid, pointer, pointers)
            if isinstance(kid, Element)
            else f"<<{kid[1]}/Pg {self._pointer(kid[0])}>>"
            for group in element.kids
            for kid in (group if isinstance(group, list) else [group])
        ]
        keys = f"/Type/StructElem/S/{element.role}/P {parent}/K[{' '.join(kids)}]"
        if element.tag and element.tag.alt:
            keys += f"/Alt<feff{element.tag.alt.encode('utf-16-be').hex()}>"
        if element.tag and element.tag.attributes:
            keys += f"/A<<{''.join(f'/{key}/{value}' for key, value in element.tag.attributes)}>>"
        entry.content = f"<<{keys}>>".encode()
        return pointer
