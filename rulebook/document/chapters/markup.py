"""Reads Markdown into the document's blocks."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document import blocks
from rulebook.document.blocks import Block, Blocks, Footnote, Inline, Inlines, Spot, Style
from rulebook.document.chapters.editor_markup import ATTRIBUTES, attributes_in, callout_meant_by
from rulebook.document.chapters.inlines import InlineReader
from rulebook.document.chapters.line_parts import is_printed, trimmed, with_small_pictures_as_icons
from rulebook.document.chapters.markdown_processors import without_entities
from rulebook.document.chapters.outline import outline_of
from rulebook.document.chapters.passages import MOST_SIDE_BY_SIDE, TextOutline, TypedBlock, TypedLine
from rulebook.document.chapters.pictures import TypedPicture
from rulebook.document.chapters.table_rows import as_grid
from rulebook.document.evaluated_text import EvaluatedText, restyled
from rulebook.locale.spacing import unwrapped

_HEADING_ID = re.compile(r" *\{ *#([^\s{}]+) *\}$")
_HEADING_ATTRIBUTES = re.compile(rf" *{ATTRIBUTES}$")
_TASK = re.compile(r"\[([ xX])\](?: +|$)")
_ALERT = re.compile(r"\[!(\w+)\][+-]? *")
_GITHUB_ALERTS = ("note", "important", "tip", "warning", "caution")
_DRAWN_BY_GITHUB = ("mermaid", "math", "geojson", "topojson", "stl")


def read_inlines(evaluated: EvaluatedText, text: str | None = None) -> Inlines:
    """Reads a caption or a table cell, where there are no blocks. `text` is a quoted part of `evaluated`."""
    line = unwrapped(evaluated.text if text is None else text, evaluated.words.language)
    words = re.sub(r"[^\S\u00a0\u202f\u3000]+", " ", line)
    outline = outline_of(evaluated) if text and "[" in text else TextOutline(evaluated)
    inlines = InlineReader(outline, [TypedLine(0, words)], lambda label: () if label in outline.footnotes else None)
    return tuple(part for part in inlines.one_line() if text is None or not isinstance(part, (Footnote, Spot)))


def read_caption(evaluated: EvaluatedText, text: str) -> Inlines:
    """Reads words that follow a wrapper's name. Unlike a quotation, they keep their footnotes and marks."""
    reader = BlockReader(outline_of(evaluated) if "[" in text else TextOutline(evaluated))
    return reader._line([TypedLine(max(evaluated.text.find(text), 0), text)])


class BlockReader:
    def __init__(self, outline: TextOutline) -> None:
        self.outline, self.evaluated = outline, outline.evaluated
        self.spots: list[Inline] = []  # anchors that stood alone, and now wait for the next words
        self.tags: list[tuple[str, Style]] = []  # opened in a paragraph of their own, to style those after it
        self.is_in_footnote = False
        self.is_in_figure = False  # where pictures side by side are not icons, however small

    def read(self, passages: list[TypedBlock]) -> Blocks:
        if any(passage.kind in ("tag", "end tag") for passage in passages):
            from rulebook.document.chapters.html_blocks import without_tags

            passages = without_tags(passages)
        found: list[Block] = []
        for _, run in groupby(filter(_holds_something, passages), key=self._series):
            with self.evaluated.problems.caught():
                found += self._blocks(list(run))
        return tuple(found)

    def waiting_spots(self) -> Blocks:
        spots, self.spots = tuple(self.spots), []
        return (blocks.Paragraph(spots[0].position, spots),) if spots and isinstance(spots[0], Spot) else ()

    def _series(self, passage: TypedBlock) -> object:
        """What neighbours that make one block have in common."""
        if passage.kind == "item":
            return passage.mark if self.evaluated.is_manuscript else passage.mark[:-1]
        if passage.kind in ("term", "meaning"):
            return "definitions"
        return (
            "tip" if passage.kind == "quote" and not (self.evaluated.is_manuscript or self._alert(passage)) else passage
        )

    def _blocks(self, run: list[TypedBlock]) -> Iterator[Block]:
        passage = run[0]
        position = self.evaluated.locate(passage.start)
        match passage.kind:
            case "paragraph":
                yield from self._paragraph(passage.lines)
            case "heading":
                yield from self._heading(passage)
            case "item":
                yield self._list(run)
            case "list":
                yield from self.read(passage.children)
            case "term" | "meaning":
                yield from self._definitions(run)
            case "quote":
                yield from self._quote(run)
            case "table":
                yield from self._table(as_grid(passage, self.evaluated))
            case "grid":
                yield from self._table(passage)
            case "code":
                yield from self._code(passage, [line.text for line in passage.lines])
            case "html":
                yield from self._unread_html(passage)
            case "divider":
                yield blocks.Divider(position)
            case "anchor":
                self.spots.append(Spot(position, self.evaluated.plain(passage.mark)))
            case "summary":
                yield from map(_in_bold, self._paragraph(passage.lines) if passage.lines else ())
            case "aside":
                yield blocks.Callout(position, "note", (), self.read(passage.children))
            case "centred":
                for block in self.read(passage.children):
                    yield replace(block, is_centred=True) if isinstance(block, blocks.Picture) else block
            case "columns":
                yield from _side_by_side([self.read(column.children) for column in passage.children], position)

    def _footnote(self, label: str) -> Blocks | None:
        if self.is_in_footnote or label not in self.outline.footnotes:
            return None
        reader = BlockReader(self.outline)
        reader.is_in_footnote = True
        return reader.read(self.outline.footnotes[label].children)

    def _line(self, lines: Sequence[TypedLine]) -> Inlines:
        return self._after_spots(InlineReader(self.outline, lines, self._footnote).one_line())

    def _after_spots(self, text: Inlines) -> Inlines:
        spots, self.spots = self.spots, []
        return (*spots, *text)

    def _paragraph(self, lines: Sequence[TypedLine]) -> Iterator[Block]:
        position, last = self.evaluated.locate(lines[0].start), lines[-1]
        if (named := _HEADING_ID.search(last.text.rstrip())) and not last.text[: named.start(1)].endswith("]{#"):
            self.spots.append(Spot(self.evaluated.locate(last.start + named.start(1)), self.evaluated.plain(named[1])))
            lines = [*lines[:-1], last._replace(text=last.text[: named.start()])]
        reader = InlineReader(self.outline, lines, self._footnote)
        reader.tags += self.tags
        parts = list(with_small_pictures_as_icons(reader.parts(), self.is_in_figure))
        has_words = any(isinstance(part, TypedPicture) or is_printed(part) for part in parts)
        self.tags = [tag for tag in reader.tags if tag in self.tags or not (has_words or tag[0] == "a")]
        for _, group in groupby(parts, key=lambda part: isinstance(part, TypedPicture)):
            run = list(group)
            yield from (part.picture for part in run if isinstance(part, TypedPicture))
            text = trimmed([part for part in run if not isinstance(part, TypedPicture)])
            if any(map(is_printed, text)):
                yield blocks.Paragraph(position, self._after_spots(text))
            else:
                self.spots += [part for part in text if isinstance(part, Spot)]

    def _heading(self, heading: TypedBlock) -> Iterator[Block]:
        *lines, last = heading.lines
        named = (_HEADING_ATTRIBUTES if self.evaluated.is_manuscript else _HEADING_ID).search(last.text.rstrip())
        text = self._line([*lines, last._replace(text=last.text[: named.start()]) if named else last])
        name = self.evaluated.plain((attributes_in(named[0]) if named else heading.attributes).get("id", ""))
        hashes = len(heading.mark)
        if any(map(is_printed, text)):
            yield blocks.Heading(self.evaluated.locate(heading.start), 1 if hashes <= 2 else 2, text, hashes, name)
        else:
            self.spots += [part for part in text if isinstance(part, Spot)]

    def _list(self, items: list[TypedBlock]) -> Block:
        first = items[0]
        tasks = [_take_opening(item, _TASK) for item in items]
        ticks = tuple(task[1] != " " if task else None for task in tasks) if any(tasks) else ()
        counting = "1" if first.number is None else first.mark[0]
        contents = tuple(self.read(item.children) for item in items)
        return blocks.Items(self.evaluated.locate(first.start), contents, first.number, counting, ticks)

    def _definitions(self, run: list[TypedBlock]) -> Iterator[Block]:
        entries: list[tuple[Inlines, Blocks]] = []
        for passage in run:
            if passage.kind == "term":
                entries.append((self._line(passage.lines), ()))
            elif entries:
                entries[-1] = (entries[-1][0], entries[-1][1] + self.read(passage.children))
            else:
                yield from self.read(passage.children)
        yield from [blocks.Definitions(self.evaluated.locate(run[0].start), tuple(entries))] if entries else []

    def _quote(self, run: list[TypedBlock]) -> Iterator[Block]:
        quote = run[0]
        position = self.evaluated.locate(quote.start)
        if word := self._alert(quote):
            first = quote.children[0].lines.pop(0)
            title = self._line([first._replace(text=_ALERT.sub("", first.text, 1))])
            name = self.evaluated.words(word) if word in _GITHUB_ALERTS else (blocks.Span(word.capitalize()),)
            yield blocks.Callout(position, callout_meant_by(word), title or name, self.read(quote.children))
        elif contents := self.read([child for quote in run for child in quote.children]):
            is_manuscript = self.evaluated.is_manuscript
            yield (
                blocks.Quotation(position, contents) if is_manuscript else blocks.Callout(position, "tip", (), contents)
            )

    def _alert(self, quote: TypedBlock) -> str:
        """The kind of alert that the quote is, or "". Obsidian allows any word."""
        word = found[1].lower() if (found := _opening(quote, _ALERT)) else ""
        return word if self.evaluated.is_manuscript or word in _GITHUB_ALERTS else ""

    def _table(self, grid: TypedBlock) -> Iterator[Block]:
        position, rows = self.evaluated.locate(grid.start), [row.children for row in grid.children]
        width = max(map(len, rows))
        marks = ([cell.mark for cell in rows[0] or rows[1]] + [""] * width)[:width]
        rows = [row + [TypedBlock("cell", grid.start)] * (width - len(row)) for row in rows]
        if width <= MOST_SIDE_BY_SIDE and any(map(self._is_row_of_pictures, rows)):
            yield from self._gallery(rows)
        else:
            cells = tuple(tuple(self._line(cell.lines) for cell in row) for row in rows)
            yield blocks.Table(position, cells, tuple(mark or "left" for mark in marks))

    def _is_row_of_pictures(self, row: list[TypedBlock]) -> bool:
        filled = [cell for cell in row if cell.text]
        if not filled or not all(re.search(r"(?i)!\[|<img", cell.text) for cell in filled):
            return False
        contents = (InlineReader(self.outline, cell.lines, self._footnote).parts() for cell in filled)
        return all(any(isinstance(part, TypedPicture) and part.is_large for part in parts) for parts in contents)

    def _gallery(self, rows: list[list[TypedBlock]]) -> Iterator[Block]:
        """A table that is there to put pictures side by side becomes columns, where they can keep their size."""
        for row in rows:
            columns = [tuple(self._paragraph(cell.lines)) if cell.lines else () for cell in row]
            if row is rows[0]:
                columns = [tuple(map(_in_bold, column)) for column in columns]
            if any(columns):
                yield from _side_by_side(columns, self.evaluated.locate(row[0].start))

    def _code(self, code: TypedBlock, lines: list[str]) -> Iterator[Block]:
        if (language := code.attributes.get("language")) in _DRAWN_BY_GITHUB:
            hint = "export it as SVG, and put it in as a picture"
            self.evaluated.note(f"This `{language}` block is printed as code, and not drawn.", code.start, hint)
        if language and language.startswith("{=") and self.evaluated.is_manuscript:  # pandoc's, for another format
            if re.sub("(?s)<!--.*?-->", "", code.text).strip():
                self.evaluated.note(f"This `{language}` block is not printed.", code.start, "write it as Markdown")
        elif text := "\n".join(line.rstrip() for line in lines).strip("\n"):
            printed = tuple(tuple(self.evaluated.inlines(line)) for line in text.split("\n"))
            yield blocks.Verbatim(self.evaluated.locate(code.start), printed)

    def _unread_html(self, element: TypedBlock) -> Iterator[Block]:
        if element.mark == "pre":
            text = re.sub(r"(?i)</?(?:pre|code|span|a|b|i|em|strong)\b[^<>]*>", "", element.text)
            yield from self._code(element, without_entities(re.sub(r"(?i)<br */?>", "\n", text)).split("\n"))
        elif element.mark != "comment":
            self.evaluated.note(f"`<{element.mark}>` has no effect on a book.", element.start, "delete it")


def _in_bold(block: Block) -> Block:
    if not isinstance(block, blocks.Paragraph):
        return block
    return replace(block, text=tuple(restyled(part, Style(bold=True)) for part in block.text))


def _side_by_side(columns: list[Blocks], position: Position) -> Blocks:
    if len(columns) == 1:
        return columns[0]

    def widened(block: Block) -> Block:  # its share was of the whole width
        if isinstance(block, blocks.Picture) and block.share:
            return replace(block, share=min(1, block.share * len(columns)))
        return block

    return (blocks.Columns(position, (1,) * len(columns), tuple(tuple(map(widened, column)) for column in columns)),)


def _holds_something(passage: TypedBlock) -> bool:
    """False for a footnote, which is printed where it is cited, and for a paragraph of link definitions."""
    return passage.kind != "footnote" and (bool(passage.lines) or passage.kind not in ("paragraph", "heading"))


def _opening(container: TypedBlock, pattern: re.Pattern[str]) -> re.Match[str] | None:
    first = container.children[0] if container.children else None
    return pattern.match(first.lines[0].text) if first and first.kind == "paragraph" and first.lines else None


def _take_opening(container: TypedBlock, pattern: re.Pattern[str]) -> re.Match[str] | None:
    if found := _opening(container, pattern):
        lines = container.children[0].lines
        lines[0] = TypedLine(lines[0].start + found.end(), lines[0].text[found.end() :])
    return found
