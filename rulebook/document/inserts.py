"""What the `::` lines of a chapter insert: rules, examples, tables, components and badges."""

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.document import blocks
from rulebook.document.blocks import Anchor, Block, Blocks, Firing, Inlines, PageNumber, Panel, Paragraph, Span, Style
from rulebook.document.components import in_the_box
from rulebook.document.context import Context
from rulebook.document.cover import badges
from rulebook.document.directives import ChapterReader, Directive, Inserts
from rulebook.document.evaluated_text import restyled
from rulebook.document.extras import score_sheet
from rulebook.document.panels import Strip
from rulebook.document.selection import select
from rulebook.document.tables import ComputedTable
from rulebook.document.turn_diagram import TurnPicture
from rulebook.engine.rules import Rule
from rulebook.locale.casing import titled
from rulebook.pieces.close_ups import close_up
from rulebook.pieces.scene import alt_text

_MOST_WORDS, _LONGEST_WORD = 600, 24


class Contents:
    """Everything is worked out once, printed or not, so that a fault in an unused part is found too."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.printed_rules: set[str] = set()
        self.printed_firings: set[Firing] = set()
        self._texts = {name: self._rule_text(rule) for name, rule in context.program.rules.items()}
        self._strips: dict[str, tuple[Inlines, tuple[Panel, ...]]] = {}
        self._tables: dict[str, tuple[Block | None, Block | None]] = dict.fromkeys(context.game.tables, (None, None))
        self._showcase: Blocks = ()
        view, caught = context.view(), context.problems.caught
        for rule in context.program.rules.values():
            with caught():
                view.parts(rule.source.shows)
        for name, replay in context.findings.shown.items():
            with caught():
                if replay.ok:
                    strip = Strip(replay, context, view)
                    self._strips[name] = (strip.title(), strip.panels())
        for name, table in context.game.tables.items():
            with caught():
                self._tables[name] = ComputedTable(table, context).blocks()
        with caught():
            if items := in_the_box(context):
                self._showcase = (blocks.Showcase(next(iter(context.game.components.values())).id.position, items),)
        self.turn = TurnPicture(context, self.small_picture)

    def small_picture(self, wanted: Text) -> Panel | None:
        """From words such as `opening 2`: that panel of that example, or its last, cut down to what has changed."""
        words = [Text(word, wanted.position) for word in wanted.value.split()]
        panels = select(words, self._panels_of, self.context.findings.replays).panels
        if not panels or not panels[-1].scene:
            return None
        scene = close_up(panels[-1].scene)
        return replace(panels[-1], scene=scene, description=alt_text(scene, self.context.words))

    @property
    def inserts(self) -> Inserts:
        return {
            "rule": lambda directive: tuple(block for rule in self._rules(directive, named=False) for block in rule),
            "rules": lambda directive: tuple(block for rule in self._rules(directive, named=True) for block in rule),
            "steps": lambda directive: (blocks.Items(directive.position, self._rules(directive, named=True), 1),),
            "example": lambda directive: self._examples(directive, headed=True),
            "picture": lambda directive: self._examples(directive, headed=False),
            "table": lambda directive: self._table(directive, as_chart=False),
            "chart": lambda directive: self._table(directive, as_chart=True),
            "turn": self.turn.blocks,
            "components": self._components,
            "score-sheet": self._score_sheet,
            "badges": lambda directive: (badges(self.context, directive.position),),
        }

    def rule_title(self, rule: Rule) -> Inlines:
        return self.context.fill(rule.title).as_typed() if rule.title else (Span(titled(rule.id)),)

    @property
    def rules_suit_columns(self) -> bool:
        """Whether there are a few, but not pages of them, with nothing too wide for half a page."""
        texts = [text for text in self._texts.values() if text]
        titles = [self.rule_title(rule) for rule in self.context.program.rules.values() if rule.text]
        parts = [part for part, _ in blocks.walk((*texts, *titles), self.context.game.title.position)]
        words = [word for part in parts if isinstance(part, str) for word in part.split(" ")]
        is_prose = all(isinstance(part, Paragraph) for part in parts if isinstance(part, Block))
        return is_prose and len(texts) > 2 and len(words) < _MOST_WORDS and max(map(len, words)) < _LONGEST_WORD

    def panel_count(self, example: str) -> int:
        return len(self._strips.get(example, ((), ()))[1])

    def _rule_text(self, rule: Rule) -> Blocks:
        if not rule.text:
            return ()
        return ChapterReader(self.context.fill(rule.text), {}, self.context.game.folder, self.context.problems).read()

    def _rules(self, directive: Directive, named: bool) -> tuple[Blocks, ...]:
        found = []
        for name in _need_names(directive, "rule"):
            with self.context.problems.caught():
                found.append(self._rule(name, named, directive.brief))
        return tuple(found)

    def _rule(self, name: Text, named: bool, brief: bool) -> Blocks:
        rule = self.context.rule(name)
        if not rule.text:
            raise GameError(f"The rule `{rule.id}` has no `text` to print.", name.position, "give it one")
        text = self._texts[rule.id]
        first, rest = (
            (text[0], text[1:]) if text and isinstance(text[0], Paragraph) else (Paragraph(name.position, ()), text)
        )
        # A first paragraph that only introduces a list or a table would be no use without it.
        introduces = blocks.plain_text(first.text)[-1:] in ":"
        if named:
            title = self.rule_title(rule)
            stop = "" if blocks.plain_text(title)[-1:] in ".!?:…" else "."
            lead = (*(restyled(inline, Style(bold=True)) for inline in (*title, Span(stop))), Span(" "))
            first = replace(first, text=(*lead, *first.text))
        if not brief:
            self.printed_rules.add(rule.id)
            return (Anchor(name.position, f"rule:{rule.id}"), *([first] if first.text else []), *rest)
        if rule.id in self.printed_rules:
            page = self.context.words("page_short", page=(PageNumber(name.position, f"rule:{rule.id}"),))
            style = Style(quiet=True, link=f"#rule:{rule.id}")
            first = replace(first, text=(*first.text, Span("\u00a0\u00a0"), *(restyled(part, style) for part in page)))
        return (first, *rest[: int(introduces)])

    def _examples(self, directive: Directive, headed: bool) -> Blocks:
        _need_names(directive, "example")
        selection = select(directive.arguments, self._panels_of, self.context.findings.replays)
        self.printed_firings.update(firing for panel in selection.panels for firing in panel.firings)
        found: list[Block] = [Anchor(name.position, f"example:{name.value}") for name in selection.examples]
        if headed:
            first = selection.examples[0].value
            title = self._strips.get(first, ((), ()))[0] or titled(first)
            found.append(blocks.Heading(directive.position, 1, self.context.words("example", title=title)))
        if selection.panels:
            panels = (
                replace(panel, description=alt_text(panel.scene, self.context.words)) for panel in selection.panels
            )
            found.append(blocks.Panels(directive.position, tuple(panels), selection.across))
        return tuple(found)

    def _panels_of(self, example: Text) -> tuple[Panel, ...]:
        if not self.context.replay(example).example.shown:
            message = f"The example `{example.value}` has `show: false`, so it is never printed."
            raise GameError(message, example.position, "delete that line from the example, or its name from this one")
        return self._strips.get(example.value, ((), ()))[1]

    def _table(self, directive: Directive, as_chart: bool) -> Blocks:
        for name in _need_names(directive, "table"):
            if name.value not in self._tables:
                raise GameError(f"There is no table `{name.value}`.", name.position, suggest(name.value, self._tables))
            if as_chart and not any(column.bar for column in self.context.game.tables[name.value].columns):
                raise GameError(
                    f"The table `{name.value}` has nothing to chart.", name.position, "give a column a `bar`"
                )
        found = ((name, self._tables[name.value][as_chart]) for name in directive.arguments)
        return tuple(
            item for name, block in found for item in (Anchor(name.position, f"table:{name.value}"), block) if item
        )

    def _score_sheet(self, directive: Directive) -> Blocks:
        if not (sheet := score_sheet(self.context)):
            raise GameError("The game has no score sheet.", directive.position, "give it `score_sheet: {rows: …}`")
        return (replace(sheet, fills_page=False),)

    def _components(self, directive: Directive) -> Blocks:
        if not self.context.game.components:
            raise GameError(
                "The game has no `components` to show.", directive.position, "add them, or delete this line"
            )
        return self._showcase


def _need_names(directive: Directive, what: str) -> tuple[Text, ...]:
    if not directive.arguments:
        raise GameError(f"This line does not say which {what}.", directive.position, f"add the name of the {what}")
    return directive.arguments
