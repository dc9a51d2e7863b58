"""What a paragraph holds, before its large pictures are set apart."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rulebook.document.blocks import Inline, Inlines, Span, Spot
from rulebook.document.chapters.pictures import TypedPicture

Part = Inline | TypedPicture
BREAK = Span("\n")


def is_printed(part: Part) -> bool:
    if isinstance(part, Span):
        return bool(part.text.strip()) or (not part.text and bool(part.style.link))
    return not isinstance(part, (Spot, TypedPicture))


def trimmed(inlines: Sequence[Inline]) -> Inlines:
    """Without line breaks at either end."""
    start, end = 0, len(inlines)
    while start < end and inlines[start] == BREAK:
        start += 1
    while start < end and inlines[end - 1] == BREAK:
        end -= 1
    return tuple(inlines[start:end])


def with_small_pictures_as_icons(parts: list[Part], is_in_figure: bool) -> Iterator[Part]:
    """One that is alone on its line stays a picture."""
    for _, group in groupby(parts, key=lambda part: part is BREAK):
        line = list(group)
        words = [place for place, part in enumerate(line) if is_printed(part)]
        is_shared = bool(words) or (not is_in_figure and sum(isinstance(part, TypedPicture) for part in line) > 1)
        for place, part in enumerate(line):
            if isinstance(part, TypedPicture) and is_shared:
                is_between_words = bool(words) and words[0] < place < words[-1] and not part.has_own_line
                yield part.icon if part.fits_in_line(is_between_words) else part
            else:
                yield part
