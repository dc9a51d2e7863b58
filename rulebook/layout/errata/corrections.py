"""One entry of an errata sheet: what it is about at the left, and the old and new wordings at the right."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document.blocks import Inlines, Span, Spot, Style, plain_text
from rulebook.document.errata_blocks import Amendment, Correction, MarkedLine, Version
from rulebook.document.evaluated_text import restyled
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Backdrop, Box, Column, Drawn, Framed, Whole
from rulebook.layout.errata.marked_text import marked_text
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.setting import Copy, as_heading, set_text
from rulebook.type.fonts import CAP_HEIGHT, MONOSPACED

_NARROWEST_ABREAST = 420  # on a narrower page, the wordings go under the title
_HEAD_SHARE, _GUTTER = 0.26, 16
_LABEL_SIZE, _TEXT_SIZE, _CODE_SIZE, _TITLE_SIZE = 8.5, 10.5, 9, 12.5
_LONGEST_DISPLAY_TITLE = 44  # in letters: a longer one is a list of titles
_MOST_KEPT_WHOLE = 0.3  # of a page
_PIECE_WIDTH = 42
_WIDEST_HALF = 160  # short wordings stand side by side


def errata_box(block: Correction | MarkedLine, width: float, design: PageDesign) -> Box:
    if isinstance(block, MarkedLine):
        text = set_text(block.text, _text_style(design), design, width, block.position)
        return marked_text(text, design.theme, struck=1).but(after=4)
    if width < _NARROWEST_ABREAST:
        head = _head(block, width, design).but(keep_with_next=bool(block.amendments), after=5)
        content: Box = Column([head, _wordings(block, width, design)], width)
    else:
        head = _head(block, width * _HEAD_SHARE, design)
        content = Abreast([head, _wordings(block, width - head.width - _GUTTER, design)], _GUTTER)

    def rule(_: float, height: float) -> Iterator[Node]:
        yield rectangle((0, height - 0.6, width, 0.6), 0, mix(WHITE, design.colors.primary, 0.45))

    return _kept_whole(content, 8, rule, design).but(tag=Tag("Sect"))


def _kept_whole(content: Box, padding: float, backdrop: Backdrop | None, design: PageDesign) -> Box:
    box = Whole(content.but(give=0), (padding, 0, padding, 0), backdrop)
    return box.but(most_kept_whole=design.paper.text_height * _MOST_KEPT_WHOLE)


def _text_style(design: PageDesign, is_code: bool = False) -> TypeStyle:
    if is_code:
        return TypeStyle(_CODE_SIZE, _CODE_SIZE * 1.42, design.colors.ink, font=MONOSPACED)
    return TypeStyle(_TEXT_SIZE, _TEXT_SIZE * 1.4, design.colors.ink)


def _small(text: Inlines, color: str, width: float, design: PageDesign, position: Position, bold: bool = True) -> Box:
    return set_text(text, TypeStyle(_LABEL_SIZE, _LABEL_SIZE * 1.35, color, bold), design, width, position)


def _head(block: Correction, width: float, design: PageDesign) -> Box:
    if not block.piece:
        return _titles(block, width, design)
    picture = Drawn(block.piece.draw(_PIECE_WIDTH, design.theme))
    return Abreast([picture, _titles(block, width - picture.width - 8, design)], 8)


def _titles(block: Correction, width: float, design: PageDesign) -> Box:
    colors, position = design.colors, block.position
    words = (Span(f"{block.number}\u00a0"), *block.title) if block.number else block.title
    style = design.display(_TITLE_SIZE, colors.primary)
    if len(plain_text(words)) > _LONGEST_DISPLAY_TITLE or Copy(words, style, design).narrowest > width:
        style = replace(_text_style(design), color=colors.primary, bold=True, leading=_TEXT_SIZE * 1.25)
    boxes = [
        as_heading(set_text(words, style, design, width, position), rank=3).but(after=2),
        _small((Span(block.status),), colors.accent, width, design, position),
        _small(block.place, colors.quiet, width, design, position, bold=False),
    ]
    return Column(boxes, width).but(give=0)


def _wordings(block: Correction, width: float, design: PageDesign) -> Box:
    labels = [version.label for change in block.amendments for version in change.versions]
    style = TypeStyle(_LABEL_SIZE, _LABEL_SIZE, design.colors.ink, bold=True)
    indent = max([44, *(Copy((Span(label),), style, design).widest + 8 for label in labels)])
    boxes = [_amendment(change, width, indent, design, block.position) for change in block.amendments]
    return Column([box.but(after=9) for box in boxes], width).but(give=0)


def _amendment(change: Amendment, width: float, indent: float, design: PageDesign, position: Position) -> Box:
    rows = [_version(version, change.is_code, width, indent, design, position) for version in change.versions]
    half = min((width - _GUTTER) / 2, _WIDEST_HALF)
    if len(rows) == 2 and all(_fits_unbroken(each, change.is_code, half - indent, design) for each in change.versions):
        halves = [_version(version, change.is_code, half, indent, design, position) for version in change.versions]
        rows = [Abreast(halves, _GUTTER)]
    if change.subject:
        style = replace(_text_style(design), size=9.5, color=design.colors.primary, bold=True)
        subject = set_text((Span(change.subject),), style, design, width - indent, position)
        rows.insert(0, Framed(subject, (0, 0, 0, indent)).but(keep_with_next=True))
    return _kept_whole(Column(rows, width), 0, None, design)


def _fits_unbroken(version: Version, is_code: bool, width: float, design: PageDesign) -> bool:
    return all(Copy(line, _text_style(design, is_code), design).widest <= width for line in version.lines)


def _description(line: Inlines, mark_name: str) -> str:
    spots = [place for place, part in enumerate(line) if isinstance(part, Spot)]
    marked = [plain_text(line[start:end]) for start, end in zip(spots[::2], spots[1::2], strict=True)]
    return f"{mark_name}: {'; '.join(marked)}" if marked and mark_name else ""


def _version(version: Version, is_code: bool, width: float, indent: float, design: PageDesign, at: Position) -> Box:
    colors, style, struck = design.colors, _text_style(design, is_code), None if version.is_old else 0
    style = replace(style, color=colors.quiet) if version.is_old else style
    lines = []
    for line in version.lines:
        if is_code and Copy(line, style, design).narrowest > width - indent:  # so it is divided with no hyphen
            line = tuple(restyled(part, Style(code=True)) for part in line)
        text = set_text(line, style, design, width - indent, at)
        lines.append(marked_text(text, design.theme, struck, _description(line, version.mark_name)))
    wording = Column([line.but(after=0 if is_code else 3) for line in lines], width - indent)
    # This leading puts the label on the baseline of the first line.
    leading = style.leading + (style.size - _LABEL_SIZE) * CAP_HEIGHT
    label_style = TypeStyle(_LABEL_SIZE, leading, colors.quiet if version.is_old else colors.accent, bold=True)
    label = set_text((Span(version.label),), label_style, design, indent, at)
    return Abreast([label, wording.but(give=0)], 0).but(after=3)
