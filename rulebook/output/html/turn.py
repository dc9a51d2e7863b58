"""The turn, as cards that reflow. Each says in words where its arrows would lead."""

from collections.abc import Iterable

from markupsafe import Markup

from rulebook.document.blocks import Span
from rulebook.document.turn_blocks import Brief, TurnDiagram
from rulebook.output.html.elements import if_any, joined, tag
from rulebook.output.html.page import WebPage

_PICTURE_ROOM = 170


def turn(block: TurnDiagram, page: WebPage) -> Markup:
    plan, steps = block.plan, range(len(block.steps))
    entries = list(dict.fromkeys(step for branch in plan.entries for step in branch.steps)) if plan else []
    discs = plan.discs if plan else ()
    others = [step for step in steps if step not in entries and step not in discs]

    def row(kind: str, places: Iterable[int]) -> Markup:
        return if_any(f"div.steps.{kind}", (_brief(block.steps[place], page) for place in places))

    with page.inside():
        opening = if_any("p.prompt", page.text(block.opening))
        flow = if_any("div.band.turn", opening, row("", entries), row("discs", discs), row("", others))
        return joined(flow, if_any("div.briefs", (_brief(note, page) for note in block.notes)))


def _brief(brief: Brief, page: WebPage) -> Markup:
    panel = brief.picture
    picture = page.pictures.scene(panel.scene, panel.description, room=_PICTURE_ROOM) if panel else ""
    ways = tuple(part for way in (brief.onward, brief.repeat, brief.ending) if way for part in (Span(" · "), *way))
    return tag(
        "div.brief",
        if_any("p.prompt", page.text(brief.prompt)),
        page.heading(brief.title, -1, kind="major"),
        if_any("div.pictures", picture),
        page.blocks(brief.text),
        if_any("p.onward", page.text(ways[1:])),
    )
