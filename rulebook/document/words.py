"""The generator's own phrases, with styled text and pieces in their blanks."""

from collections.abc import Sequence

from rulebook.document.blocks import Inline, Inlines, Span
from rulebook.locale.phrases import BLANK, Phrases


class Words(Phrases):
    def __call__(self, name: str, /, **blanks: str | int | Inlines) -> Inlines:
        inlines: list[Inline] = []
        for place, part in enumerate(BLANK.split(self.vocabulary[name])):
            value = blanks[part] if place % 2 else part
            inlines += value if isinstance(value, tuple) else [Span(str(value))]
        return tuple(inlines)

    def listed(self, items: Sequence[Inlines]) -> Inlines:
        inlines: list[Inline] = []
        for joint, item in zip(self.joints(len(items)), items, strict=True):
            inlines += (Span(joint), *item) if joint else item
        return tuple(inlines)
