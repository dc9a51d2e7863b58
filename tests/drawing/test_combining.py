import pytest
from ink import paths

from rulebook.drawing.anchors import anchors, named, with_arrows
from rulebook.drawing.combining import column, fit, overlay, pad, row, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import rectangle


def block(width, height):
    return Drawing(width, height, (rectangle((0, 0, width, height), 0, "#000000"),))


WIDE, TALL = block(10, 2), block(4, 6)


@pytest.mark.parametrize(
    ("drawing", "size", "boxes"),
    [
        (row([WIDE, TALL], 1), (15, 6), [(0, 2, 10, 4), (11, 0, 15, 6)]),
        (row([WIDE, TALL], 1, align=1), (15, 6), [(0, 4, 10, 6), (11, 0, 15, 6)]),
        (row([], 5), (0, 0), []),
        (column([WIDE, TALL], 1), (10, 9), [(0, 7, 10, 9), (3, 0, 7, 6)]),
        (column([WIDE, TALL], 1, align=0), (10, 9), [(0, 7, 10, 9), (0, 0, 4, 6)]),
        (wrapped([TALL] * 3, 1, room=9), (9, 13), [(0, 7, 4, 13), (5, 7, 9, 13), (0, 0, 4, 6)]),
        (overlay(WIDE, TALL), (10, 6), [(0, 2, 10, 4), (3, 0, 7, 6)]),
        (pad(WIDE, 1, 2, 3, 4), (16, 6), [(4, 3, 14, 5)]),
        (fit(WIDE, 30, 4), (20, 4), [(0, 0, 20, 4)]),
    ],
)
def test_where_the_parts_end_up(drawing, size, boxes):
    assert (drawing.width, drawing.height) == size
    assert [ink.box for ink in paths(drawing)] == boxes


def test_an_anchor_follows_its_part():
    drawing = pad(fit(row([WIDE, named(TALL, "tall")], 1), 30, 30), left=5)
    assert anchors(drawing) == {"tall": [(27, 0, 8, 12)]}


@pytest.mark.parametrize(("start", "end", "tail", "tip"), [("a", "b", 4.9, 23.1), ("b", "a", 23.1, 4.9)])
def test_an_arrow_runs_between_two_anchors_and_touches_neither(start, end, tail, tip):
    drawing = with_arrows(row([named(TALL, "a"), named(TALL, "b")], 20), [(start, end)], "#FF0000", 1)
    (shaft,), (head,) = paths(drawing, stroke="#FF0000"), paths(drawing, fill="#FF0000")
    assert (*shaft.points[0], *head.points[0]) == pytest.approx((tail, 3, tip, 3))
