"""Closes a wrapper."""

import re

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import Anchor, Blocks, Callout
from rulebook.document.chapters.markup import read_caption
from rulebook.document.evaluated_text import EvaluatedText
from rulebook.document.figure_blocks import Figure
from rulebook.document.wrappers.setup_steps import with_setup

_ID = re.compile(r"\{#([^{}]*)\}")


def wrapped(name: str, rest: str, position: Position, blocks: Blocks, evaluated: EvaluatedText) -> Blocks:
    """`rest` follows the name on the wrapper's first line."""
    kept = [block for block in blocks if not (isinstance(block, Anchor) and block.name in evaluated.game.left_out)]
    if name == "figure":
        figure = _figure(rest, position, blocks, evaluated)
        return (figure,) if kept else (*blocks, Anchor(position, f"figure:{figure.id}"))
    title = evaluated.as_typed(rest)
    if name == "setup":
        return with_setup(position, title, blocks) if len(kept) == len(blocks) else blocks
    label = evaluated.words("example", title=title) if title else evaluated.words("example_label")
    return (Callout(position, "example", label, blocks),)


def _figure(rest: str, position: Position, blocks: Blocks, evaluated: EvaluatedText) -> Figure:
    if not blocks:
        raise GameError(
            "This `figure` is empty.", position, "put a picture, a table or `:: example …` before its `:::`"
        )
    names = [evaluated.plain(name) for name in _ID.findall(rest)]
    if len(names) > 1 or not all(re.fullmatch(r"[\w.-]+", name) for name in names):
        hint = "give it one name, without spaces, as in `::: figure The board {#board}`"
        raise GameError("This is not a figure's name.", position.find("{"), hint)
    return Figure(position, blocks, read_caption(evaluated, _ID.sub("", rest).strip()), "".join(names))
