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
    variant: Inlines = ()  # its title, unless the whole book is of that variant


def _situation(replay: Replay, context: Context, view: View) -> Inlines:
    if not (replay.example.situation and replay.stage):
        return situation_of(replay, context, view)
    template = replay.stage.template(replay.example.situation, ())
    arguments = replay.stage.arguments(None, *(hole.code for hole in template.holes))
    return context.line(template, replay.start, *arguments)


class ExampleInserts:
    def __init__(self, context: Context, view: View) -> None:
        self._context = context
        self.printed_firings: set[Firing] = set()
        self._told: dict[str, _Told] = {}
        self._tell(context, view)
        for variant in (each for each in context.variants.values() if each.findings.shown):
            self._tell(variant, variant.view())

    def _tell(self, context: Context, view: View) -> None:
        variant = () if context is self._context else context.variant_title
        for name, replay in context.findings.shown.items():
            with context.problems.caught():
                if replay.ok:
                    strip = Strip(replay, context, view)
                    self._told[name] = _Told(strip.title(), _situation(replay, context, view), strip.panels(), variant)

    def panel_count(self, example: str) -> int:
        return len(self._told.get(example, _Told()).panels)

    def blocks(self, directive: Directive, headed: bool) -> Blocks:
        selection = select(directive.names("example"), self._panels_of, self._context.game.examples)
        position, words = directive.position, self._context.words
        anchors = [Anchor(each.name.position, f"example:{each.name.value}") for each in selection.excerpts]
        left_out = self._context.findings.left_out
        # A reference to one that is left out still leads here.
        stand_ins = [anchor for anchor in anchors if anchor.name.removeprefix("example:") in left_out]
        anchors = [anchor for anchor in anchors if anchor not in stand_ins]
        kept = (
            each if headed else self._labelled(each) for each in selection.excerpts if each.name.value not in left_out
        )
        selection = replace(selection, excerpts=tuple(kept))
        if not selection.excerpts:
            return tuple(stand_ins)
        if not selection.panels:
            label, title = self._heading(name := selection.excerpts[0].name.value)
            is_headed = headed and name in self._told  # the heading of one that has failed would take a number
            return (*anchors, Heading(position, 1, (*label, *title))) if is_headed else tuple(anchors)
        self.printed_firings.update(firing for panel in selection.panels for firing in panel.firings)
        panels = tuple(replace(panel, description=alt_text(panel.scene, words)) for panel in selection.panels)
        episodes = tuple(
            self._episode(excerpt, anchor, position, headed)
            for excerpt, anchor in zip(selection.excerpts, anchors, strict=True)
        )
        key = self._key([panel.scene for panel in panels if panel.scene]) if headed else ()
        return (*stand_ins, Panels(position, panels, episodes, selection.across, key))

    def _labelled(self, excerpt: Excerpt) -> Excerpt:
        """With no heading to name its variant, its first caption does."""
        if not (variant := self._told.get(excerpt.name.value, _Told()).variant) or not excerpt.panels:
            return excerpt
        first, label = excerpt.panels[0], self._context.words("variant", title=variant)
        title = (*label, Span(" · "), *first.title) if first.title else label
        return replace(excerpt, panels=(replace(first, title=title), *excerpt.panels[1:]))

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
        told, words = self._told.get(name, _Told()), self._context.words
        title = told.title or (Span(words.titled(name)),)
        heading = (
            words("variant_example", variant=told.variant, title=title)
            if told.variant
            else words("example", title=title)
        )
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
        selection = select(words, self._panels_of, self._context.game.examples)
        first, *others = selection.excerpts
        if others or (first.is_picked and len(first.panels) > 1):
            hint = f"name one example and one of its panels, as in `{first.name.value} 1`"
            raise GameError("A small picture is taken from one panel.", wanted.position, hint)
        if variant := self._context.replay(first.name).example.variant:
            message = f"`{first.name.value}` is of the variant `{variant.value}`, and a small picture cannot say so."
            raise GameError(message, wanted.position, "take it from an example of the standard game")
        if first.name.value not in self._told:
            return None
        if not first.panels or not first.panels[-1].scene:
            hint = "choose a panel with a picture, or give the game a `view`"
            raise GameError(f"`{wanted.value}` has nothing to draw.", wanted.position, hint)
        return self._cut_down(replace(first.panels[-1], position=wanted.position))

    def first_pictures(self, rules: Collection[str]) -> dict[str, Panel]:
        """A panel shows what its last rule did. Each rule takes the first of those that looks like no other rule's."""
        found: dict[str, Panel] = {}
        for name, told in ((name, told) for name, told in self._told.items() if not told.variant):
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
