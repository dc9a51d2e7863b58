"""An example's panels. They all show, until the page's script offers them one at a time."""

from itertools import islice

from markupsafe import Markup
from msgspec.structs import replace

from rulebook.document.blocks import Episode, Inlines, Panel, Panels, Span, TrickStep
from rulebook.layout.decoration.step_marks import cross
from rulebook.output.html.elements import if_any, joined, tag
from rulebook.output.html.page import WebPage
from rulebook.output.html.pictures import DESKTOP, POINTS_PER_EM
from rulebook.pieces.arrangements import Stages
from rulebook.pieces.scene import alt_text, scene_drawing
from rulebook.pieces.tables.furniture import crown_disc, order_disc

_SCALE, _LONE_SCALE = 1.05, 1.25
_MOST_SHRUNK = 0.72
_BESIDE_STEPS = 290
_DISC, _CROSS = 8, 14


def panels(block: Panels, page: WebPage) -> Markup:
    waiting = iter(block.panels)
    with page.inside():
        episodes = [_episode(episode, list(islice(waiting, episode.count)), page) for episode in block.episodes]
    key = (page.pictures.drawing(scene_drawing(scene, page.theme, 1), name) for scene, name in block.key)
    return tag("div.band" if block.is_headed else "div.unheaded", tag("div.episodes", episodes), if_any("p.key", key))


def _episode(episode: Episode, own: list[Panel], page: WebPage) -> Markup:
    own = [stage for panel in own for stage in _stages(panel, page)]
    label = (*episode.label, Span(" ")) if episode.label else ()
    head = page.heading(episode.title, -1, episode.anchor.name, kind="example-title", label=label)
    shown = [_panel(panel, episode.joint if place else (), len(own) == 1, page) for place, panel in enumerate(own)]
    is_in_order = len(own) > 1 and not episode.joint and (episode.title or any(panel.number for panel in own))
    strip = tag(f"div.strip.{_columns(own, page)}", shown)
    situation = if_any("p.situation", page.text(episode.situation))
    return tag(
        "div.episode.several" if len(own) > 1 else "div.episode",
        head,
        situation,
        strip,
        _controls(page) if is_in_order or any(panel.steps for panel in own) else "",
    )


def _stages(panel: Panel, page: WebPage) -> list[Panel]:
    """A change that is drawn in stages can be stepped through too. Its caption tells the outcome, so it comes last."""
    if not isinstance(panel.scene, Stages):
        return [panel]
    *earlier, last = (replace(panel, scene=each, description=alt_text(each, page.words)) for each in panel.scene.scenes)
    return [*(replace(each, caption=(), title=(), number=None, wrong=False) for each in earlier), last]


def _columns(own: list[Panel], page: WebPage) -> str:
    """The class for columns that each hold the widest picture, a little shrunk if need be. Four go in pairs."""
    widths = [page.pictures.fitted(panel.scene, _SCALE, DESKTOP).width for panel in own if panel.scene]
    least = max(max(widths, default=0) * _MOST_SHRUNK, DESKTOP * (0.36 if len(own) == 4 else 0.28))
    return page.styled(f"--column:{round(least / POINTS_PER_EM)}em")


def _controls(page: WebPage) -> Markup:
    plain, words = page.words.plain, page.words.vocabulary
    return tag(
        "div.controls",
        tag("button.back", plain("web_back")),
        tag("span.count", data_wording=words["web_step"]),
        tag("button.next", plain("web_next")),
        tag("button.mode", data_all=plain("web_all_steps"), data_each=plain("web_each_step")),
        tag("span.unseen", role="status"),
        hidden=True,
    )


def _panel(panel: Panel, joint: Inlines, is_alone: bool, page: WebPage) -> Markup:
    scale = _LONE_SCALE if is_alone and not panel.caption else _SCALE
    picture = page.pictures.scene(panel.scene, panel.description, scale, _BESIDE_STEPS if panel.steps else DESKTOP)
    if panel.wrong:
        lead = page.pictures.drawing(cross(page.theme.colors.warning, _CROSS), page.words.plain("not_allowed"), "icon")
    else:
        lead = joined(str(panel.number)) if panel.number and not panel.steps else page.text(joint)
    if panel.steps:
        told = tag("ol.trick", (_trick_step(step, page) for step in panel.steps))
    else:
        told = if_any("p", page.text(panel.caption))
    words = if_any("div", if_any("p.panel-title", page.text(panel.title)), told)
    caption = if_any("figcaption", if_any("span.number", lead), words)
    return tag("figure.panel.wrong" if panel.wrong else "figure.panel", if_any("div.pictures", picture), caption)


def _trick_step(step: TrickStep, page: WebPage) -> Markup:
    disc = order_disc(step.number, page.theme, _DISC) if step.number else crown_disc(page.theme, _DISC)
    return tag("li", page.pictures.drawing(disc), tag("p", page.text(step.text)))
