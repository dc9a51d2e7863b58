"""Divides Markdown into its passages, a line at a time.

Python-Markdown reads what is inside each one. It cannot do this step: it keeps no line numbers, nests only by four
spaces, and finds no fence inside a list or a quote.

A manuscript is indented as CommonMark says. In YAML any deeper indentation nests, and none makes code.
"""

import re

from rulebook.core.problems import GameError
from rulebook.document.chapters.editor_markup import directive_meant_by
from rulebook.document.chapters.heading_marks import heading_in
from rulebook.document.chapters.html_tags import BLOCK_TAG, attributes_of, is_meant_as_tag
from rulebook.document.chapters.link_definitions import take_link_definitions
from rulebook.document.chapters.list_markers import list_marker, looks_like_item
from rulebook.document.chapters.passages import TextOutline, TypedBlock, TypedLine, folded_label
from rulebook.document.chapters.unresolved_markup import PANDOC_HINT
from rulebook.document.evaluated_text import PADDING, SLOT, EvaluatedText

DIRECTIVE = re.compile(
    rf"[ \t]*(?:::+(?![^\s\w])[ \t]*(?P<name>[^\s]*)[ \t]*(?P<rest>.*)|(?P<slot>[{SLOT}]){PADDING}*[ \t]*)$",
    re.MULTILINE,
)
_UNDERLINE = re.compile("=+|-+")
_DIVIDER = re.compile(r"([-*_])(?: *\1){2,}")
_BLANK_TO_FILL_IN = re.compile("_{4,19}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")
_FENCE = re.compile(r"`{3,}(?=[^`]*$)|~{3,}")
_FOOTNOTE = re.compile(r"\[(\^[^\[\]\s]+)\]: *")
_UNREAD_HTML = re.compile(r"<!--|<(pre|script|style)(?=[\s>]|$)", re.IGNORECASE)
_CODE_INDENT, _MOST_NESTING = 4, 40


def outline_of(evaluated: EvaluatedText) -> TextOutline:
    return _Scanner(evaluated).scan()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


class _Scanner:
    def __init__(self, evaluated: EvaluatedText) -> None:
        self.evaluated, self.is_manuscript = evaluated, evaluated.is_manuscript
        self.outline = TextOutline(evaluated)
        self.open = [TypedBlock("text", 0, children=self.outline.passages)]  # and the quotes and items inside it
        self.depth = 1  # how many of those the present line is inside
        self.leaf: TypedBlock | None = None  # the paragraph, table or code that it may continue
        self.line_start = self.line_end = self.skip_to = 0
        self.is_in_html = False  # since the last blank line

    def scan(self) -> TextOutline:
        for line in self.evaluated.text.split("\n"):
            self.line_end = self.line_start + len(line)
            if self.skip_to <= self.line_start:
                self._read(line.expandtabs(4))
            if self.line_start < self.skip_to <= self.line_end:
                self._add_words(self.evaluated.text[self.skip_to : self.line_end])
            self.line_start = self.line_end + 1
        self._end_leaf()
        return self.outline

    def _offset(self, rest: str) -> int:
        """Of the first mark in the rest of the line."""
        return max(self.line_start, self.line_end - len(rest.lstrip(" ")))

    def _read(self, rest: str) -> None:
        self.depth = 1
        while self.depth < len(self.open) and (inner := self._inside(self.open[self.depth], rest)) is not None:
            rest, self.depth = inner, self.depth + 1
        if self._continues_code(rest):
            return
        meant = directive_meant_by(rest.rstrip()) if self.is_manuscript and self.depth == 1 else ""
        if meant or self._is_directive(rest):
            self.depth, self.is_in_html = 1, False
            self._add("directive", rest, meant).start = self.line_start
            return
        while rest.strip():
            if self._is_too_deep(rest):
                if not self._in("paragraph"):
                    self.leaf = self._add("code", rest, indent=_CODE_INDENT)
                    self._continues_code(rest)
                    return
            elif self._reads_whole_line(rest):
                return
            elif (inner := self._opens_container(rest)) is not None:
                rest = inner
                continue
            self._add_words(rest)
            return
        self._end_leaf()
        self.is_in_html = False
        del self.open[self.depth :]

    def _in(self, kind: str) -> TypedBlock | None:
        return self.leaf if self.leaf and self.leaf.kind == kind else None

    def _directly_in(self, kind: str) -> TypedBlock | None:
        return self._in(kind) if self.depth == len(self.open) else None

    def _is_too_deep(self, rest: str) -> bool:
        return self.is_manuscript and not self.is_in_html and _indent(rest) >= _CODE_INDENT

    def _inside(self, container: TypedBlock, rest: str) -> str | None:
        """What is left of the line inside the container, or None if it is not inside."""
        indent = _indent(rest)
        if container.kind == "quote":
            is_quoted = rest.startswith(">", indent) and not self._is_too_deep(rest)
            return rest[indent + 1 :].removeprefix(" ") if is_quoted else None
        if not rest.strip():
            return rest[container.indent :] if container.children or container.kind != "item" else None
        if not self.is_manuscript:
            return rest if indent >= container.indent + looks_like_item(rest) else None
        # Editors nest a bullet that is two spaces under a number.
        is_near = container.number is not None and container.indent == 3 and re.match(" {2}[-*+•] ", rest)
        return rest[min(indent, container.indent) :] if indent >= container.indent or is_near else None

    def _is_directive(self, rest: str) -> bool:
        line = DIRECTIVE.match(self.evaluated.text, self.line_start, self.line_end)
        if line and line["slot"]:  # inline text alone on a line is part of the Markdown around it
            return not isinstance(self.evaluated.slot(line["slot"]), tuple)
        return bool(line)

    def _continues_code(self, rest: str) -> bool:
        code = self._directly_in("code")
        if not code or (not code.mark and rest.strip() and _indent(rest) < code.indent):
            return False
        mark = rest.strip()
        if code.mark and mark.startswith(code.mark) and not mark.strip(code.mark[0]) and not self._is_too_deep(rest):
            self.leaf = None
        else:
            code.lines.append(TypedLine(self._offset(rest), rest[min(_indent(rest), code.indent) :]))
        return True

    def _reads_whole_line(self, rest: str) -> bool:
        line, paragraph = rest.strip(" "), self._in("paragraph")
        if paragraph and "|" in paragraph.lines[-1].text and _TABLE_RULE.fullmatch(line):
            header = paragraph.lines.pop()
            self.leaf = self._add("table", rest)
            self.leaf.start, self.leaf.lines = header.start, [header, TypedLine(self._offset(rest), line)]
        elif paragraph and _UNDERLINE.fullmatch(line) and self._can_be_underlined(paragraph):
            paragraph.kind, paragraph.mark, self.leaf = "heading", "#" if line[0] == "=" else "##", None
        elif heading := heading_in(line, self.evaluated):
            words = TypedLine(self._offset(rest) + max(heading.start(2), 0), heading[2] or "")
            self._add("heading", rest, heading[1]).lines = [words] if words.text.strip("#") else []
        elif _DIVIDER.fullmatch(line) and (line[0] != "_" or self._is_line_of_underscores(line)):
            if self.is_manuscript and re.fullmatch("-{3,}(?: +-{3,})+", line):
                self.evaluated.note("This is printed as a line, and makes no table.", self._offset(rest), PANDOC_HINT)
            self._add("divider", rest)
        elif fence := _FENCE.match(line):
            return self._opens_fence(rest, fence[0])
        elif unread := _UNREAD_HTML.match(line):
            tag = (unread[1] or "").lower()
            return self._skips(rest, tag or "comment", f"</{tag}>" if tag else "-->")
        elif self.is_manuscript and line.startswith("%%") and line.count("%%") == 1:
            return self._skips(rest, "comment", "%%")
        elif (table := self._directly_in("table")) and "|" in line and line[0] != ">":
            table.lines.append(TypedLine(self._offset(rest), line))
        else:
            return False
        return True

    def _is_line_of_underscores(self, line: str) -> bool:
        return self.is_manuscript and not _BLANK_TO_FILL_IN.fullmatch(line)

    def _can_be_underlined(self, paragraph: TypedBlock) -> bool:
        if self.depth < len(self.open) or not (self.is_manuscript or len(paragraph.lines) == 1):
            return False
        take_link_definitions(paragraph, self.outline)
        if not paragraph.lines:
            self.leaf = None
        return bool(paragraph.lines)

    def _opens_fence(self, rest: str, fence: str) -> bool:
        if not re.compile(rf"\n[ \t>]*{fence}+[ \t]*(?:\n|$)").search(self.evaluated.text, self.line_end):
            result = "all that follows is code" if self.is_manuscript else "it is printed as typed"
            hint = f"end the code with another line {fence}"
            self.evaluated.note(f"This fence is never closed, so {result}.", self._offset(rest), hint)
            if not self.is_manuscript:
                return False
        self.leaf = self._add("code", rest, fence, _indent(rest))
        self.leaf.attributes["language"] = rest.strip().removeprefix(fence).strip()
        return True

    def _skips(self, rest: str, tag: str, ending: str) -> bool:
        """Passes over a comment, or an element that holds no Markdown, though it may hold blank lines."""
        start = self._offset(rest)
        end = re.compile(ending, re.IGNORECASE).search(self.evaluated.text, start + 2)
        if not end:
            self.evaluated.note("This is never closed, so it is printed as typed.", start, f"end it with {ending}")
        if not end or (tag in ("script", "style") and not self.is_manuscript):
            return False
        self._add("html", rest, tag).lines = [TypedLine(start, self.evaluated.text[start : end.end()])]
        self.skip_to = end.end()
        return True

    def _opens_container(self, rest: str) -> str | None:
        """What is left of the line inside the quote, item, footnote or meaning that it starts, if it starts one."""
        indent, line = _indent(rest), rest.lstrip(" ")
        if line[0] == ">" and not self._is_comparison(line):
            self._push(self._add("quote", rest))
            return line[1:].removeprefix(" ")
        if (footnote := _FOOTNOTE.match(line)) and self._is_wanted(footnote[1], rest):
            self._push(self._add("footnote", rest, footnote[1]))
            self.outline.footnotes.setdefault(folded_label(footnote[1]), self.open[-1])
            self.open[-1].indent = indent + 2
            return line[footnote.end() :] if self.is_manuscript else line[footnote.end() :].rjust(len(rest))
        if line.startswith(": ") and line[1:].strip() and self._has_term():
            return self._after_marker(self._add("meaning", rest), rest, indent + 1)
        siblings = self.open[self.depth - 1].children
        previous = siblings[-1] if siblings and siblings[-1].kind == "item" else None
        marker = list_marker(rest, previous, self.evaluated.text, self.line_start)
        if not marker or not (previous or self._may_start_list(marker.number, is_empty=not rest[marker.end :].strip())):
            return None
        item = self._add("item", rest, marker.mark)
        item.number = marker.number
        return self._after_marker(item, rest, marker.end)

    def _is_comparison(self, line: str) -> bool:
        """In YAML, an item's sentence may happen to wrap before "> 4"."""
        is_in_item = not self.is_manuscript and self.open[-1].kind == "item" and self._directly_in("paragraph")
        return bool(is_in_item and re.match(f"> ?[0-9={SLOT}]", line))

    def _is_wanted(self, label: str, rest: str) -> bool:
        is_cited = self.outline.is_cited(label)
        if is_cited and folded_label(label) not in self.outline.footnotes:
            return True
        fault = "is given twice" if is_cited else "is never cited"
        result = "this is not printed" if self.is_manuscript else "this is printed as typed"
        hint = "give it a label of its own" if is_cited else f"put [{label}] after the words that it is about"
        self.evaluated.note(f"The footnote `[{label}]` {fault}, so {result}.", self._offset(rest), hint)
        return self.is_manuscript

    def _has_term(self) -> bool:
        """Makes the line before into a term, unless a meaning has just ended."""
        siblings = self.open[self.depth - 1].children
        last = siblings[-1] if siblings else None
        if not last or last.kind not in ("paragraph", "meaning"):
            return False
        paragraph = last if last.kind == "paragraph" else self._in("paragraph")
        if paragraph and paragraph.lines and (paragraph is last or self._is_unindented(paragraph.lines[-1], last)):
            term = paragraph.lines.pop()
            self._add("term", "").lines = [term]
            siblings[-1].start = term.start
        return True

    def _is_unindented(self, line: TypedLine, meaning: TypedBlock) -> bool:
        def column(offset: int) -> int:
            return offset - self.evaluated.text.rfind("\n", 0, offset)

        return column(line.start) <= column(meaning.start)

    def _may_start_list(self, number: int | None, is_empty: bool) -> bool:
        paragraph = self._directly_in("paragraph")
        if is_empty:
            following = self.evaluated.text[self.line_end + 1 : self.line_end + 20]
            return not paragraph and (self.is_manuscript or looks_like_item(following))
        if not paragraph or (not self.is_manuscript and self.open[-1].kind == "item"):
            return True
        # A sentence may happen to wrap before "12. ", so only a 1 starts a list in the middle of a paragraph.
        return number in (None, 1) or paragraph.lines[-1].text.rstrip().endswith(":")

    def _after_marker(self, container: TypedBlock, rest: str, end: int) -> str:
        self._push(container)
        if not self.is_manuscript:
            container.indent = _indent(rest) + 1
            return " " * end + rest[end:]
        gap = _indent(rest[end:])
        container.indent = end + (gap if gap <= _CODE_INDENT and rest[end:].strip() else 1)
        return rest[container.indent :]

    def _add_words(self, rest: str) -> None:
        """Adds to the open paragraph, or starts one. Tags that make blocks become passages of their own."""
        line, start, done = rest.lstrip(" "), self._offset(rest), 0
        may_have_tags = self.is_in_html or line.startswith("<") or line.rstrip().endswith(">")
        for tag in re.finditer(f"`[^`]*`|<!--.*?-->|\\\\<|{BLOCK_TAG}", line) if may_have_tags else ():
            if tag["name"] and is_meant_as_tag(tag, self.evaluated.text, self.evaluated):
                self._add_line(TypedLine(start + done, line[done : tag.start()]))
                passage = self._add("end tag" if tag["closes"] else "tag", line[tag.start() :], tag["name"].lower())
                passage.attributes, self.is_in_html, done = attributes_of(tag), True, tag.end()
        self._add_line(TypedLine(start + done, line[done:]))

    def _add_line(self, line: TypedLine) -> None:
        if line.text.strip():
            self.leaf = self._in("paragraph") or self._add("paragraph", line.text)
            self.leaf.lines.append(line)
            self.leaf.start = self.leaf.lines[0].start

    def _add(self, kind: str, rest: str, mark: str = "", indent: int = 0) -> TypedBlock:
        self._end_leaf()
        del self.open[self.depth :]
        self.open[-1].children.append(passage := TypedBlock(kind, self._offset(rest), mark, indent))
        return passage

    def _push(self, container: TypedBlock) -> None:
        if self.depth > _MOST_NESTING:
            position = self.evaluated.locate(container.start)
            raise GameError("This text is nested too deeply.", position, "use fewer levels")
        self.open.append(container)
        self.depth += 1

    def _end_leaf(self) -> None:
        if (paragraph := self._in("paragraph")) and paragraph.lines and paragraph.lines[0].text.startswith("["):
            take_link_definitions(paragraph, self.outline)
        self.leaf = None
