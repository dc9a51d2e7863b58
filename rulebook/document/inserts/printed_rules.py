"""What `:: rule`, `:: rules` and `:: steps` insert."""

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.document.blocks import (
    Anchor,
    Block,
    Blocks,
    Inlines,
    Items,
    PageNumber,
    Panel,
    Paragraph,
    Span,
    Style,
    plain_text,
    walk,
)
from rulebook.document.chapters.directives import ChapterReader, Directive
from rulebook.document.context import Context
from rulebook.document.evaluated_text import restyled
from rulebook.document.inserts.printed_examples import ExampleInserts
from rulebook.document.rule_blocks import PrintedRule, RulePicture, Rules
from rulebook.engine.rules import Rule

_MOST_WORDS, _LONGEST_WORD = 600, 24


class RuleInserts:
    def __init__(self, context: Context, examples: ExampleInserts) -> None:
        self._context = context
        self.printed: set[str] = set()
        rules = context.program.rules
        self._texts = {name: self._text(rule) for name, rule in rules.items()}
        self._pictures = {name: self._own_pictures(rule, examples) for name, rule in rules.items()}
        self._is_automatic = not context.game.book.chapters
        wanting = [name for name, rule in rules.items() if rule.text and not rule.source.pictures]
        self._found_pictures = examples.first_pictures(wanting) if self._is_automatic else {}

    def title(self, rule: Rule) -> Inlines:
        return self._context.fill(rule.title).as_typed() if rule.title else (Span(self._context.words.titled(rule.id)),)

    @property
    def suit_columns(self) -> bool:
        """Whether there are a few, but not pages of them, with nothing too wide for half a page."""
        texts = [text for text in self._texts.values() if text]
        titles = [self.title(rule) for rule in self._context.program.rules.values() if rule.text]
        parts = [part for part, _ in walk((*texts, *titles), self._context.game.title.position)]
        words = [word for part in parts if isinstance(part, str) for word in part.split(" ")]
        is_prose = all(isinstance(part, Paragraph) for part in parts if isinstance(part, Block))
        return is_prose and len(texts) > 2 and len(words) < _MOST_WORDS and max(map(len, words)) < _LONGEST_WORD

    def blocks(self, directive: Directive, named: bool, numbered: bool = False) -> Blocks:
        rules: list[PrintedRule] = []
        for name in directive.names("rule"):
            with self._context.problems.caught():
                rules.append((self._in_brief if directive.brief else self._in_full)(name, named))
        if directive.brief and numbered:
            return (Items(directive.position, tuple(rule.blocks for rule in rules), 1),)
        if rules and not directive.brief and (named or any(rule.pictures for rule in rules)):
            return (Rules(directive.position, tuple(rules), numbered, automatic=self._is_automatic and named),)
        return tuple(block for rule in rules for block in rule.blocks)

    def _text(self, rule: Rule) -> Blocks:
        if not rule.text:
            return ()
        context = self._context
        return ChapterReader(context.fill(rule.text), {}, context.game.folder, context.problems).read()

    def _own_pictures(self, rule: Rule, examples: ExampleInserts) -> tuple[Panel, ...]:
        pictures: list[Panel | None] = []
        for wanted in rule.source.pictures:
            with self._context.problems.caught():
                pictures.append(examples.small_picture(wanted))
        return tuple(picture for picture in pictures if picture)

    def _with_text(self, name: Text) -> Rule:
        rule = self._context.rule(name)
        if not rule.text:
            raise GameError(f"The rule `{rule.id}` has no `text` to print.", name.position, "give it one")
        return rule

    def _in_full(self, name: Text, named: bool) -> PrintedRule:
        rule = self._with_text(name)
        self.printed.add(rule.id)
        found = self._found_pictures.get(rule.id) if named else None
        blocks = (Anchor(name.position, f"rule:{rule.id}"), *self._texts[rule.id])
        panels = (found,) if found else self._pictures[rule.id]
        pictures = tuple(RulePicture(each.position, each.scene, each.description) for each in panels if each.scene)
        return PrintedRule(name.position, self.title(rule) if named else (), blocks, pictures)

    def _in_brief(self, name: Text, named: bool) -> PrintedRule:
        """Its first paragraph, and the page that has the rest."""
        rule = self._with_text(name)
        text = self._texts[rule.id]
        first, rest = (
            (text[0], text[1:]) if text and isinstance(text[0], Paragraph) else (Paragraph(name.position, ()), text)
        )
        # A first paragraph that only introduces a list or a table would be no use without it.
        introduces = plain_text(first.text)[-1:] in ":"
        if rule.id in self.printed:
            page = self._context.words("page_short", page=(PageNumber(name.position, f"rule:{rule.id}"),))
            style = Style(quiet=True, link=f"#rule:{rule.id}")
            first = replace(first, text=(*first.text, Span("\u00a0\u00a0"), *(restyled(part, style) for part in page)))
        short = PrintedRule(name.position, self.title(rule) if named else (), (first, *rest[: int(introduces)]))
        return PrintedRule(name.position, (), short.run_in)
