"""The part `counter`."""

import re
from contextlib import suppress
from typing import ClassVar

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import pad, row, wrapped
from rulebook.drawing.lettering import label
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import polygon, rectangle
from rulebook.engine.trace import Frame
from rulebook.locale.phrases import Phrases
from rulebook.pieces.faces import face_of
from rulebook.pieces.part_kind import PartKind, Snapshot
from rulebook.pieces.scene import Scene, sentence_about
from rulebook.pieces.style import PieceStyle
from rulebook.source.theme import Theme
from rulebook.source.view import PartKeys

_TAG_GAP = 1.5
# Its thousands may be set apart.
_WHOLE_NUMBER = re.compile(r"[-−]?(?:[0-9]{1,18}|[0-9]{1,3}(?:[,.\s'’][0-9]{3}){1,5})")


class Counter(Scene):
    value: str
    label: str = ""
    change: str = ""  # such as +20

    shares_a_row: ClassVar[bool] = True
    is_small: ClassVar[bool] = True

    def describe(self, words: Phrases) -> list[str]:
        return [sentence_about(self.label, f"{self.value} ({self.change})" if self.change else self.value, [], words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """Its change stands at its left, or above it if there is no room there."""
        theme = style.theme
        value = label(self.value, theme.colors.primary, theme.fonts.numerals, 12)
        tags = [_tag(self.change, 9 + 3 * style.ease, theme)] if self.change else []
        left = room - value.width - sum(tag.width + _TAG_GAP for tag in tags) - 21
        name = [style.label(self.label, left, align=1)] if self.label else []
        content = pad(row([*name, value], 5), *(4, 6.5 + 1.5 * style.ease) * 2)
        frame = rectangle((0, 0, content.width, content.height), 10, WHITE, mix(WHITE, theme.colors.quiet, 0.45), 0.6)
        counter = wrapped([*tags, replace(content, nodes=(frame, *content.nodes))], _TAG_GAP, room)
        return named(counter, OBSTACLE)

    @property
    def is_marked(self) -> bool:
        return bool(self.change)


class CounterKind(PartKind):
    keys = PartKeys("counter", "Draws this number or word.")
    is_counted = True  # a number that is only ever set has no change to show

    def scene(self, snapshot: Snapshot) -> Counter | None:
        text = str(face_of(self.value(snapshot.state)))
        try:
            earlier = str(face_of(self.value(snapshot.before)))
        except GameError:  # it need not make sense in a state that is never drawn
            earlier = text
        return Counter(text, snapshot.label, self._change(earlier, text)) if text else None

    def is_emptied_by(self, frame: Frame) -> bool:
        """Whether a rule that only judges a roll takes all of a turn's amount."""
        if frame.chance or not (self.lasts_one_turn and self.is_counted):
            return False
        with suppress(GameError):  # it need not make sense in a state that is never drawn
            old, new = (_number(str(face_of(self.value(state)))) for state in (frame.before, frame.middle))
            return new == 0 and old is not None and old > 0
        return False

    def _change(self, earlier: str, now: str) -> str:
        old, new = _number(earlier), _number(now)
        if old is None or new is None or old == new or not self.is_counted:
            return ""
        is_grouped = not (earlier + now).replace("-", "").replace("−", "").isdigit()
        digits = self.context.words.figure(abs(new - old)) if is_grouped else str(abs(new - old))
        return ("+" if new > old else "−") + digits


def without_the_banked(scenes: dict[PartKind, Scene | None]) -> list[Scene | None]:
    """Leaves out a turn's counter whose whole value has just gone into one that lasts."""
    counters = {part: scene for part, scene in scenes.items() if isinstance(scene, Counter)}
    gains = {
        _number(each.change[1:]) for part, each in counters.items() if "+" in each.change and not part.lasts_one_turn
    }
    banked = {part for part, each in counters.items() if not each.change and _number(each.value) in gains}
    return [scene for part, scene in scenes.items() if not (part in banked and part.lasts_one_turn)]


def _number(text: str) -> int | None:
    if not _WHOLE_NUMBER.fullmatch(text):
        return None
    size = int(re.sub(r"[^0-9]", "", text))
    return -size if text[0] in "-−" else size


def _tag(change: str, size: float, theme: Theme) -> Drawing:
    """Gold for a gain, and grey for a loss. It points at the counter, whose value already includes it."""
    point = size * 0.46
    words = label(change, theme.colors.ink, theme.fonts.numerals, size)
    words = pad(words, size * 0.15, size * 0.25 + point * 0.8, size * 0.15, size * 0.3)
    width, height = words.width, words.height
    corners = [(0, 0), (width - point, 0), (width, height / 2), (width - point, height), (0, height)]
    color = theme.colors.highlight if change.startswith("+") else mix(WHITE, theme.colors.quiet, 0.18)
    return replace(words, nodes=(polygon(corners, color, theme.colors.ink, 0.7), *words.nodes))
