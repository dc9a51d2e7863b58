"""What stands above an example's panels: its heading, its situation, and the key to its marks."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.document.blocks import Episode, Panels, plain_text
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Node
from rulebook.layout.boxes import HEADING, Abreast, Box, Column, Drawn, Framed, Landmark
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.text.headings import as_written, title_words
from rulebook.layout.text.setting import Copy, set_text
from rulebook.pieces.scene import scene_drawing
from rulebook.type.fonts import CAP_HEIGHT

_BETWEEN_ENTRIES = 12
_UNDER_KEY = 6  # frames and sparks reach above their pictures


class _KeyLine(Box):
    """Flush right. It leaves out the marks that a key higher on its page has named."""

    def __init__(self, entries: list[tuple[Box, str]]) -> None:
        width = sum(box.width + _BETWEEN_ENTRIES for box, _ in entries) - _BETWEEN_ENTRIES
        super().__init__(width, max(box.height for box, _ in entries))
        self._entries = entries

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        wanted = [box for box, name in self._entries if name not in page.named_marks]
        page.named_marks.update(name for _, name in self._entries)
        x += self.width + _BETWEEN_ENTRIES - sum(box.width + _BETWEEN_ENTRIES for box in wanted)
        for box in wanted:
            yield box.draw(x, top - (self.height - box.height) / 2, page)
            x += box.width + _BETWEEN_ENTRIES


def key_lines(block: Panels, width: float, design: PageDesign) -> list[Box]:
    lines: list[list[tuple[Box, str]]] = []
    for scene, name in block.key:
        entry = Drawn(scene_drawing(scene, design.theme, 1), alt=name)
        if not lines or sum(box.width + _BETWEEN_ENTRIES for box, _ in lines[-1]) + entry.width > width:
            lines.append([])
        lines[-1].append((entry, name))
    air = 0 if design.paper.is_standard else 3
    return [key.but(before=air) for line in lines if (key := _KeyLine(line)).width <= width]


def flush_right(key: list[Box], width: float) -> Box:
    return Column([Framed(line, (0, 0, 0, width - line.width)).like(line) for line in key], width)


def example_head(episode: Episode, width: float, design: PageDesign, key: list[Box], key_below: bool) -> Box:
    """It takes the key out of the list: to its right if there is room, or else beneath it, with `key_below`."""
    marks = [Landmark(episode.anchor.name)]
    if not episode.title:
        return Column(marks, width)
    marks.append(Landmark(f"{HEADING}{id(episode)}", plain_text((*episode.label, *episode.title)), level=1))
    heading = _heading(episode, width, design)
    if len(key) == 1 and heading.width + key[0].width + 16 <= width:
        heading = Abreast([heading, key[0]], width - heading.width - key.pop().width, align=0.5)
    situation = set_text(episode.situation, replace(design.caption, italic=True), design, width, episode.position)
    is_told = situation.lines and (design.stature or episode.is_situation_written)
    lines = [heading, situation.but(before=design.sized(0, 1))] if is_told else [heading]
    if key and key_below:
        lines.append(Framed(flush_right(key, width), (0, 0, _UNDER_KEY, 0)).but(before=2))
        key.clear()
    return Framed(Column([*marks, *lines], width).but(give=0), (0, 0, design.sized(3, 9), 0))


def _heading(episode: Episode, width: float, design: PageDesign) -> Box:
    """No wider than its words. The title stands on the label's baseline, or beneath it if little room is left."""
    label_size, size = design.sized(13, 15), max(design.body.size, design.sized(11, 12))
    title_style = TypeStyle(size, size * 1.22, design.colors.ink, bold=True)
    label = title_words(episode.label, label_size, design.colors.accent, design)
    title = Copy(episode.title, title_style, design)
    lead = label.set(min(label.widest, width), episode.position).but(tag=None)
    room = width - lead.width - 6 if lead.lines else 0
    is_beside = room >= max(title.narrowest, min(title.widest, width / 2))
    words = title.set(min(title.widest, room if is_beside else width), episode.position).but(tag=None)
    first = as_written(lead, episode.label, design)
    if is_beside:
        drop = _baseline(lead.style) - _baseline(title_style)
        heading: Box = Abreast([first, Framed(words, (drop, 0, 0, 0))], 6)
    else:
        heading = Column([first, words], max(lead.width, words.width))
    return heading.but(tag=Tag("H", rank=4 if design.inset else 2))


def _baseline(style: TypeStyle) -> float:
    return (style.leading + style.size * CAP_HEIGHT) / 2
