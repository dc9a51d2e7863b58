"""Cuts a text into pieces of a size to translate, and puts their translations back in their places."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from rulebook.core.positions import Position, Text
from rulebook.core.records import Record
from rulebook.language.text import without_expressions
from rulebook.source.files import is_markdown

HEADING = re.compile(r"(#{1,6}) +(.*)")
DIRECTIVE_HEAD = re.compile(r"::+(?![^\s\w])[ \t]*\S*")
_UNBROKEN = re.compile(r"(?ms)^[ \t]*(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?^[ \t]*(?P=fence)|(?P<comment><!--.*?-->)")
_UNDERLINED = re.compile(r"([^\n]+)\n(=+|-+)")
ITEM = re.compile(r"(?:[-*+]|[0-9]{1,3}[.)]|\[\^[^\]]+\]:) ")
_NEEDS_ITS_LINE = re.compile(r"[-*+] |[-*=_ ]+$|[:|><#]|```|~~~|!\[|\[[^\]]*\]:|[0-9]{1,3}[.)] |\w[.)] ")
_LINK_DEFINITION = re.compile(r"\[[^\]^]+\]: *\S+")
_WORD = re.compile(r"[^\W\d_]")


class TextPortion(Record):
    start: int
    end: int
    source: str
    heading: str  # the last one before it


def excerpts_of(text: Text, keeps_lines: bool = False) -> Iterator[TextPortion]:
    """Each paragraph, heading, list item and table, and each `::` line that prints words of its own."""
    heading = ""
    for start, end in _spans(text):
        source = text.value[start:end]
        if is_markdown(text.position.file.name) and (underlined := _UNDERLINED.fullmatch(source)):
            source = f"{'#' if underlined[2][0] == '=' else '##'} {underlined[1].strip()}"
        if _has_words(source):
            is_code = source.startswith(("```", "~~~")) or text.value.endswith(("    ", "\t"), 0, start)
            yield TextPortion(start, end, source if keeps_lines or is_code else _unwrapped(source), heading)
        if found := HEADING.fullmatch(source):
            heading = found[2]


def _spans(text: Text) -> Iterator[tuple[int, int]]:
    def hidden(found: re.Match[str]) -> str:
        before = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
        is_alone = found["comment"] and not before.strip()
        indent = len(found[0]) - len(found[0].lstrip())
        return " " * len(found[0]) if is_alone else " " * indent + "·" * (len(found[0]) - indent)

    span: tuple[int, int] | None = None
    last_end = 0
    for line in re.finditer(r"\S(?:[^\n]*\S)?", masked := _UNBROKEN.sub(hidden, without_expressions(text))):
        is_alone = bool(DIRECTIVE_HEAD.match(line[0]) or HEADING.match(line[0]))
        is_new = is_alone or bool(ITEM.match(line[0])) or masked.count("\n", last_end, line.start()) > 1
        if span and is_new:
            yield span
        span, last_end = (line.start() if is_new or not span else span[0], line.end()), line.end()
        if is_alone or _UNDERLINED.fullmatch(masked, *span):
            yield span
            span = None
    yield from [span] if span else []


def _has_words(source: str) -> bool:
    if head := DIRECTIVE_HEAD.match(source):
        rest = source[head.end() :]
        is_wrapper = head[0].startswith(":::")
        return bool(_WORD.search(rest)) if is_wrapper else '"' in rest
    if "{{" in source and not re.search(r"['\"]|\b(?:words|ordinal|they|them|their)\(", source):
        source = re.sub(r"(?s)\{\{.*?\}\}", "", source)
    return bool(_WORD.search(source)) and not _LINK_DEFINITION.fullmatch(source)


def _unwrapped(source: str) -> str:
    """Joins the lines that were broken only to fit an editor."""
    first, *others = source.split("\n")
    parts, quote = [first], ">" if first.startswith(">") else ""
    for line in others:
        words = line.lstrip().removeprefix(quote).lstrip()
        follows_a_break = parts[-1].endswith(("  ", "\\", "|", ">")) or parts[-1].startswith("> [!")
        is_kept = follows_a_break or not words or "|" in words or _NEEDS_ITS_LINE.match(words)
        parts.append(f"\n{line}" if is_kept else f" {words}")
    return "".join(parts)


class SplicedText(Text):
    """Stretches of a source text and of a catalogue, each of which still knows where it was written."""

    starts: tuple[int, ...] = ()
    origins: tuple[tuple[Text, int], ...] = ()  # for each stretch, its text and where in that it starts

    def at(self, offset: int) -> Position:
        place = bisect_right(self.starts, max(offset, 0)) - 1
        text, start = self.origins[place]
        return text.at(start + offset - self.starts[place])


def spliced(text: Text, translated: Sequence[tuple[TextPortion, Text]]) -> Text:
    value, starts, origins, done = "", [], [], 0
    for excerpt, translation in translated:
        starts += [len(value), len(value) + excerpt.start - done]
        origins += [(text, done), (translation, 0)]
        value += text.value[done : excerpt.start] + translation.value
        done = excerpt.end
    position = translated[0][1].position if translated[0][0].start == 0 else text.position
    return SplicedText(value + text.value[done:], position, (*starts, len(value)), (*origins, (text, done)))
