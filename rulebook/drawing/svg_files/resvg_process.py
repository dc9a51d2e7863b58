"""Has resvg draw a vetted SVG, in a process of its own: it cannot be stopped, and aborts when it runs out of memory."""

import json
import subprocess
import sys

from rulebook.drawing.artwork import EXPORT_AGAIN, TOO_INTRICATE, SvgSource, Undrawable

_SLACK = 3  # time on the clock for each second of work, since the machine may be busy
_REFUSED = 3
_PROGRAM = f"""
import json, sys, resvg_py
seconds, options = json.loads(sys.stdin.buffer.readline())
if sys.platform == "linux":
    import resource
    for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_AS, 2**31)):
        if not 0 <= resource.getrlimit(kind)[1] < most:
            resource.setrlimit(kind, (most, most))
try:
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(sys.stdin.buffer.read().decode(), **options))
except ValueError as error:
    sys.stdout.buffer.write(str(error).encode())
    sys.exit({_REFUSED})
"""


def rendered(svg: SvgSource, size: tuple[int, int] | None, seconds: int = 40) -> bytes:
    """A PNG, with that many pixels; or as large as its content, for a picture that states no size."""
    markup = svg.markup.replace(b"<svg", b'<svg width="%d" height="%d"' % size, 1) if size else svg.markup
    options = {"skip_system_fonts": True, "font_files": svg.fonts, "dpi": 96, "font_size": 16, "serif_family": "Lato"}
    request = json.dumps([seconds, options | {"languages": ["en"]}]).encode() + b"\n" + markup
    try:
        # -P: a file in the game's folder must not stand in for a module.
        command = [sys.executable, "-P", "-c", _PROGRAM]
        done = subprocess.run(command, input=request, capture_output=True, timeout=seconds * _SLACK, check=False)
    except subprocess.TimeoutExpired:
        raise Undrawable(*TOO_INTRICATE) from None
    if done.returncode == _REFUSED:
        raise Undrawable(f"cannot be drawn ({done.stdout.decode()})", EXPORT_AGAIN)
    if done.returncode:
        raise Undrawable(*TOO_INTRICATE)
    return done.stdout
