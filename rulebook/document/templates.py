"""Runs the Jinja templates. A template's own text is Markdown, but the values that it prints are never read as such."""

from collections.abc import Mapping
from pathlib import Path
from traceback import extract_tb
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.loaders import split_template_path
from jinja2.runtime import BlockReference, Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment

from rulebook.core import cache
from rulebook.core.positions import Position, SourceFile
from rulebook.core.problems import GameError
from rulebook.document.evaluated_text import EvaluatedText
from rulebook.document.template_values import Slots, TemplateMarkdown, Unprintable, Wording, are_inlines
from rulebook.source.decoding import read_file


class _BytecodeCache(jinja2.BytecodeCache):
    """Keeps compiled templates on disk. Jinja itself checks that an entry matches the source and the Python version."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(cache.recall(self._key(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.keep(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return cache.key_for("template", bucket.key, jinja2.__version__)


class _Environment(SandboxedEnvironment):
    """Marks a macro's result as Markdown, and lets a template use formatted text as a string."""

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
        result = super().call(context, function, *arguments, **options)
        return TemplateMarkdown(result) if isinstance(function, (Macro, BlockReference, LoopContext)) else result

    def getattr(self, obj: Any, attribute: str) -> Any:
        return _as_wording(super().getattr(obj, attribute))

    def getitem(self, obj: Any, argument: Any) -> Any:
        return _as_wording(super().getitem(obj, argument))


def _as_wording(value: object) -> object:
    return Wording(value) if isinstance(value, tuple) and are_inlines(value) else value


def render(name: str, folders: list[Path], values: Mapping[str, object], position: Position) -> EvaluatedText:
    """Renders the first template of this name in `folders`. Errors in its output are reported at `position`."""
    slots = Slots()
    files: dict[str, SourceFile] = {}

    def load(wanted: str) -> tuple[str, str, None] | None:
        for path in (folder.joinpath(*split_template_path(wanted)) for folder in folders):
            if path.exists() or path.is_symlink():  # report a broken link, rather than fall back to the bundled file
                file = files[str(path)] = read_file(path)
                return "\n".join(file.lines), str(path), None
        return None

    environment = _Environment(
        loader=jinja2.FunctionLoader(load),
        bytecode_cache=_BytecodeCache(),
        undefined=jinja2.StrictUndefined,
        # Without `pass_context`, Jinja would finalize constants once, while it compiles.
        finalize=jinja2.pass_context(lambda _, value: slots.set_aside(value)),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    try:
        return EvaluatedText(environment.get_template(name).render(values), slots.contents, lambda _: position)
    except GameError:
        raise
    except Exception as error:  # a template may raise anything
        frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename in files]
        where = Position(files[frames[-1].filename], frames[-1].lineno or 1) if frames else position
        if isinstance(error, Unprintable):
            raise GameError(f"This line of the template prints {error.what}.", where, error.hint) from None
        hint = "compare it with the bundled template of the same name"
        raise GameError(f"The template `{name}` failed: {type(error).__name__}: {error}", where, hint) from None
