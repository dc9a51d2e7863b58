"""What PDF/X-4 asks of a file besides its colours and boxes. This relies on some of ReportLab's private names."""

import time
from typing import Any
from uuid import UUID

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFInfo, PDFName, PDFStream, PDFString, PDFZCompress

from rulebook.output.inks import Inks
from rulebook.output.pdf.canvas import RawObject

OVERPRINT = "Overprint"  # the name of a graphics state, which every page has
_VERSION = "PDF/X-4"


class _PressInfo(PDFInfo):
    """It has only keys that the XMP repeats, since the two must agree."""

    def __init__(self, title: str, keys: dict[str, str]) -> None:
        self.title, self._keys = title, keys

    def format(self, document: object) -> bytes:
        strings = {name: PDFString(value) for name, value in {"Title": self.title, **self._keys}.items()}
        return bytes(PDFDictionary(strings | {"Trapped": PDFName("False")}).format(document))


def declare_pdfx(document: Any, inks: Inks) -> dict[str, str]:
    """Returns the properties that the XMP must have."""
    info = document.info
    _prepare_pages(document)
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # keys that it does not list are dropped
    catalog.OutputIntents = PDFArray([_output_intent(inks)])

    moment = document._timeStamp.lt  # fixed, unless SOURCE_DATE_EPOCH is set
    dates = dict.fromkeys(("CreationDate", "ModDate"), time.strftime("D:%Y%m%d%H%M%S+00'00'", moment))
    makers = {"Creator": info.creator, "Producer": info.producer}
    document.info = _PressInfo(info.title, {**makers, **dates, "GTS_PDFXVersion": _VERSION})
    document.updateSignature(inks.profile + info.title.encode())
    identity = f"uuid:{UUID(bytes=document.signature.digest(), version=3)}"
    return {
        "pdfxid:GTS_PDFXVersion": _VERSION,
        "pdf:Producer": info.producer,
        "pdf:Trapped": "False",
        "xmp:CreatorTool": info.creator,
        **{f"xmp:{kind}Date": time.strftime("%Y-%m-%dT%H:%M:%SZ", moment) for kind in ("Create", "Modify", "Metadata")},
        "xmpMM:DocumentID": identity,
        "xmpMM:InstanceID": identity,
        "xmpMM:VersionID": "1",
        "xmpMM:RenditionClass": "default",
    }


def _prepare_pages(document: Any) -> None:
    """Each gets the overprint state, and blends any transparency in the press's inks."""
    overprint = document.Reference(RawObject("<</Type/ExtGState/OP true/op true/OPM 1>>"))
    for page in document.Pages.pages:
        page.ExtGState = PDFDictionary({**(page.ExtGState.dict if page.ExtGState else {}), OVERPRINT: overprint})
        page.__NoDefault__ = [*page.__NoDefault__, "Group"]
        page.Group, page.Trans = RawObject("<</Type/Group/S/Transparency/CS/DeviceCMYK>>"), None


def _output_intent(inks: Inks) -> PDFDictionary:
    names = {"OutputConditionIdentifier": "Custom", "OutputCondition": inks.description, "Info": inks.description}
    if inks.is_bundled:
        names |= {"OutputConditionIdentifier": "CGATS TR 006", "RegistryName": "http://www.color.org"}
    return PDFDictionary(
        {
            "Type": PDFName("OutputIntent"),
            "S": PDFName("GTS_PDFX"),
            "DestOutputProfile": PDFStream(PDFDictionary({"N": 4}), inks.profile, filters=[PDFZCompress]),
            **{key: PDFString(name) for key, name in names.items()},
        }
    )
