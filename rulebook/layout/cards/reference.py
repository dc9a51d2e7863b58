"""The card reference: each card's picture, with its words alongside."""

from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.card_blocks import CardFace, CardReference, ReferenceEntry
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import row
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import disc, rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Whole
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import fitted_text, smallest_type
from rulebook.layout.text.setting import Copy, set_text
from rulebook.pieces.cards.card_colors import card_colors

_CARD, _BARE_CARD = 55, 38  # the short side of a picture, with words beside it and without
_BESIDE, _GUTTER, _BETWEEN_ROWS = 8, 14, 10
_MEASURES = ((80, 88), (130, 100), (inf, 170))  # texts of up to so many characters, and the least width for them
_UNDER_CARD = 70  # the measure of a name
_PIP = 4.4


def reference_box(block: CardReference, width: float, design: PageDesign) -> Box:
    faces = [entry.face for entry in block.entries]
    has_words = any(face.role or face.cost or face.text or face.foot for face in faces)
    has_names = any(face.name for face in faces)
    scale = (_CARD if has_words or has_names else _BARE_CARD) / min(block.size)
    scale = min(scale, (width * 0.4 if has_words else width) / block.size[0])
    size = block.size[0] * scale, block.size[1] * scale
    if not has_words:
        each, gap = (min(max(size[0], _UNDER_CARD), width), 5.0) if has_names else (size[0], 2.5)
        cells = [_bare_card(entry, size, each, design) for entry in block.entries]
        return _rows(cells, _across_for(faces, int((width + gap) // (each + gap))), width, gap, design)
    longest = max(len(plain_text(face.text.text)) if face.text else 0 for face in faces)
    least = size[0] + _BESIDE + next(measure for most, measure in _MEASURES if longest <= most)
    across = max(min(int((width + _GUTTER) // (least + _GUTTER)), len(faces)), 1)
    each = (width - _GUTTER * (across - 1)) / across
    cells = [_entry(entry, size, each, block.has_pips, design) for entry in block.entries]
    return _rows(cells, across, width, _GUTTER, design)


def _across_for(faces: list[CardFace], most: int) -> int:
    """A suit to a row, if it fits."""
    in_suit = sum(face.card.suit == faces[0].card.suit for face in faces)
    return in_suit if faces[0].card.suit and 5 < in_suit <= most else max(most, 1)


def _rows(cells: Sequence[Box], across: int, width: float, gap: float, design: PageDesign) -> Box:
    rows = (Whole(Abreast(cells[start : start + across], gap), (0, 0, 0, 0)) for start in range(0, len(cells), across))
    most, after = design.paper.text_height / 2, min(gap * 2, _BETWEEN_ROWS)
    column = Column([line.but(after=after, most_kept_whole=most) for line in rows], width)
    return Framed(column, (4, 0, 0, 0)).but(after=2 * _BETWEEN_ROWS)


def card_picture(face: CardFace, size: tuple[float, float], design: PageDesign) -> Drawn:
    card = face.card if face.card.suit else replace(face.card, front=face.card.as_front(design.theme))
    return Drawn(card.draw_at(*size, design.theme, named=False), alt=face.title)


def _bare_card(entry: ReferenceEntry, size: tuple[float, float], width: float, design: PageDesign) -> Box:
    """With no more than its name and its copies, which go beneath."""
    face, small = entry.face, smallest_type(design)
    name = TypeStyle(small + 1.5, small * 1.4, design.colors.ink, bold=True, align=0.5)
    count = TypeStyle(small, small * 1.3, design.colors.quiet, align=0.5)
    texts = ((face.name.text if face.name else (), name), (entry.copies, count))
    lines = [set_text(text, style, design, width, face.position) for text, style in texts if text]
    return Column([card_picture(face, size, design).but(width=width, after=3), *lines], width).but(give=0)


def _entry(entry: ReferenceEntry, size: tuple[float, float], width: float, has_pips: bool, design: PageDesign) -> Box:
    face, inner, colors = entry.face, width - size[0] - _BESIDE, design.colors
    color = card_colors(face.card.as_front(design.theme), design.theme).deep
    body = max(design.caption.size - 0.5, 10) if design.paper.scale == 1 else design.caption.size
    small = max(body - 1.5, smallest_type(design))
    quiet = TypeStyle(small, small * 1.3, colors.quiet)
    lines = [_head(face, inner, color, face.copies if has_pips else 0, design)]
    if entry.facts or entry.copies:
        lines.append(_facts(entry.facts, entry.copies, quiet, inner, face, design))
    rule = Drawing(inner, 0.5, (rectangle((0, 0, inner, 0.5), 0, mix(WHITE, colors.ink, 0.3)),))
    lines.append(Framed(Drawn(rule), (2, 0, 3, 0)))
    styles = TypeStyle(body, body * 1.25, colors.ink), replace(quiet, italic=True)
    for part, style in zip((face.text, face.foot), styles, strict=True):
        lines += [set_text(part.text, style, design, inner, part.position).but(after=2)] if part else []
    words = Column([line.but(before=0) for line in lines], inner).but(give=0)
    return Abreast([card_picture(face, size, design), words], _BESIDE).but(tag=Tag("Div"))


def _head(face: CardFace, width: float, color: str, pips: int, design: PageDesign) -> Box:
    name = face.name or face.value
    dots = row([Drawing(_PIP, _PIP, (disc(_PIP / 2, _PIP / 2, _PIP / 2, color),))] * pips, _PIP * 0.35)
    style = TypeStyle(12.5, 15, color, font=design.theme.fonts.display)
    text = name.text if name else (Span(face.card.text),)
    if Copy(text, style, design).widest + dots.width + 4 > width:  # the number is beneath in any case
        dots = Drawing(0, 0)
    return Abreast([fitted_text(text, style, 11, design, width - dots.width, face.position), Drawn(dots)], 0, 0.5)


def _facts(facts: Inlines, copies: Inlines, style: TypeStyle, width: float, face: CardFace, design: PageDesign) -> Box:
    count = Copy(copies, replace(style, align=1), design)
    right, left = count.set(min(count.widest, width), face.position), Copy(facts, replace(style, italic=True), design)
    if left.narrowest + 4 + right.width > width:
        return Column([left.set(width, face.position), right], width)
    return Abreast([left.set(width - right.width - 4, face.position), right], 4)
