"""Gives each reference its target, and prints the target's number or page."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.problems import Problem, Problems
from rulebook.document.blocks import Block, Footnote, Icon, Inline, Inlines, PageNumber, Span, Style, plain_text
from rulebook.document.evaluated_text import restyled
from rulebook.document.lookup.rewriting import Rewriter, title_of
from rulebook.document.lookup.targets import Target, Targets
from rulebook.document.words import Words
from rulebook.source.files import is_markdown

_FURTHEST_LINK = 60  # in lines from the start of its block


class References(Rewriter):
    def __init__(self, targets: Targets, is_numbered: bool, words: Words, problems: Problems) -> None:
        self._targets, self._is_numbered, self._words, self._problems = targets, is_numbered, words, problems
        self._title: Inlines = ()  # of the block that is being read

    def block(self, block: Block) -> Block:
        self._title = title_of(block)
        return super().block(block)

    def line(self, text: Inlines, position: Position) -> Inlines:
        # Paper cannot be clicked, so a link says where it leads. A title has no room for that.
        says_where = (self._is_numbered or is_markdown(position.file.original)) and text is not self._title
        parts = [self._with_anchor(part) if isinstance(part, PageNumber) else part for part in text]
        paged = {part.target for part in parts if isinstance(part, PageNumber)}
        printed: list[Inline] = []
        place = 0
        while place < len(parts):
            first = parts[place]
            if not (isinstance(first, Span) and first.style.link.startswith("#")):
                printed.append(self.inside(first, first.position) if isinstance(first, Footnote) else first)
                place += 1
                continue
            end = _end_of_link(parts, place, first.style.link)
            words, place = tuple(parts[place:end]), end
            if not (target := self._find(first.style.link[1:], position, has_words=bool(plain_text(words)))):
                printed += words
                continue
            style = replace(first.style, link=f"#{target.anchor}")
            if not plain_text(words):
                printed += self._whereabouts(target, style, position)
                continue
            printed += [_led_to(part, style.link) for part in words]
            if says_where and target.anchor not in paged and not _quotes(words, target.number):
                following = parts[place] if place < len(parts) else None
                is_bracketed = isinstance(following, Span) and following.text.startswith(")")
                printed += self._after_words(target, style, position, is_bracketed)
        return tuple(printed)

    def _after_words(self, target: Target, style: Style, position: Position, is_bracketed: bool) -> Iterator[Inline]:
        around = Style(italic=style.italic, quiet=style.quiet, struck=style.struck)
        linked = replace(around, link=style.link)
        where = self._whereabouts(target, linked, position)
        if target.is_chapter and target.number:  # alone, its number would read as a quantity or a page
            where = tuple(restyled(part, linked) for part in self._words("in_chapter", number=where))
        yield Span(", " if is_bracketed else " (", around)
        yield from where
        yield from () if is_bracketed else [Span(")", around)]

    def _whereabouts(self, target: Target, style: Style, position: Position) -> Inlines:
        if target.number:
            return (Span(target.number.replace(" ", "\u00a0"), replace(style, bold=True)),)
        page = self._words("on_page", number=(PageNumber(position, target.anchor),))
        return tuple(restyled(part, style) for part in page)

    def _with_anchor(self, page: PageNumber) -> PageNumber:
        target = self._find(page.target, page.position, in_link=False)
        return replace(page, target=target.anchor) if target else page

    def _find(self, name: str, position: Position, has_words: bool = True, in_link: bool = True) -> Target | None:
        in_manuscript = is_markdown(position.file.original)
        if target := self._targets.find(name, position.file):
            return target
        name = name.rpartition("#")[2]
        hint = self._targets.hint(name)
        position = _where(f"#{name}", position) if in_link else position
        kinds = "heading or other part" if in_manuscript else "chapter, rule, example or table"
        message = f"The book prints no {kinds} called `{name}`."
        if has_words or in_manuscript or self._is_numbered:
            self._problems.error(message, position, hint)
        else:  # format 1 lets a YAML link with no words lead anywhere
            self._problems.add(Problem(f"{message[:-1]}, so this link is not printed.", position, str(hint), "note"))
        return None


def _end_of_link(parts: list[Inline], start: int, link: str) -> int:
    """An icon has no style, so it is taken to be in the link if the link's words go on after it, or lead up to it."""
    end = start
    for place in range(start, len(parts)):
        part, before = parts[place], parts[place - 1]
        if isinstance(part, (Span, PageNumber)):
            if part.style.link != link:
                break
            end = place + 1
        elif isinstance(part, Icon) and end == place and isinstance(before, Span) and before.text.endswith(" "):
            end = place + 1
    return end


def _led_to(part: Inline, link: str) -> Inline:
    return replace(part, style=replace(part.style, link=link)) if isinstance(part, (Span, PageNumber)) else part


def _quotes(words: Inlines, number: str) -> bool:
    """As in `[rule 4.1](#sail)`."""
    return bool(number and re.search(rf"(?<![\w.]){re.escape(number)}(?!\w|\.\d)", plain_text(words), re.IGNORECASE))


def _where(written: str, block: Position) -> Position:
    pattern = re.compile(rf"{re.escape(written)}(?![\w-])")
    for number, line in enumerate(block.file.lines[block.line - 1 : block.line + _FURTHEST_LINK], block.line):
        if found := pattern.search(line):
            return Position(block.file, number, found.start() + 1)
    return block
