"""Turns HTML's lists, headings and tables into the passages that Markdown would have made."""

import re
from collections.abc import Iterator

from rulebook.document.chapters.html_tags import EMPTY_TAGS, HEADING_TAGS
from rulebook.document.chapters.passages import MOST_SIDE_BY_SIDE, TypedBlock, TypedLine

_CELLS = ("td", "th")
_ENDED_BY = {"li": ("li",), "tr": ("tr", *_CELLS), "td": _CELLS, "th": _CELLS, "dt": ("dt", "dd"), "dd": ("dt", "dd")}
_MOST_SPANNED, _MOST_OPEN = 50, 40


def without_tags(passages: list[TypedBlock]) -> list[TypedBlock]:
    """A tag that is never closed ends with the passages. One that closes nothing is dropped, as in a browser."""
    stack = [TypedBlock("tag", 0)]
    for passage in passages:
        name = passage.mark
        if passage.kind == "end tag":
            places = [place for place, element in enumerate(stack) if element.mark == name]
            del stack[places[-1] if places else len(stack) :]
        elif passage.kind == "tag":
            while stack[-1].mark in ("p", *_ENDED_BY.get(name, ())) or len(stack) > _MOST_OPEN:
                stack.pop()
            stack[-1].children.append(element := TypedBlock("tag", passage.start, name, attributes=passage.attributes))
            stack += [] if name in EMPTY_TAGS else [element]
        else:
            stack[-1].children.append(passage)
    return _contents(stack[0])


def _contents(element: TypedBlock) -> list[TypedBlock]:
    return [passage for child in element.children for passage in _plain(child)]


def _plain(element: TypedBlock) -> Iterator[TypedBlock]:
    name, start, attributes = element.mark, element.start, element.attributes
    if element.kind != "tag":
        yield element
        return
    if name in HEADING_TAGS:
        yield TypedBlock("heading", start, "#" * int(name[1]), lines=_lines(element), attributes=attributes)
        return
    if "id" in attributes:
        yield TypedBlock("anchor", start, attributes["id"])
    if name in ("ul", "ol"):
        yield from _items(element)
    elif name == "table":
        yield from _table(element)
    elif name in ("summary", "dt"):
        yield TypedBlock("term" if name == "dt" else "summary", start, lines=_lines(element))
    elif name in ("blockquote", "dd", "li", "hr"):
        kind = {"blockquote": "quote", "dd": "meaning", "li": "item", "hr": "divider"}[name]
        yield TypedBlock(kind, start, "-", children=_contents(element))
    elif name == "aside":
        yield TypedBlock("aside", start, children=_contents(element))
    elif name == "center" or _alignment(element) == "center":
        yield TypedBlock("centred", start, children=_contents(element))
    else:
        yield from _contents(element)


def _items(element: TypedBlock) -> Iterator[TypedBlock]:
    counting = element.attributes.get("type", "1")
    items: list[TypedBlock] = []
    for passage in _contents(element):
        if passage.kind == "item":
            items.append(passage)
        elif items:  # a list is often put straight inside another
            items[-1].children.append(passage)
        else:
            yield passage
    for item in items if element.mark == "ol" else ():
        item.mark = f"{counting if counting in ('a', 'A', 'i', 'I') else 1}."
        item.number = _count(element, "start", 10**9)
    yield TypedBlock("list", element.start, children=items)


def _table(table: TypedBlock) -> Iterator[TypedBlock]:
    rows: list[list[TypedBlock]] = []
    yield from _gather_cells(table, rows)
    rows = [row for row in rows if row]
    if len(rows) == 1 and len(rows[0]) <= MOST_SIDE_BY_SIDE:  # it is there to put things side by side
        columns = [TypedBlock("column", cell.start, children=_contents(cell)) for cell in rows[0]]
        yield TypedBlock("columns", table.start, children=columns)
    elif rows:
        has_header = all(cell.mark == "th" for cell in rows[0] if cell.children)
        grid = [TypedBlock("row", table.start, children=row) for row in _spread(rows)]
        grid[:0] = [] if has_header else [TypedBlock("row", table.start)]
        yield TypedBlock("grid", table.start, children=grid)


def _gather_cells(element: TypedBlock, rows: list[list[TypedBlock]]) -> Iterator[TypedBlock]:
    """Yields whatever is in the table but in no cell, such as its caption."""
    for child in element.children:
        if child.kind == "tag" and child.mark in _CELLS:
            rows += [] if rows else [[]]
            rows[-1].append(child)
        elif child.kind == "tag" and child.mark in ("thead", "tbody", "tfoot", "tr"):
            rows.append([])
            yield from _gather_cells(child, rows)
        else:
            yield from _plain(child)


def _spread(rows: list[list[TypedBlock]]) -> list[list[TypedBlock]]:
    """A cell that spans others is printed in the first of them."""
    grid: list[dict[int, TypedBlock]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        left = 0
        for cell in row:
            while left in grid[top]:
                left += 1
            for spanned in grid[top : top + _count(cell, "rowspan", _MOST_SPANNED)]:
                columns = range(left, left + _count(cell, "colspan", _MOST_SPANNED))
                spanned.update(dict.fromkeys(columns, TypedBlock("cell", cell.start)))
            grid[top][left] = TypedBlock("cell", cell.start, _alignment(cell), lines=_lines(cell))
    return [[row.get(column, TypedBlock("cell", 0)) for column in range(max(row) + 1)] for row in grid]


def _count(element: TypedBlock, attribute: str, most: int) -> int:
    written = element.attributes.get(attribute, "")
    return min(int(written), most) if re.fullmatch("[1-9][0-9]{0,8}", written) else 1


def _alignment(element: TypedBlock) -> str:
    written = f"align:{element.attributes.get('align', '')} {element.attributes.get('style', '')}"
    found = re.search(r"align: *(center|right)", written.lower())
    return found[1] if found else ""


def _lines(element: TypedBlock) -> list[TypedLine]:
    """All the text inside, for a place that holds only text. Each block in it starts a new line."""
    lines = [] if element.kind == "html" and element.mark != "pre" else list(element.lines)
    for child in element.children:
        if inner := _lines(child):
            lines[-1:] = [line._replace(text=line.text + "<br>") for line in lines[-1:]]
            bullet = f"{child.number}. " if child.number else "• " if child.kind == "item" or child.mark == "li" else ""
            lines += [inner[0]._replace(text=bullet + inner[0].text), *inner[1:]]
    return lines
