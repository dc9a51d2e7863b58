"""A rule's small pictures, beside its text."""

from collections.abc import Callable

from msgspec.structs import replace

from rulebook.document.blocks import Blocks
from rulebook.document.rule_blocks import PrintedRule
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed
from rulebook.layout.page_design import PageDesign
from rulebook.layout.scene_sizes import drawing_within, fitting_scale
from rulebook.pieces.scene import SMALLEST_SCALE, scene_drawing

BlockSetter = Callable[[Blocks, float, PageDesign], Column]
_MEASURE, _NARROWEST_TEXT = 292, 160
_GAP, _BETWEEN_PICTURES = 16, 14
_LARGEST = 1.3
_TALL, _TOO_TALL = 66, 110  # a picture shrinks towards the first; past the second it is no longer small


def with_small_pictures(rule: PrintedRule, width: float, design: PageDesign) -> PrintedRule:
    """Without any that would outweigh it."""
    room = min(width / 2, width - _GAP - _NARROWEST_TEXT)
    drawn = ((each, scene_drawing(each.scene, design.theme, SMALLEST_SCALE)) for each in rule.pictures)
    return replace(
        rule, pictures=tuple(each for each, least in drawn if least.width <= room and least.height <= _TOO_TALL)
    )


def beside_pictures(
    rule: PrintedRule,
    text: Callable[[float, PageDesign], Box],
    width: float,
    design: PageDesign,
) -> Box:
    """`text` sets the rule at a width. Pictures with no room beside it go beneath."""
    if not rule.pictures:
        return text(width, design)
    gaps = _BETWEEN_PICTURES * (len(rule.pictures) - 1)
    least = [scene_drawing(picture.scene, design.theme, SMALLEST_SCALE) for picture in rule.pictures]
    needed = sum(each.width for each in least)
    is_beside = needed + gaps <= width - _GAP - _NARROWEST_TEXT and not design.has_room_to_fill
    room = max(width - _GAP - _MEASURE, width * 0.34, needed + gaps) if is_beside else width
    # Each picture has a share of the room; or, if they do not fit on one line, the whole of a line.
    in_line = needed + gaps <= room
    shares = [(room - gaps) * each.width / max(needed, 1) + 0.01 if in_line else room for each in least]
    usual = max(scene_drawing(picture.scene, design.theme, 1).height for picture in rule.pictures)
    largest = min(design.sized(0.9, _LARGEST), design.sized(0.7, 1) * _TALL * max(design.zoom, 1) / max(usual, 1))
    placed = list(zip(rule.pictures, shares, strict=True))
    scale = fitting_scale([(picture.scene, share) for picture, share in placed], design, largest)
    drawn: list[Box] = [
        Drawn(drawing_within(each.scene, design, scale, share, each.position), alt=each.description).but(before=6)
        for each, share in placed
    ]
    pictures = Abreast(drawn, _BETWEEN_PICTURES, align=0.5) if in_line else Column(drawn, room)
    if not is_beside:
        return Column([text(width, design), pictures.but(before=6)], width)
    words = text(width - _GAP - room, design)
    drop = min(max(words.height - pictures.height, 0) / 2, 12)
    return Abreast([words, Framed(pictures, (drop, 0, 0, room - pictures.width))], _GAP)
