"""Puts the rulebook and the quick reference together."""

from dataclasses import replace
from pathlib import Path

from rulebook.analysis.verify import Findings
from rulebook.document.blocks import Blocks, Cover, Document, Inlines, Opening, Span, plain_text
from rulebook.document.context import Context
from rulebook.document.descriptions import describe
from rulebook.document.directives import ChapterReader
from rulebook.document.extras import Extras, gather_extras
from rulebook.document.filled import Filled, Insert
from rulebook.document.inserts import Contents
from rulebook.document.links import check_links
from rulebook.document.scenes import Cards, Dice
from rulebook.document.templates import render
from rulebook.document.words import Words
from rulebook.source.book import Chapter
from rulebook.source.problems import Problems
from rulebook.source.records import Record
from rulebook.source.resources import TEMPLATES


class Documents(Record):
    rulebook: Document
    quick_reference: Document
    cover: Cover
    extras: Extras
    words: Words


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
        cover = self.cover()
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
        check_links(book, [sheet], problems)
        for rule in self.context.program.rules.values() if problems.errors_met == errors else ():
            if rule.text and rule.id not in self.contents.printed_rules:
                hint = f"add the line `:: rule {rule.id}` to a chapter"
                problems.warn(f"The book never prints the rule `{rule.id}`.", rule.position, hint)
        return Documents(
            book, sheet, cover, gather_extras(self.context, self.contents.pieces, sheet.blocks), self.words
        )

    def run(self, template: str, values: dict[str, object]) -> Blocks:
        return self.read(render(template, self.folders, values, self.game.title.position))

    def read(self, filled: Filled, brief: bool = False) -> Blocks:
        return ChapterReader(filled, self.contents.inserts, self.game.folder, self.context.problems).read(brief)

    def template_values(self, cover: Cover) -> dict[str, object]:
        game, rules = self.game, self.context.program.rules.values()
        reference = self.chapter(game.reference, brief=True)
        title = reference.opening.title or self.words("reference")
        opening = replace(
            reference.opening, title=title, new_page=bool(game.reference.text), fills_page=bool(game.reference.text)
        )

        def plain_opening(name: str, title: str | Inlines = (), new_page: bool = False) -> Opening:
            return Opening(
                game.title.position, name, title if isinstance(title, tuple) else (Span(title),), (), new_page
            )

        return {
            "words": game.words,
            "cover": cover,
            "band": replace(cover, style="band", kicker=title),
            "chapters": [self.chapter(chapter) for chapter in game.book.chapters],
            "reference": replace(reference, opening=opening),
            "sheet_opening": replace(opening, title=(), subtitle=(), new_page=False, fills_page=True),
            "opening": plain_opening,
            "rules": [{"id": rule.id, "title": self.contents.rule_title(rule)} for rule in rules if rule.text],
            "examples": [name for name in game.examples if self.contents.panel_count(name)],
            "short_example": next((name for name in game.examples if 0 < self.contents.panel_count(name) <= 4), ""),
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
        filled = context.fill(context.template(chapter.text, owner))
        return _ChapterValues(opening, lambda: self.read(filled, brief))

    def cover(self) -> Cover:
        context, game, pieces = self.context, self.game, self.contents.pieces
        source, position = game.book.cover, game.title.position
        goal = context.sentence(source.goal)
        cards, dice = pieces.sample_cards(pieces.component("cards")), pieces.sample_dice(pieces.component("dice"))
        return Cover(
            position,
            style="page" if source.full_page else "block",
            title=context.title(game.title),
            subtitle=context.title(game.subtitle),
            kicker=self.words("kicker"),
            tagline=context.sentence(source.tagline),
            footnote=(*self.players(), Span("  ·  "), *goal) if goal else self.players(),
            cards=cards,
            dice=dice,
            badges=self.contents.badges(source.badges[0].value.position if source.badges else position),
            descriptions=(describe(Cards(cards), self.words), describe(Dice(dice), self.words)),
            art=context.art(game.theme.cover_art),
            logo=context.art(game.theme.logo),
        )

    def players(self) -> Inlines:
        least, most = self.game.players.least, self.game.players.most
        phrase = "players_from" if most is None else "players_range" if most > least else "players_exactly"
        return self.words("one_player" if most == 1 else phrase, least=least, most=most or "")
