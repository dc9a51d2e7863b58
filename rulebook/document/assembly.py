"""Puts the rulebook and the quick reference together."""

from pathlib import Path

from msgspec.structs import replace

from rulebook.analysis.verify import Findings
from rulebook.core.problems import Problems
from rulebook.core.records import Record
from rulebook.core.resources import TEMPLATES
from rulebook.document.blocks import Blocks, Document, Firing, Inlines, Opening, Span, plain_text
from rulebook.document.context import Context
from rulebook.document.cover import cover_of, player_count
from rulebook.document.cover_blocks import Cover
from rulebook.document.directives import ChapterReader
from rulebook.document.evaluated_text import EvaluatedText, Insert
from rulebook.document.extras import Extras, gather_extras
from rulebook.document.inserts import Contents
from rulebook.document.links import check_links
from rulebook.document.templates import render
from rulebook.document.words import Words
from rulebook.source.book import Chapter


class Documents(Record):
    rulebook: Document
    quick_reference: Document
    shorter_reference: Document | None  # without its example, for when that would take another page
    cover: Cover
    extras: Extras
    words: Words
    printed_firings: set[Firing]


class _ChapterValues(Record):
    opening: Opening
    text: Insert | None


def assemble(findings: Findings, problems: Problems, templates: Path | None = None) -> Documents:
    folders = [templates, TEMPLATES] if templates else [TEMPLATES]
    return _Assembly(Context(findings, problems), folders).documents()


class _Assembly:
    def __init__(self, context: Context, folders: list[Path]) -> None:
        self.context, self.folders = context, folders
        self.game, self.words = context.game, context.words
        self.contents = Contents(context)

    def documents(self) -> Documents:
        game, problems = self.game, self.context.problems
        errors = problems.errors_met
        cover = cover_of(self.context)
        name = " · ".join(plain_text(part) for part in (cover.title, cover.subtitle) if part)
        values = self.template_values(cover)
        book = Document(
            title=self.words.plain("rulebook_title", game=name),
            title_position=game.title.position,
            footer=name,
            language=game.language,
            theme=game.theme,
            blocks=self.run("rulebook.md.j2", values),
            pages=game.book.pages,
            position=game.book.position,
            numbered=True,
        )
        sheet = replace(
            book,
            title=self.words.plain("sheet_title", game=name),
            footer=self.words.plain("sheet_footer", game=name),
            blocks=self.run("quick-reference.md.j2", values),
            pages=1 if game.reference.text else None,
            position=game.reference.id.position,
            numbered=False,
        )
        shorter = None
        if not game.reference.text and values["short_example"]:
            shorter = replace(sheet, blocks=self.run("quick-reference.md.j2", values | {"short_example": ""}))
        check_links(book, [sheet], problems)
        for rule in self.context.program.rules.values() if problems.errors_met == errors else ():
            if rule.text and rule.id not in self.contents.printed_rules:
                hint = f"add the line `:: rule {rule.id}` to a chapter"
                problems.warn(f"The book never prints the rule `{rule.id}`.", rule.position, hint)
        extras = gather_extras(self.context, sheet.blocks)
        return Documents(book, sheet, shorter, cover, extras, self.words, self.contents.printed_firings)

    def run(self, template: str, values: dict[str, object]) -> Blocks:
        return self.read(render(template, self.folders, values, self.game.title.position))

    def read(self, evaluated: EvaluatedText, brief: bool = False) -> Blocks:
        return ChapterReader(evaluated, self.contents.inserts, self.game.folder, self.context.problems).read(brief)

    def template_values(self, cover: Cover) -> dict[str, object]:
        game, rules = self.game, self.context.program.rules.values()
        reference = self.chapter(game.reference, brief=True)
        title = reference.opening.title or self.words("reference")
        opening = replace(
            reference.opening, title=title, new_page=bool(game.reference.text), fills_page=bool(game.reference.text)
        )

        short = [name for name in game.examples if 0 < self.contents.panel_count(name) <= 4]

        def plain_opening(name: str, title: str | Inlines = (), new_page: bool = False) -> Opening:
            return Opening(
                game.title.position, name, title if isinstance(title, tuple) else (Span(title),), (), new_page
            )

        return {
            "words": game.words,
            "cover": cover,
            "band": replace(cover, style="band", kicker=title, footnote=cover.footnote or player_count(self.context)),
            "chapters": [self.chapter(chapter) for chapter in game.book.chapters],
            "reference": replace(reference, opening=opening),
            "sheet_opening": replace(opening, title=(), subtitle=(), new_page=False, fills_page=True),
            "opening": plain_opening,
            "rules": [{"id": rule.id, "title": self.contents.rule_title(rule)} for rule in rules if rule.text],
            "examples": [name for name in game.examples if self.contents.panel_count(name)],
            "short_example": max(short, key=lambda name: self.contents.panel_count(name) > 1, default=""),
            "rules_suit_columns": self.contents.rules_suit_columns,
            "tables": list(game.tables),
            "has_components": bool(game.components),
        }

    def chapter(self, chapter: Chapter, brief: bool = False) -> _ChapterValues:
        context, name = self.context, chapter.id.value
        owner = "the quick reference" if brief else f"the chapter `{name}`"
        title, subtitle = context.title(chapter.title, owner), context.title(chapter.subtitle, owner)
        opening = Opening(chapter.id.position, name, title, subtitle, chapter.new_page, chapter.pages)
        if not chapter.text:
            return _ChapterValues(opening, None)
        evaluated = context.fill(context.template(chapter.text, owner))
        return _ChapterValues(opening, lambda: self.read(evaluated, brief))
