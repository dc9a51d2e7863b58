"""What `:: example` and `:: picture` insert, and the small pictures that are taken from examples."""

from collections.abc import Collection

from msgspec.structs import replace

from rulebook.analysis.examples.replay import Replay
from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.document.blocks import Anchor, Blocks, Episode, Firing, Heading, Inlines, Panel, Panels, Span
from rulebook.document.captions.situation import situation_of
from rulebook.document.chapters.directives import Directive
from rulebook.document.context import Context
from rulebook.document.inserts.selection import Excerpt, select
from rulebook.document.panels import Strip
from rulebook.locale.casing import titled
from rulebook.pieces.arrangements import Row
from rulebook.pieces.close_ups import close_up
from rulebook.pieces.mark_key import key_to
from rulebook.pieces.marks import Mark
from rulebook.pieces.scene import Scene, alt_text
from rulebook.pieces.view import View


class _Told(Record):
    title: Inlines = ()
    situation: Inlines = ()
    panels: tuple[Panel, ...] = ()


class ExampleInserts:
    def __init__(self, context: Context, view: View) -> None:
        self._context = context
        self.printed_firings: set[Firing] = set()
        self._told: dict[str, _Told] = {}
        for name, replay in context.findings.shown.items():
            with context.problems.caught():
                if replay.ok:
                    strip = Strip(replay, context, view)
                    self._told[name] = _Told(strip.title(), self._situation(replay, view), strip.panels())

    def _situation(self, replay: Replay, view: View) -> Inlines:
        if not (replay.example.situation and replay.stage):
            return situation_of(replay, self._context, view)
        template = replay.stage.template(replay.example.situation, ())
        arguments = replay.stage.arguments(None, *(hole.code for hole in template.holes))
        return self._context.line(template, replay.start, *arguments)

    def panel_count(self, example: str) -> int:
        return len(self._told.get(example, _Told()).panels)

    def blocks(self, directive: Directive, headed: bool) -> Blocks:
        selection = select(directive.names("example"), self._panels_of, self._context.findings.replays)
        position, words = directive.position, self._context.words
        anchors = [Anchor(each.name.position, f"example:{each.name.value}") for each in selection.excerpts]
        if not selection.panels:
            label, title = self._heading(selection.excerpts[0].name.value)
            return (*anchors, Heading(position, 1, (*label, *title))) if headed else tuple(anchors)
        self.printed_firings.update(firing for panel in selection.panels for firing in panel.firings)
        panels = tuple(replace(panel, description=alt_text(panel.scene, words)) for panel in selection.panels)
        episodes = tuple(
            self._episode(excerpt, anchor, position, headed)
            for excerpt, anchor in zip(selection.excerpts, anchors, strict=True)
        )
        key = self._key([panel.scene for panel in panels if panel.scene]) if headed else ()
        return (Panels(position, panels, episodes, selection.across, key),)

    def _episode(self, excerpt: Excerpt, anchor: Anchor, position: Position, headed: bool) -> Episode:
        name = excerpt.name.value
        joint = self._context.words("or") if excerpt.alternatives else ()
        if not headed:
            return Episode(position, anchor, len(excerpt.panels), joint)
        is_written = bool(self._context.replay(excerpt.name).example.situation)
        situation = self._told.get(name, _Told()).situation if is_written or excerpt.from_the_start else ()
        return Episode(position, anchor, len(excerpt.panels), joint, *self._heading(name), situation, is_written)

    def _heading(self, name: str) -> tuple[Inlines, Inlines]:
        """The words that lead up to the example's title, and the rest."""
        title = self._told.get(name, _Told()).title or (Span(titled(name)),)
        heading = self._context.words("example", title=title)
        start = next((place for place, part in enumerate(heading) if part is title[0]), len(heading))
        return heading[:start], heading[start:]

    def _key(self, scenes: list[Scene]) -> tuple[tuple[Scene, str], ...]:
        key = key_to(scenes, self._context.words)
        entries = key.scenes if isinstance(key, Row) else (key,) if key else ()
        return tuple((entry, alt_text(entry, self._context.words)) for entry in entries)

    def small_picture(self, wanted: Text) -> Panel | None:
        """From words such as `opening 2`: that panel of that example, or its last, cut down to what has changed.

        None if the example has failed, which is reported by itself.
        """
        words = [Text(word, wanted.position) for word in wanted.value.split()]
        selection = select(words, self._panels_of, self._context.findings.replays)
        first, *others = selection.excerpts
        if others or (first.is_picked and len(first.panels) > 1):
            hint = f"name one example and one of its panels, as in `{first.name.value} 1`"
            raise GameError("A small picture is taken from one panel.", wanted.position, hint)
        if first.name.value not in self._told:
            return None
        if not first.panels or not first.panels[-1].scene:
            hint = "choose a panel with a picture, or give the game a `view`"
            raise GameError(f"`{wanted.value}` has nothing to draw.", wanted.position, hint)
        return self._cut_down(replace(first.panels[-1], position=wanted.position))

    def first_pictures(self, rules: Collection[str]) -> dict[str, Panel]:
        """A panel shows what its last rule did. Each rule takes the first of those that looks like no other rule's."""
        found: dict[str, Panel] = {}
        for name, told in self._told.items():
            frames = self._context.findings.replays[name].frames
            for panel in (panel for panel in told.panels if panel.scene):
                fired = [rule for _, place in panel.firings if (rule := frames[place].rule).text]
                fired.sort(key=lambda rule: rule.everyone)  # what all do at once is what the picture shows
                last = next((rule.id for rule in reversed(fired) if rule.source.do), fired[-1].id if fired else "")
                if fired and panel.scene and panel.scene.has(Mark.LINE):  # that is what its last rule found
                    last = fired[-1].id
                elif panel.scene and panel.scene.has_a_board:  # its marks are a move's, even if a win follows
                    changing = (rule for rule in reversed(fired) if rule.do and rule.do.writes - {"winners"})
                    last = next((rule.id for rule in changing), last)
                if last in rules and last not in found:
                    picture = self._cut_down(panel)
                    if all(picture.scene != other.scene for other in found.values()):
                        found[last] = picture
        return found

    def _cut_down(self, panel: Panel) -> Panel:
        assert panel.scene
        scene = close_up(panel.scene)
        return replace(panel, scene=scene, description=alt_text(scene, self._context.words))

    def _panels_of(self, example: Text) -> tuple[Panel, ...]:
        if not self._context.replay(example).example.shown:
            message = f"The example `{example.value}` has `show: false`, so it is never printed."
            raise GameError(message, example.position, "delete that line from the example, or its name from this one")
        return self._told.get(example.value, _Told()).panels
