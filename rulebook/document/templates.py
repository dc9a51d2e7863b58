"""Runs the Jinja templates. They write Markdown; whatever they print with {{ }} stays what it is."""

from collections.abc import Mapping
from pathlib import Path
from traceback import extract_tb

import jinja2
from jinja2.bccache import Bucket
from jinja2.sandbox import SandboxedEnvironment

from rulebook.document.blocks import Block, Inlines, Span
from rulebook.document.filled import Filled, Insert, slot_character
from rulebook.source import cache
from rulebook.source.decoding import read_file
from rulebook.source.positions import Position
from rulebook.source.problems import GameError


class _Compiled(jinja2.BytecodeCache):
    """Jinja itself checks that an entry is for this source and this Python."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(cache.recall(self._key(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.keep(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return cache.key_for("template", bucket.key, jinja2.__version__)


def render(name: str, folders: list[Path], values: Mapping[str, object], position: Position) -> Filled:
    """`position` is where a fault in the result is reported, for want of anywhere nearer."""
    slots: list[Inlines | Insert] = []

    @jinja2.pass_context  # or Jinja would do this for constants while it compiles
    def set_aside(_: object, value: object) -> str:
        if isinstance(value, Block):
            slots.append(lambda: (value,))
        elif callable(value) and not isinstance(value, jinja2.Undefined):
            slots.append(value)
        else:
            slots.append(value if isinstance(value, tuple) else (Span(str(value)),))
        return slot_character(len(slots) - 1)

    environment = SandboxedEnvironment(
        loader=jinja2.FileSystemLoader(folders, encoding="utf-8-sig"),
        bytecode_cache=_Compiled(),
        undefined=jinja2.StrictUndefined,
        finalize=set_aside,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    try:
        return Filled(environment.get_template(name).render(values), slots, lambda _: position)
    except GameError:
        raise
    except Exception as error:  # a template may raise anything
        frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
        where = Position(read_file(Path(frames[-1].filename)), frames[-1].lineno or 1) if frames else position
        hint = "compare it with the bundled template of the same name"
        raise GameError(f"The template `{name}` failed: {type(error).__name__}: {error}", where, hint) from None
