"""Reads a printer's ICC profile, and refuses one that a press edition cannot be made with."""

from pathlib import Path

from PIL import Image, ImageCms

from rulebook.output.inks import Inks

_HEADER_SIZE = 128
_NEWEST_VERSION = 4
_ASK = "Ask your printer for the CMYK output profile of their press and paper."
_KINDS = {b"mntr": "a screen", b"scnr": "a scanner or camera", b"link": "linking two devices"}
_TRIAL_GREYS, _MOST_DRIFT = (110, 160, 210), 40  # any press prints these, even on newsprint


class UnusableProfile(Exception):
    """Its text follows the file's name."""


def read_profile(path: Path) -> Inks:
    with path.open("rb") as file:
        header = file.read(_HEADER_SIZE)
        _check_header(header)
        profile = header + file.read()
    if len(profile) < int.from_bytes(header[:4]):
        raise UnusableProfile("is cut short. Download it again.")
    try:
        inks = Inks(profile)
    except (OSError, ImageCms.PyCMSError):
        raise UnusableProfile(f"is damaged, or has no tables for converting to and from CMYK. {_ASK}") from None
    for grey in _TRIAL_GREYS:
        printed = inks.proof(inks.of_image(Image.new("RGB", (1, 1), (grey, grey, grey))))
        if any(abs(level - grey) > _MOST_DRIFT for level in printed.tobytes()):
            raise UnusableProfile("is damaged: grey does not come out grey. Download it again.")
    return inks


def _check_header(header: bytes) -> None:
    if header.startswith(b"PK"):
        raise UnusableProfile("is a ZIP archive. Unpack it, and name the .icc file inside.")
    if header[36:40] != b"acsp":
        raise UnusableProfile(f"is not an ICC profile. {_ASK}")
    version, kind, space = header[8], header[12:16], header[16:20]
    if version > _NEWEST_VERSION:
        raise UnusableProfile(f"is of ICC version {version}, too new for PDF/X-4. Ask your printer for version 2 or 4.")
    if kind != b"prtr":
        raise UnusableProfile(f"is a profile for {_KINDS.get(kind, 'a colour space')}, not for a press. {_ASK}")
    if space != b"CMYK":
        raise UnusableProfile(f"is for printing in {space.decode('latin-1').strip()}, not in CMYK. {_ASK}")
