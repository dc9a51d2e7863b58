"""Rules as the book prints them."""

from msgspec.structs import replace

from rulebook.core.positions import Located
from rulebook.document.blocks import Anchor, Block, Blocks, Inlines, Items, Paragraph, Span, Style, plain_text
from rulebook.document.evaluated_text import restyled
from rulebook.locale.spacing import gap_after, stop_after
from rulebook.pieces.scene import Scene


class RulePicture(Located):
    scene: Scene
    description: str


class PrintedRule(Located):
    title: Inlines  # empty under a heading of the author's own
    blocks: Blocks
    pictures: tuple[RulePicture, ...] = ()

    @property
    def run_in(self) -> Blocks:
        """With its title in bold at the start of its first paragraph, as it is set where room is short."""
        if not self.title:
            return self.blocks
        anchors = tuple(block for block in self.blocks if isinstance(block, Anchor))
        text = self.blocks[len(anchors) :]
        first, rest = (
            (text[0], text[1:]) if text and isinstance(text[0], Paragraph) else (Paragraph(self.position, ()), text)
        )
        title = plain_text(self.title)
        stop = "" if title[-1:] in ".!?:…。！？：" else stop_after(title)
        lead = (
            *(restyled(inline, Style(bold=True)) for inline in (*self.title, Span(stop))),
            Span(gap_after(title + stop)),
        )
        return (*anchors, replace(first, text=(*lead, *first.text)), *rest)


class Rules(Block):
    rules: tuple[PrintedRule, ...]
    numbered: bool = False
    automatic: bool = False  # of a game with no chapters, which has asked for neither this order nor these pictures

    @property
    def as_text(self) -> Blocks:
        """Without headings or pictures."""
        if self.numbered:
            return (Items(self.position, tuple(rule.run_in for rule in self.rules), 1),)
        return tuple(block for rule in self.rules for block in rule.run_in)
