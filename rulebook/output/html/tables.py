"""Tables, charts, and sheets to write on."""

from collections.abc import Iterable

from markupsafe import Markup
from msgspec.structs import replace

from rulebook.document.blocks import BlankSheet, Chart, Inlines, ScoreSheet, Span, Table, plain_text
from rulebook.layout.figures.bars import level_bar
from rulebook.layout.figures.score_tracks import is_track
from rulebook.layout.figures.table_widths import column_align
from rulebook.output.html.elements import Content, if_any, tag
from rulebook.output.html.page import WebPage
from rulebook.output.html.pictures import DESKTOP, PHONE

_ALIGNS = {0: "", 0.5: "centre", 1: "right"}
_BLANK_ROWS = 10
_SHEET_PITCH = 34


def table(block: Table, page: WebPage) -> Markup:
    aligns = [_ALIGNS[column_align(block, column)] for column in range(len(block.aligns))]
    head, *body = block.rows

    def row(cells: tuple[Inlines, ...], is_head: bool = False) -> Markup:
        elements = ("th" if is_head and plain_text(cell) else "td" for cell in cells)
        parts = zip(elements, aligns, cells, strict=True)
        return tag(
            "tr",
            (
                tag(f"{element}.{align}", page.text(_loosened(cell) if is_head else cell))
                for element, align, cell in parts
            ),
        )

    names = [name for name in map(plain_text, head) if name]
    kind = "track" if is_track(block) else f"total-{block.total}" if block.total else ""
    rows = tag("thead", row(head, is_head=True)) if names else "", if_any("tbody", map(row, body))
    return _scrolling(tag(f"table.{kind}", rows), ", ".join(names))


def _loosened(head: Inlines) -> Inlines:
    """On a phone, a column's name may have to break after its number."""
    return tuple(
        replace(part, text=part.text.replace("\u00a0", " ")) if isinstance(part, Span) else part for part in head
    )


def chart(block: Chart, page: WebPage) -> Markup:
    """Its bars run to the right, however they are printed, since a screen is tall and not wide."""
    longest = max(bar.reach for bars in block.bars for bar in bars)
    room = PHONE * (0.5 if len(block.series) > 1 else 0.7)
    rows = (
        (name, [page.pictures.drawing(level_bar(bar, longest, room, page.theme), bar.label) for bar in bars])
        for name, bars in zip(block.categories, block.bars, strict=True)
    )
    return _scrolling(_with_row_names("chart", (block.axis, *block.series), rows), block.description)


def score_sheet(block: ScoreSheet, page: WebPage) -> Markup:
    names = [(block.corner, ""), *(block.rows or [("", "")] * _BLANK_ROWS), (block.total, "")]
    rows = (((name, if_any("small", hint)) if name else "", [""] * block.players) for name, hint in names)
    return _scrolling(_with_row_names("blank", (), rows), block.description)


def blank_sheet(block: BlankSheet, page: WebPage) -> Markup:
    drawing = block.sheet.within(DESKTOP, 2 * DESKTOP, _SHEET_PITCH, page.theme)
    return tag("div.pictures.centre", page.pictures.drawing(drawing, block.description))


def _with_row_names(kind: str, head: tuple[str, ...], rows: Iterable[tuple[Content, Iterable[Content]]]) -> Markup:
    top = tag("thead", tag("tr", (tag("th" if name else "td", name) for name in head))) if any(head) else ""
    body = (
        tag("tr", if_any("th", name, scope="row") or tag("td"), (tag("td", cell) for cell in cells))
        for name, cells in rows
    )
    return tag(f"table.{kind}", top, tag("tbody", body))


def _scrolling(content: Markup, name: str) -> Markup:
    """One that is wider than the screen scrolls by itself, by the keyboard too."""
    return tag("div.scrolls", content, tabindex=0, role="group", aria_label=name or None)
