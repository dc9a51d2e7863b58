"""Sets the words of a card, and finds the sizes at which they fit."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.document.blocks import Paragraph, plain_text
from rulebook.document.card_blocks import CardFace
from rulebook.layout.boxes import Abreast, Box, Column, Framed
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.setting import Copy, TextBox
from rulebook.pieces.cards.card_colors import CardColors
from rulebook.source.card_layout import CardLayout
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE

# In points on a poker card.
TRIM_DEPTH = 7
_BAND, _SIDE, _AROUND_TEXT, _LEAST_PICTURE = 27, 9, 5, 58
_NAME, _SMALLEST_NAME_IN_LINE, _ROLE, _TEXT = 17, 13, 9, 10.5
_PICTURE, _PICTURE_BESIDE = 62, 44  # per cent
# Each share of the full type size, and the share of its room that the picture keeps. Type gives way first.
_ATTEMPTS = ((1, 1), (0.95, 1), (0.9, 1), (0.9, 0.7), (0.85, 0.7), (0.8, 0.7), (0.76, 0.7), (0.76, 0), (0, 0))


class SetWords(Record):
    picture: tuple[float, float]  # the width and height that they leave it, at the top left
    band: Box | None
    text: Box | None
    is_beside: bool  # the picture, and not under it


class WordSetter:
    def __init__(self, face: CardFace, layout: CardLayout, colors: CardColors, unit: float, design: PageDesign) -> None:
        """`unit` is the card's size, against a poker card's."""
        self.face, self.layout, self.colors, self.unit, self.design = face, layout, colors, unit, design

    def fitted(self, width: float, height: float) -> SetWords:
        """Within the card's border."""
        excess = 0.0
        for scale, kept in _ATTEMPTS:
            with suppress(GameError):  # a word that is too wide may fit in smaller type
                words, excess = self._attempt(width, height, scale, kept)
                if excess <= 0:
                    return words
        raise self._too_long(excess)

    def label(self, part: Paragraph, size: float, color: str, room: float) -> Box:
        """A value or a cost, on one line and no wider than it needs."""
        for smaller in _steps_down(size, SMALLEST_TYPE):
            copy = self._copy(part, TypeStyle(smaller, smaller * 1.1, color, font=self.design.theme.fonts.display))
            if copy.widest <= room:
                return copy.set(copy.widest, part.position)
        message = f"`{plain_text(part.text)}` is too wide for the corner of the card `{self.face.title}`."
        raise GameError(message, part.position, "shorten it, or use `layout` to print it as the `role` or `foot`")

    def _attempt(self, width: float, height: float, scale: float, kept: float) -> tuple[SetWords, float]:
        """With how much too tall they are."""
        has_text, least = bool(self.face.text or self.face.foot), _LEAST_PICTURE * self.unit
        if has_text and width > height * 1.1:
            beside = max(width * (self.layout.picture or _PICTURE_BESIDE) / 100 * kept, least)
            band, text = self._band(width - beside, scale), self._text(width - beside, scale)
            return SetWords((beside, height), band, text, True), (band.height if band else 0) + text.height - height
        band, panel = self._band(width, scale), self._text(width, scale) if has_text else None
        band_height = band.height if band else 0
        left = height - band_height - (panel.height if panel else 0)
        # A band that is deeper or shallower than usual leaves the text its room.
        usual = height * (self.layout.picture or _PICTURE) / 100 + _BAND * self.unit - band_height
        wanted = max(usual, least) if panel else left
        return SetWords((width, min(left, wanted)), band, panel, False), max(wanted * kept, least) - left - 0.01

    def _too_long(self, excess: float) -> GameError:
        parts = [part for part in (self.face.text, self.face.name, self.face.role, self.face.foot) if part]
        longest = max(parts, key=lambda part: len(plain_text(part.text)))
        lines = int(excess / (SMALLEST_TYPE * 1.18)) + 1
        fault = f"are {lines} line{'s' * (lines > 1)} too long" if excess > 0 else "do not fit across it"
        message = f"The words of the card `{self.face.title}` {fault}, even at {SMALLEST_TYPE:g} pt."
        return GameError(message, longest.position, "shorten them, or give the deck a larger `size`, such as tarot")

    def _size(self, on_poker: float, scale: float) -> float:
        """Type shrinks less than the card does, and grows less."""
        return max(round(float(on_poker * self.unit**0.7) * scale, 1), SMALLEST_TYPE)

    def _copy(self, part: Paragraph, style: TypeStyle) -> Copy:
        return Copy(part.text, style, self.design)

    def _band(self, width: float, scale: float) -> Box | None:
        name, role, side = self.face.name, self.face.role, _SIDE * self.unit
        inner, size = width - 2 * side, self._size(_ROLE, scale**0.5)
        style = TypeStyle(size, size * 1.2, self.colors.on_band, italic=True, align=0 if name else 0.5)
        content: Box
        if name and role:
            content = self._name_and_role(name, role, style, inner, scale)
        elif name:
            content = self._name(name, inner, scale, 0.5)
        elif role:
            content = self._copy(role, replace(style, bold=True)).set(inner, role.position)
        else:
            return None
        around = max((_BAND * self.unit - content.height) / 2, 3.5 * self.unit)
        return Framed(content, (around, side, around, side))

    def _name_style(self, size: float, align: float) -> TypeStyle:
        return TypeStyle(size, size * 1.12, self.colors.on_band, font=self.design.theme.fonts.display, align=align)

    def _name_and_role(self, name: Paragraph, role: Paragraph, style: TypeStyle, width: float, scale: float) -> Box:
        """On one baseline if they can be."""
        beside, gap = self._copy(role, style), 6 * self.unit
        for size in _steps_down(self._size(_NAME, 1), self._size(_SMALLEST_NAME_IN_LINE, 1)):
            copy = self._copy(name, self._name_style(size, 0))
            if copy.widest + gap + beside.widest <= width:
                left, right = copy.set(width - beside.widest, name.position), beside.set(beside.widest, role.position)
                return Abreast([left, on_baseline_of(left, right)], 0)
        return Column([self._name(name, width, scale, 0), beside.set(width, role.position)], width)

    def _name(self, name: Paragraph, width: float, scale: float, align: float) -> Box:
        """It shrinks a little before it takes another line."""
        full, least = self._size(_NAME, 1), self._size(_TEXT, scale)
        for most_lines, share in ((1, 0.8), (2, 0.7 * scale), (3, 0.62 * scale)):
            for size in _steps_down(
                full if most_lines == 1 else max(full * 0.8 * scale, least), max(full * share, least)
            ):
                copy = self._copy(name, self._name_style(size, align))
                if copy.narrowest <= width and len((box := copy.set(width, name.position)).lines) <= most_lines:
                    return box
        return self._copy(name, self._name_style(least, align)).set(width, name.position)

    def _text(self, width: float, scale: float) -> Box:
        side, colors = _SIDE * self.unit * (1 if scale > 0.85 else 0.7), self.design.colors
        size, align = self._size(_TEXT, scale), 0.5 if self.layout.align == "center" else 0
        style = TypeStyle(size, size * (1.28 if scale > 0.85 else 1.18), colors.ink, align=align)
        small = self._size(8.5, scale)
        quiet = TypeStyle(small, small * 1.18, self.colors.deep, italic=True, align=align)
        boxes = [
            self._copy(part, own).set(width - 2 * side, part.position).but(after=size * 0.45)
            for part, own in ((self.face.text, style), (self.face.foot, quiet))
            if part
        ]
        around = _AROUND_TEXT * self.unit
        return Framed(Column(boxes, width - 2 * side), (around + TRIM_DEPTH * self.unit, side, around, side))


def on_baseline_of(large: TextBox, small: TextBox) -> Box:
    def baseline(box: TextBox) -> float:
        return (box.style.leading + box.style.size * CAP_HEIGHT) / 2

    return Framed(small, (baseline(large) - baseline(small), 0, 0, 0))


def _steps_down(largest: float, least: float) -> Iterator[float]:
    yield from (largest - step for step in range(ceil(largest - least)))
    yield least
