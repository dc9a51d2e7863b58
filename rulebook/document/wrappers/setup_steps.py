"""Reads `::: setup`: a picture, and a list whose items say where on it they are, as in `(at 12%, 40%)`."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import Block, Blocks, Inlines, Items, Paragraph, Picture, Span, walk
from rulebook.document.figure_blocks import Setup, SetupStep

# Only figures, with a sign or a comma among them, so that "(at 3)" and "(at most 50%)" are still words.
_MEANT_AS_POINT = re.compile(r"\s*\(\s*at\s*(?=[^)]*[%,;])([-−+\d.][-−+\d\s.,;%]*)\)", re.IGNORECASE)
_SHARE = r"([-+]?(?:\d+(?:[.,]\d+)?|\.\d+))\s*%"
_POINT = re.compile(rf"{_SHARE}\s*[,;]?\s*{_SHARE}\s*")
_HOW = "give its distance from the left of the picture and then from the top, as in (at 12%, 40%)"


def with_setup(position: Position, title: Inlines, blocks: Blocks) -> Blocks:
    """Any other blocks keep their places around the picture and the first list."""
    pictures = [(place, block) for place, block in enumerate(blocks) if isinstance(block, Picture)]
    lists = [(place, block) for place, block in enumerate(blocks) if isinstance(block, Items)]
    if not pictures:
        hint = "put one on a line of its own, as in ![The table](art/setup.svg)"
        raise GameError("This `setup` has no picture.", position, hint)
    if len(pictures) > 1:
        raise GameError(
            "A `setup` has only one picture.", pictures[1][1].position, "give this one a `setup` of its own"
        )
    if not lists:
        hint = "add one after the picture, with items such as `1. Lay out the board. (at 50%, 40%)`"
        raise GameError("This `setup` has no list.", position, hint)
    (picture_place, picture), (list_place, items) = pictures[0], lists[0]
    start, end = sorted((picture_place, list_place))
    before, between, after = blocks[:start], blocks[start + 1 : end], blocks[end + 1 :]
    for part, where in walk((before, between, after), position):
        if isinstance(part, str) and (stray := _MEANT_AS_POINT.search(part)):
            hint = "move it into an item; indent the further lines of an item, so that the list goes on"
            raise GameError(f"`{stray[0].strip()}` is not in the list of this `setup`.", _located(stray, where), hint)
    note = (*title, Span(" · "), *picture.caption) if title and picture.caption else title or picture.caption
    steps = tuple(_step(item, items.position) for item in items.items)
    return (*before, Setup(position, replace(picture, caption=()), steps, note, between), *after)


def _step(item: Blocks, position: Position) -> SetupStep:
    points: list[tuple[float, float]] = []

    def without_points(block: Block) -> Block:
        if isinstance(block, Items):
            return replace(block, items=tuple(tuple(map(without_points, inner)) for inner in block.items))
        if not isinstance(block, Paragraph):
            return block
        spans = [part for part in block.text if isinstance(part, Span)]
        points.extend(point for span in spans for point in _points(span.text, block.position))
        text = (
            replace(part, text=_MEANT_AS_POINT.sub("", part.text)) if isinstance(part, Span) else part
            for part in block.text
        )
        return replace(block, text=tuple(part for part in text if not isinstance(part, Span) or part.text))

    blocks = tuple(map(without_points, item))
    return SetupStep(item[0].position if item else position, blocks, tuple(points))


def _points(text: str, position: Position) -> Iterator[tuple[float, float]]:
    for meant in _MEANT_AS_POINT.finditer(text):
        written = meant[0].strip()
        if not (point := _POINT.fullmatch(meant[1].replace("−", "-"))):
            raise GameError(f"`{written}` is not a place on the picture.", _located(meant, position), _HOW)
        across, down = (float(share.replace(",", ".")) / 100 for share in point.groups())
        if not (0 <= across <= 1 and 0 <= down <= 1):
            hint = "both figures run from 0% to 100%: from the left, and then from the top"
            raise GameError(f"`{written}` is off the picture.", _located(meant, position), hint)
        yield across, down


def _located(point: re.Match[str], paragraph: Position) -> Position:
    for number, line in enumerate(paragraph.file.lines[paragraph.line - 1 :], paragraph.line):
        if (column := line.find(point[0].strip())) >= 0:
            return Position(paragraph.file, number, column + 1)
    return paragraph
