"""Lists, with bullets, numbers, letters or boxes to tick."""

from collections.abc import Callable
from itertools import groupby

from msgspec.structs import replace

from rulebook.document.blocks import Blocks, Definitions, Icon, Items, Paragraph, Quotation, Span
from rulebook.drawing.color import WHITE
from rulebook.drawing.combining import row
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import ListNumbering, Tag
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import disc, line, rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed
from rulebook.layout.decoration.step_marks import number_tag
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.setting import Copy
from rulebook.type.fonts import CAP_HEIGHT, SYMBOLS
from rulebook.type.shaping import text_width

NestedSetter = Callable[[Blocks, float, PageDesign, int], Column]
_NUMBERINGS: dict[str, ListNumbering] = {
    "1": "Decimal",
    "a": "LowerAlpha",
    "A": "UpperAlpha",
    "i": "LowerRoman",
    "I": "UpperRoman",
}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def counted(number: int, counting: str) -> str:
    """In figures, letters or Roman numerals. After z comes aa."""
    if counting == "1" or number < 1:
        return str(number)
    text = ""
    if counting in "aA":
        while number:
            number, letter = divmod(number - 1, 26)
            text = chr(ord("a") + letter) + text
    else:
        for numeral, value in _ROMAN.items():
            times, number = divmod(number, value)
            text += numeral * times
    return text.upper() if counting.isupper() else text


def list_box(block: Items, width: float, design: PageDesign, depth: int, set_blocks: NestedSetter) -> Box:
    size, is_counted = design.body.size, block.first_number is not None
    has_pennants = is_counted and block.counting == "1" and not design.is_long_book
    if design.inset and not (is_counted or block.ticks) and (key := _as_key(block, design)):
        markers, contents = key
    else:
        markers, contents = _markers(block, design, depth, has_pennants), block.items
    indent = max((marker.width for marker in markers), default=0)
    items = []
    for marker, content in zip(markers, contents, strict=True):
        body = indented(content, width, indent, design, depth, set_blocks).but(tag=Tag("LBody"))
        item = Abreast([marker.but(width=indent), body], 0)
        items.append(item.but(after=size * (0.58 if has_pennants else 0.3), tag=Tag("LI")))
    tag = Tag("L", numbering=_NUMBERINGS[block.counting] if is_counted else "Disc")
    return Column(items, width).but(after=size * (0.3 if depth else 0.7), tag=tag)


def indented(
    content: Blocks, width: float, indent: float, design: PageDesign, depth: int, set_blocks: NestedSetter
) -> Column:
    """What stands beside a marker. Where room runs short, the lists inside it are not indented any further."""
    inner = width - indent
    if inner >= design.body.size * (12 if design.is_long_book else 6):
        return set_blocks(content, inner, design, depth + 1)
    boxes: list[Box] = []
    for is_nested, group in groupby(content, lambda block: isinstance(block, (Items, Quotation, Definitions))):
        part = set_blocks(tuple(group), width if is_nested else inner, design, depth + 1)
        if is_nested:
            below_marker = 0 if boxes else design.body.leading
            boxes.append(Framed(part, (below_marker, 0, 0, -indent)).but(after=design.body.size * 0.3))
        else:
            boxes += part.boxes
    return Column(boxes, inner)


def _as_key(block: Items, design: PageDesign) -> tuple[list[Box], tuple[Blocks, ...]] | None:
    """If every item starts with an icon, the icons stand in for bullets."""
    markers: list[Box] = []
    contents: list[Blocks] = []
    for content in block.items:
        match content:
            case (Paragraph(text=(Icon() as icon, Span() as words, *others)) as first, *rest):
                sign = Copy((icon,), design.body, design)
                markers.append(sign.set(sign.widest + design.body.size * 0.5, block.position).but(tag=Tag("Lbl")))
                contents.append((replace(first, text=(replace(words, text=words.text.lstrip()), *others)), *rest))
            case _:
                return None
    return markers, tuple(contents)


def _markers(block: Items, design: PageDesign, depth: int, has_pennants: bool) -> list[Box]:
    """Each is one line tall, with the space that follows it."""
    count, first = len(block.items), block.first_number
    ticks = [None if tick is None else _tick_box(tick, design) for tick in block.ticks or [None] * count]
    if first is None:
        bullet = Drawn(_bullet(design, depth), align=0)
        return [Drawn(tick, align=0).but(tag=Tag("Lbl")) if tick else bullet for tick in ticks]
    numbers = range(first, first + count)
    signs = _pennants(numbers, design) if has_pennants else _numerals(numbers, block.counting, design)
    return [
        Drawn(row([sign, tick], 0) if tick else sign, align=0).but(tag=Tag("Lbl"))
        for sign, tick in zip(signs, ticks, strict=True)
    ]


def _pennants(numbers: range, design: PageDesign) -> list[Drawing]:
    body = design.body
    tags = (number_tag(number, design.theme, body.size * 1.5) for number in numbers)
    return [
        Drawing(tag.width + body.size * 0.6, body.leading, (tag.at(0, (body.leading - tag.height) / 2),))
        for tag in tags
    ]


def _numerals(numbers: range, counting: str, design: PageDesign) -> list[Drawing]:
    """With their full stops in line."""
    body, font = design.body, design.theme.fonts.bold
    texts = [f"{counted(number, counting)}. " for number in numbers]
    widths = [text_width(text, font, body.size) for text in texts]
    end, baseline = max(widths, default=0), (body.leading - body.size * CAP_HEIGHT) / 2
    return [
        Drawing(
            max(end + body.size * 0.3, body.size * 1.15),
            body.leading,
            (text_at(end - width, baseline, text, font, body.size, design.colors.accent),),
        )
        for text, width in zip(texts, widths, strict=True)
    ]


def _bullet(design: PageDesign, depth: int) -> Drawing:
    size, color = design.body.size, design.colors.accent
    x, y = size * 0.32, design.body.leading / 2 - 0.6
    if design.is_long_book:
        dash = rectangle((x - size * 0.2, y - size * 0.05, size * 0.42, size * 0.1), 0, color)
        nodes = [(disc(x, y, size * 0.16, color), disc(x, y, size * 0.14, None, color, size * 0.07), dash)[depth % 3]]
    else:
        nodes = [disc(x, y, size * 0.19, color), *[disc(x, y, size * 0.1, WHITE)] * (depth % 2)]
    return Drawing(size * 1.15, design.body.leading, tuple(nodes))


def _tick_box(is_ticked: bool, design: PageDesign) -> Drawing:
    size, leading = design.body.size, design.body.leading
    side = size * 0.8
    foot = (leading - side) / 2
    nodes: list[Node] = [
        rectangle((0.4, foot, side, side), side * 0.18, WHITE, design.colors.primary, 0.8),
        text_at(0.4, foot, "☑" if is_ticked else "☐", SYMBOLS, size, None),
    ]
    if is_ticked:
        tick = [(0.4 + side * x, foot + side * y) for x, y in ((0.22, 0.5), (0.43, 0.27), (0.8, 0.76))]
        nodes.append(line(tick, design.colors.accent, size * 0.12))
    return Drawing(size * 1.35, leading, tuple(nodes))
