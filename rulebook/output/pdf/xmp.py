"""What a file says about itself, in XMP."""

from html import escape

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream

from rulebook.output.pdf.canvas import RgbCanvas

_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfuaid": "http://www.aiim.org/pdfua/ns/id/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
}
_PACKET = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" {namespaces}>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
{properties}
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def add_xmp(canvas: RgbCanvas, title: str, properties: dict[str, str]) -> None:
    prefixes = dict.fromkeys(["dc", *(name.partition(":")[0] for name in properties)])
    packet = _PACKET.format(
        namespaces=" ".join(f'xmlns:{prefix}="{_NAMESPACES[prefix]}"' for prefix in prefixes),
        title=escape(title),
        properties="\n".join(f"<{name}>{escape(value)}</{name}>" for name, value in properties.items()),
    )
    kind = PDFDictionary({"Type": PDFName("Metadata"), "Subtype": PDFName("XML")})
    canvas.document.Catalog.Metadata = PDFStream(kind, packet.encode(), filters=[])
