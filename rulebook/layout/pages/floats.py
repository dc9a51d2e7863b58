"""Lets an example float past the asides that follow it, so that they can fill a page that it would leave bare."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.layout.boxes import Box, Column
from rulebook.layout.examples.bands import Band
from rulebook.layout.pages.page_breaks import PageBreaker


def with_an_example_floated(
    breaker: PageBreaker, pages: Sequence[Box], asides: Collection[Position]
) -> Iterator[PageBreaker]:
    """One for each example that is on a page next to the barest. It never passes a rule or a heading."""
    barest = min(range(len(pages)), key=lambda place: pages[place].height)
    near = {box.position for page in pages[max(barest - 1, 0) : barest + 2] for box in page.children()}
    boxes = breaker.settings[0].boxes
    for place, box in enumerate(boxes):
        if not isinstance(box, Band) or box.position not in near or (place and boxes[place - 1].keep_with_next):
            continue
        if count := len(list(takewhile(lambda later: later.position in asides, boxes[place + 1 :]))):
            yield replace(
                breaker,
                settings=[_moved(setting, place, count) for setting in breaker.settings],
                squeezed=breaker.squeezed and _moved(breaker.squeezed, place, count),
                lean=breaker.lean and _moved(breaker.lean, place, count),
            )


def _moved(setting: Column, place: int, further: int) -> Column:
    boxes = list(setting.boxes)
    boxes.insert(place + further, boxes.pop(place))
    return Column(boxes, setting.width)
