"""Serves the latest build from memory. No request ever names a file on the disk."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from urllib.parse import parse_qsl, unquote

import jinja2

from rulebook.cli.line_escaping import escaped
from rulebook.cli.page_pictures import page_picture
from rulebook.cli.preview.latest_build import BuildState, LatestBuild
from rulebook.core.resources import TEMPLATES

_ADDRESS, _USUAL_PORT = "127.0.0.1", 8457
# Another site can point its own name at this machine, but its requests then carry that name.
_THIS_MACHINE = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.IGNORECASE)
_PICTURE = re.compile(r"(?P<file>[^/]+)/(?P<page>[1-9][0-9]{0,5})-(?P<pixels>[0-9]{3,4})\.png")
_PIXELS = (700, 1000, 1400, 2000, 2800)  # on a picture's longer side; the browser picks what its screen needs
_LONGEST_WAIT, _MOST_PROBLEMS = 25, 50
_OWN_FILES = {"preview.css": "text/css; charset=utf-8", "preview.js": "text/javascript; charset=utf-8"}
_HTML, _TEXT = "text/html; charset=utf-8", "text/plain; charset=utf-8"
_FOLDER = TEMPLATES / "preview"


@contextmanager
def serving(latest: LatestBuild, port: int = _USUAL_PORT) -> Iterator[str]:
    """Yields its address. If the port is taken, the system chooses another."""
    try:
        server = _Server(port, latest)
    except OSError:
        server = _Server(0, latest)
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{_ADDRESS}:{server.server_address[1]}/"
        finally:
            server.shutdown()


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows, it would share a port that is taken

    def __init__(self, port: int, latest: LatestBuild) -> None:
        super().__init__((_ADDRESS, port), _Handler)
        self.latest = latest
        environment = jinja2.Environment(loader=jinja2.FileSystemLoader(_FOLDER), autoescape=True, trim_blocks=True)
        environment.filters["legible"] = escaped
        self.page = environment.get_template("page.html.j2")

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(error := sys.exception(), ConnectionError):  # a browser drops what it no longer needs
            print(escaped(f"Error: the preview failed with {type(error).__name__}: {error}"), file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 60

    def do_GET(self) -> None:
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not _THIS_MACHINE.fullmatch(hosts[0]):
            self._send(_TEXT, f"The preview answers only at {_ADDRESS}.".encode(), HTTPStatus.FORBIDDEN)
            return
        path, _, query = self.path.partition("?")
        name, asked, state = unquote(path.removeprefix("/")), dict(parse_qsl(query)), self.server.latest.state
        if not name:
            self._send(
                _HTML, self._page(state, asked.get("file", "")), policy="default-src 'self'; img-src 'self' data:"
            )
        elif name == "next-build":
            self._send(_TEXT, self.server.latest.wait_for_another(asked.get("after", ""), _LONGEST_WAIT).id.encode())
        elif name in _OWN_FILES:
            self._send(_OWN_FILES[name], (_FOLDER / name).read_bytes())
        elif file := state.files.get(name):
            self._send("application/pdf" if file.pages else _HTML, file.content)
        elif picture := _picture(state, name):
            self._send("image/png", picture)
        else:
            self._send(_TEXT, b"The build has no such file.", HTTPStatus.NOT_FOUND)

    def _page(self, state: BuildState, wanted: str) -> bytes:
        shown = wanted if wanted in state.files else next(iter(state.files), "")
        values = {"state": state, "shown": shown, "pixels": _PIXELS, "most": _MOST_PROBLEMS}
        return self.server.page.render(values).encode(errors="backslashreplace")

    def _send(self, kind: str, body: bytes, status: HTTPStatus = HTTPStatus.OK, policy: str = "") -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("Content-Security-Policy", f"frame-ancestors 'self'; {policy}")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the build's own messages."""


def _picture(state: BuildState, name: str) -> bytes | None:
    found = _PICTURE.fullmatch(name)
    if found and (file := state.files.get(found["file"])):
        page, pixels = int(found["page"]), int(found["pixels"])
        if page <= len(file.pages) and pixels in _PIXELS:
            return page_picture(file.content, page, pixels)
    return None
