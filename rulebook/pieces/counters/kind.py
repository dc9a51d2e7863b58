"""The part `counter`."""

import re
from typing import ClassVar

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import pad, row
from rulebook.drawing.lettering import label
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import polygon, rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.faces import face_of
from rulebook.pieces.part_kind import PartKind, Snapshot
from rulebook.pieces.scene import Scene, sentence_about
from rulebook.pieces.style import PieceStyle
from rulebook.source.theme import Theme
from rulebook.source.view import PartKeys

_WHOLE_NUMBER = re.compile(
    r"[-−]?(?:[0-9]{1,18}|[0-9]{1,3}(?:[,.\s'’][0-9]{3}){1,5})"
)  # perhaps with its thousands set apart


class Counter(Scene):
    value: str
    label: str = ""
    change: str = ""  # such as +20

    shares_a_row: ClassVar[bool] = True
    is_small: ClassVar[bool] = True

    def describe(self, words: Phrases) -> list[str]:
        return [sentence_about(self.label, f"{self.value} ({self.change})" if self.change else self.value, [], words)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """At the smallest scale its change sits on its corner, and so takes no room."""
        theme = style.theme
        value = label(self.value, theme.colors.primary, theme.fonts.numerals, 12)
        tag = _tag(self.change, bool(style.ease), theme)
        beside = tag.width + 1.5 if self.change and style.ease else 0
        name = [style.label(self.label, room - value.width - beside - 21, align=1)] if self.label else []
        content = pad(row([*name, value], 5), *(4, 6.5 + 1.5 * style.ease) * 2)
        frame = rectangle((0, 0, content.width, content.height), 10, WHITE, mix(WHITE, theme.colors.quiet, 0.45), 0.6)
        counter = replace(content, nodes=(frame, *content.nodes))
        if beside:
            counter = row([tag, counter], 1.5)
        elif self.change:
            counter = replace(
                counter, nodes=(*counter.nodes, tag.at(counter.width - tag.width - 2, counter.height - 4))
            )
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

    def _change(self, earlier: str, now: str) -> str:
        old, new = _number(earlier), _number(now)
        if old is None or new is None or old == new or not self.is_counted:
            return ""
        is_grouped = not (earlier + now).replace("-", "").replace("−", "").isdigit()
        digits = f"{abs(new - old):,}".replace(
            ",", self.context.words.vocabulary["thousands"][1:-3] if is_grouped else ""
        )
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


def _tag(change: str, is_beside: bool, theme: Theme) -> Drawing:
    """Gold for a gain, and grey for a loss. Beside the counter it points at it, since the value already includes it."""
    size, point = (12, 5.5) if is_beside else (8, 0)
    words = label(change, theme.colors.ink, theme.fonts.numerals, size)
    words = pad(words, size * 0.15, size * 0.25 + point * 0.8, size * 0.15, size * 0.3)
    width, height = words.width, words.height
    corners = [(0, 0), (width - point, 0), (width, height / 2), (width - point, height), (0, height)]
    color = theme.colors.highlight if change.startswith("+") else mix(WHITE, theme.colors.quiet, 0.18)
    return replace(words, nodes=(polygon(corners, color, theme.colors.ink, 0.7), *words.nodes))
