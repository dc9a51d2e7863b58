"""Rules on the page: each under its own heading, with its small picture at the right."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import Anchor, Heading, Items, Paragraph, plain_text
from rulebook.document.rule_blocks import PrintedRule, Rules
from rulebook.drawing.meaning import Tag
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Whole
from rulebook.layout.chapter.rule_pictures import BlockSetter, beside_pictures, with_small_pictures
from rulebook.layout.decoration.dividers import divider
from rulebook.layout.decoration.step_marks import number_tag
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.headings import title_box, title_words

_NARROWEST_HEADED, _WIDE = 290, 420
_GUTTER = 24
_MOST_SHRINKING = 0.8  # of titles that stand side by side, to keep each on one line
_MOST_LETTERS = {3: 135, 2: 330}  # in each of so many rules that stand side by side


def has_room_for_headings(width: float, design: PageDesign) -> bool:
    return bool(design.stature) and width >= _NARROWEST_HEADED and not design.inset


def compact_rules(block: Rules, width: float, design: PageDesign, set_blocks: BlockSetter) -> Iterator[Box]:
    """Titles run in with the text."""
    if block.automatic or not any(rule.pictures for rule in block.rules):
        yield from set_blocks(block.as_text, width, design).boxes
        return
    for number, rule in enumerate(block.rules, 1):
        text = (Items(block.position, (rule.run_in,), number),) if block.numbered else rule.run_in
        row = beside_pictures(rule, partial(set_blocks, text), width, design)
        yield row.but(before=6, after=6)


class HeadedRules:
    def __init__(self, block: Rules, width: float, design: PageDesign, set_blocks: BlockSetter) -> None:
        if block.automatic:
            block = replace(block, rules=tuple(with_small_pictures(rule, width, design) for rule in block.rules))
        self._block, self._width, self._design, self._set_blocks = block, width, design, set_blocks
        self._numbers = {id(rule): number for number, rule in enumerate(block.rules, 1)}

    def box(self) -> Box:
        design, air = self._design, self._design.sized(5, 10)
        boxes: list[Box] = []
        for row in self._rows():
            if boxes:
                boxes.append(divider(self._width, design.theme).but(before=air, after=air, is_divider=True))
            kept = Whole(row, (0, 0, 0, 0)).but(most_kept_whole=design.paper.text_height * 0.25)
            boxes.append(kept.but(before=air, after=air))
        tag = Tag("L", numbering="Decimal") if self._block.numbered else None
        return Column(boxes, self._width).but(tag=tag, before=air + 3, after=air + 3, position=self._block.position)

    def _rows(self) -> Iterator[Box]:
        """Short rules without pictures stand side by side. Steps do so only if they all can."""
        rules = self._block.rules
        if self._block.numbered:
            across = 2 if len(rules) == 4 else len(rules)
            rows = [self._abreast(rules[start : start + across]) for start in range(0, len(rules), across)]
            yield from filter(None, rows) if all(rows) else map(self._alone, rules)
            return
        for _, group in groupby(rules, key=lambda rule: bool(rule.pictures)):
            waiting = list(group)
            while waiting:
                counts = [count for count in (3, 2) if len(waiting) >= count and (count, len(waiting)) != (3, 4)]
                rows_of = ((count, row) for count in counts if (row := self._abreast(waiting[:count])))
                count, row = next(rows_of, None) or (1, self._alone(waiting[0]))
                yield row
                del waiting[:count]

    def _abreast(self, rules: Sequence[PrintedRule]) -> Box | None:
        if self._width < _WIDE or not all(_is_short(rule, _MOST_LETTERS.get(len(rules), 0)) for rule in rules):
            return None
        each = (self._width + _GUTTER) / len(rules) - _GUTTER
        size = self._design.sized(13, 18 if len(rules) > 2 else 20)
        markers = [self._marker(rule, size * 1.4) for rule in rules]
        room = each - max(marker.width + 7 if marker else 0 for marker in markers)
        widest = max(title_words(rule.title, size, self._design.colors.primary, self._design).widest for rule in rules)
        if widest * _MOST_SHRINKING > room:
            return None
        size *= min((room - 0.1) / max(widest, 1), 1)
        cells: list[Box] = []
        with suppress(GameError):  # a long word has room only across the page
            for rule, marker in zip(rules, markers, strict=True):
                head = self._heading(rule, room, size)
                if marker:
                    head = Abreast([marker.but(tag=Tag("P")), head], 7, align=0.5).but(after=5)
                cell = Column([head.but(keep_with_next=True, is_prose=True), *self._text(rule, each)], each)
                cells.append(Framed(cell.but(tag=Tag("LBody")), (0, 0, 0, 0)).but(tag=Tag("LI")) if marker else cell)
            return Abreast(cells, _GUTTER)
        return None

    def _alone(self, rule: PrintedRule) -> Box:
        design = self._design
        size = design.sized(13, 20 if self._width >= _WIDE else 18)
        marker = self._marker(rule, size * 1.7)
        indent = (marker.width + size * 0.6) if marker else 0

        def text(room: float, _: PageDesign) -> Column:
            return Column([self._heading(rule, room, size), *self._text(rule, room)], room)

        body = beside_pictures(rule, text, self._width - indent, design)
        if not marker:
            return body
        return Abreast([marker, body.but(tag=Tag("LBody"))], indent - marker.width).but(tag=Tag("LI"))

    def _marker(self, rule: PrintedRule, size: float) -> Box | None:
        if not self._block.numbered:
            return None
        return Drawn(number_tag(self._numbers[id(rule)], self._design.theme, size)).but(tag=Tag("Lbl"))

    def _heading(self, rule: PrintedRule, width: float, size: float) -> Box:
        return title_box(rule.title, size, self._design.colors.primary, width, self._design, rule.position, rank=3)

    def _text(self, rule: PrintedRule, width: float) -> Sequence[Box]:
        return self._set_blocks(rule.blocks, width, self._design).boxes


def _is_short(rule: PrintedRule, most_letters: int) -> bool:
    if rule.pictures or not all(isinstance(block, (Anchor, Paragraph)) for block in rule.blocks):
        return False
    return sum(len(plain_text(block.text)) + 15 for block in rule.blocks if isinstance(block, Paragraph)) < most_letters


def under_heading(
    heading: Heading | None, block: Rules, width: float, design: PageDesign, set_blocks: BlockSetter
) -> Iterator[Box]:
    """Rules with no titles of their own. The author's heading moves in beside the first picture."""
    for rule in block.rules:
        text = (heading, *rule.blocks) if heading else rule.blocks
        row = beside_pictures(rule, partial(set_blocks, text), width, design)
        yield Whole(row, (0, 0, 0, 0)).but(
            most_kept_whole=design.paper.text_height * 0.25, before=16 if heading else 8, after=8
        )
        heading = None
