"""The book's plan, the quick reference and the computed tables, as they are written."""

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.source.fields import Fields, as_code, as_count, as_prose, as_word, one_of
from rulebook.source.nodes import Node


class Badge(Record):
    value: Text
    label: Text


class Cover(Record):
    full_page: bool
    tagline: Text | None
    badges: tuple[Badge, ...]
    goal: Text | None
    dice: Text | None
    cards: Text | None


class Chapter(Record):
    id: Text
    title: Text | None
    subtitle: Text | None
    text: Text | None
    pages: int | None = None
    new_page: bool = True


class Book(Record):
    pages: int | None
    position: Position  # of the page count, if there is one
    cover: Cover
    chapters: tuple[Chapter, ...]


class Column(Record):
    heading: Text
    cell: Text
    total: Text | None
    loop: tuple[Text, Text] | None
    bar: Text | None  # its height in a chart
    given: tuple[tuple[Text, Text], ...]  # variables to set before a cell is worked out


class Table(Record):
    """Rows come from `loop`, or from each time that `rule` fires in `example`."""

    id: Text
    loop: tuple[Text, Text] | None
    example: Text | None
    rule: Text | None
    columns: tuple[Column, ...]
    turned: bool


def read_book(game: Fields) -> Book:
    book = game.section("book", ("pages", "cover", "chapters"))
    cover = book.section("cover", ("style", "tagline", "badges", "goal", "dice", "cards"))
    style = cover.get("style", one_of("page", "block")) or ("page" if "cover" in book else "block")
    return Book(
        pages=book.get("pages", as_count),
        position=book.keys["pages"].position if "pages" in book else book.position,
        cover=Cover(
            full_page=style == "page",
            tagline=cover.get("tagline", as_prose),
            badges=cover.each("badges", lambda node: _read_badge(node, game.problems)),
            goal=cover.get("goal", as_prose),
            dice=cover.get("dice", as_code),
            cards=cover.get("cards", as_code),
        ),
        chapters=tuple(book.named("chapters", lambda name, node: _read_chapter(name, node, game.problems)).values()),
    )


def read_reference(game: Fields) -> Chapter:
    fields = game.section("reference", ("title", "subtitle", "text"))
    name = Text("reference", game.keys["reference"].position if "reference" in game else game.position)
    return Chapter(name, fields.get("title", as_prose), fields.get("subtitle", as_prose), fields.get("text", as_prose))


def _read_badge(node: Node, problems: Problems) -> Badge:
    fields = Fields(node, "a badge", ("value", "label"), problems)
    return Badge(fields.need("value", as_prose), fields.need("label", as_prose))


def _read_chapter(name: Text, node: Node, problems: Problems) -> Chapter:
    fields = Fields(node, f"the chapter `{name.value}`", ("title", "subtitle", "text", "pages", "new_page"), problems)
    if name.value == "reference":
        raise GameError("`reference` is the name of the quick reference.", name.position, "rename this chapter")
    return Chapter(
        id=name,
        title=fields.get("title", as_prose),
        subtitle=fields.get("subtitle", as_prose),
        text=fields.need("text", as_prose),
        pages=fields.get("pages", as_count),
        new_page=fields.flag("new_page", default=True),
    )


def read_table(name: Text, node: Node, problems: Problems) -> Table:
    keys = ("for", "example", "rule", "columns", "turned")
    fields = Fields(node, f"the table `{name.value}`", keys, problems)
    if ("for" in fields) == ("example" in fields):
        raise GameError("A table's rows need one source.", name.position, "give either `for`, or `example` and `rule`")
    fields.need("columns", lambda node: node)
    return Table(
        id=name,
        loop=fields.loop(),
        example=fields.get("example", as_word),
        rule=fields.need("rule", as_word) if "example" in fields else None,
        columns=fields.each("columns", lambda node: _read_column(node, problems)),
        turned=fields.flag("turned"),
    )


def _read_column(node: Node, problems: Problems) -> Column:
    fields = Fields(node, "a table's column", ("heading", "cell", "total", "for", "bar", "given"), problems)
    heading, cell = fields.need("heading", as_prose), fields.need("cell", as_prose)
    given = tuple(fields.named("given", lambda target, node: (target, as_code(node))).values())
    return Column(heading, cell, fields.get("total", as_prose), fields.loop(), fields.get("bar", as_code), given)
