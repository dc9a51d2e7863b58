"""Pictures that are written into a manuscript as `data:` addresses, as Google Docs exports them."""

import base64
import hashlib
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote_to_bytes

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.drawing.artwork import Art

_FOLDER = TemporaryDirectory(prefix="rulebook-")  # pictures are read from files
_ADDRESS = re.compile(r"data:image/(?P<kind>\w{1,8})[^,]*?(?P<base64>;base64)?,(?P<data>.*)", re.DOTALL)


def embedded_art(address: str, position: Position) -> Art:
    damaged = GameError("This embedded picture cannot be read.", position, "save it as a file, and name that")
    if not (found := _ADDRESS.fullmatch(address)):
        raise damaged
    data = unquote_to_bytes(found["data"])
    try:
        data = base64.b64decode(data) if found["base64"] else data
    except ValueError:
        raise damaged from None
    path = Path(_FOLDER.name, hashlib.sha256(data).hexdigest(), f"picture.{found['kind']}")
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    return Art(position, path, (0, len(data)))
