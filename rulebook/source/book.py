"""The book's plan, the score sheet and the computed tables, as they are written."""

from typing import Annotated

from msgspec.structs import replace

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.cover import CoverDefinition
from rulebook.source.fields import Fields, mapping_of, mapping_with
from rulebook.source.keys import Key, KeyContext, keys_of
from rulebook.source.node_values import as_number, as_word
from rulebook.source.nodes import Node, Scalar
from rulebook.source.paper import PAPER
from rulebook.source.value_kinds import (
    COUNT,
    EXPRESSION,
    FLAG,
    LOOP,
    NAMED_EXPRESSIONS,
    PROSE,
    WORD,
    list_of,
    named_in_order,
    plain,
    read_with,
)

REFERENCE_NAME = "reference"


class HeadedText(Record):
    """A heading and its Markdown: the quick reference, and the base of a chapter."""

    id: Text
    title: Annotated[Text | None, Key(PROSE, "Its heading.")] = None
    subtitle: Annotated[Text | None, Key(PROSE, "A line under the heading.")] = None
    text: Annotated[
        Text | None, Key(PROSE, "Markdown, with lines that start with two colons to insert rules, examples and tables.")
    ] = None


def _read_manuscript(node: Node, context: KeyContext) -> Text:
    name = as_word(node)
    if name.value not in context.manuscripts:
        hint = "name it in the game's own files, under `book`"
        raise GameError(f"`{name.value}` cannot be named from here.", name.position, hint)
    return context.manuscripts[name.value]


_MANUSCRIPT = read_with(_read_manuscript, WORD)


class Chapter(HeadedText):
    file: Annotated[Text | None, Key(_MANUSCRIPT, "A Markdown file with its text.", vital=True)] = None
    pages: Annotated[int | None, Key(COUNT, "The page count that it promises.")] = None
    new_page: Annotated[bool | None, Key(FLAG, "With false, it runs on from the chapter before.")] = None


def _build_chapter(fields: Fields) -> Chapter:
    if fields.name.value == REFERENCE_NAME:
        raise GameError("`reference` is the name of the quick reference.", fields.name.position, "rename this chapter")
    chapter = fields.build(Chapter, id=fields.name)
    if chapter.file and "text" in fields:
        raise GameError("A chapter has `text` or a `file`, not both.", fields.keys["file"].position, "delete one")
    return replace(chapter, text=chapter.file or fields.need("text"))


_CHAPTERS = named_in_order(mapping_with(keys_of(Chapter), _build_chapter, "the chapter `{name}`"))
_TITLE_BLOCK = CoverDefinition(style="block")


def _as_numbering(node: Node) -> str:
    if isinstance(node, Scalar) and node.value in (True, False, "paragraphs"):
        return "paragraphs" if node.value == "paragraphs" else "headings" if node.value else ""
    raise GameError("`numbering` is true, false or paragraphs.", node.position, "write `numbering: true`")


def _as_page_columns(node: Node) -> int:
    if (count := as_number(node)) not in (1, 2):
        raise GameError("A page has 1 or 2 columns.", node.position, "write `columns: 2`")
    return count


_NUMBERING = plain(_as_numbering, {"enum": [True, False, "paragraphs"]})
_PAGE_COLUMNS = plain(_as_page_columns, {"enum": [1, 2]})


class PagePlan(Record):
    """How a long book's text runs from page to page."""

    columns: int | None  # None for as many as suit the paper
    is_bound: bool


class Book(Record):
    position: Position  # of the page count, if there is one
    pages: Annotated[int | None, Key(COUNT, "The page count that the book promises.")] = None
    cover: Annotated[CoverDefinition, Key(mapping_of(CoverDefinition), "The cover or title block.")] = _TITLE_BLOCK
    chapters: Annotated[tuple[Chapter, ...], Key(_CHAPTERS, "Each chapter under its name, in order.")] = ()
    file: Annotated[Text | None, Key(_MANUSCRIPT, "A Markdown file, whose headings start the chapters.")] = None
    paper: Annotated[str, Key(PAPER, "The size of its pages, such as a5 or 140x140mm.")] = ""
    numbering: Annotated[
        str, Key(_NUMBERING, "With true, headings are numbered 4, 4.1 and 4.1.1. With paragraphs, so is the text.")
    ] = ""
    new_page: Annotated[bool | None, Key(FLAG, "Whether each chapter starts a page. With false, they run on.")] = None
    columns: Annotated[int | None, Key(_PAGE_COLUMNS, "1 or 2 columns of text, where the paper has room.")] = None
    bound: Annotated[bool | None, Key(FLAG, "Mirrors the margins and running heads of facing pages.")] = None
    own_manuscripts: tuple[Text, ...] = ()  # of a game that is all Markdown

    @property
    def manuscripts(self) -> tuple[Text, ...]:
        """The texts whose headings start chapters."""
        return (*self.own_manuscripts, *([self.file] if self.file else []))

    @property
    def has_new_pages(self) -> bool:
        return not self.own_manuscripts if self.new_page is None else self.new_page

    @property
    def page_plan(self) -> PagePlan | None:
        if self.own_manuscripts:
            return PagePlan(self.columns, self.bound is not False)
        is_long = self.new_page is False or self.columns == 2 or self.bound
        return PagePlan(self.columns or 1, bool(self.bound)) if is_long else None


def _build_book(fields: Fields) -> Book:
    return fields.build(Book, position=fields.keys["pages"].position if "pages" in fields else fields.position)


BOOK = mapping_with(keys_of(Book), _build_book)


class ColumnDefinition(Record):
    heading: Annotated[Text, Key(PROSE, "The top of the column.", required=True)]
    cell: Annotated[Text, Key(PROSE, "What each row has here.", required=True)]
    total: Annotated[Text | None, Key(PROSE, "What a last row has here.")] = None
    loop: Annotated[
        tuple[Text, Text] | None, Key(LOOP, "Repeats the column for each item of a list.", name="for", vital=True)
    ] = None
    bar: Annotated[Text | None, Key(EXPRESSION, "Its height in a chart.")] = None
    given: Annotated[
        tuple[tuple[Text, Text], ...], Key(NAMED_EXPRESSIONS, "Variables to set before a cell is worked out.")
    ] = ()


_COLUMNS = list_of(mapping_of(ColumnDefinition, "a table's column"))


class TableDefinition(Record):
    """Rows come from `loop`, or from each time that `rule` fires in `example`."""

    id: Text
    loop: Annotated[
        tuple[Text, Text] | None, Key(LOOP, "A name, and the list that gives the rows.", name="for", vital=True)
    ] = None
    example: Annotated[Text | None, Key(WORD, "The example whose play gives the rows.")] = None
    rule: Annotated[Text | None, Key(WORD, "The rule that makes a row each time that it fires in the example.")] = None
    columns: Annotated[
        tuple[ColumnDefinition, ...], Key(_COLUMNS, "The columns, from left to right.", required=True)
    ] = ()
    turned: Annotated[bool, Key(FLAG, "Swaps rows and columns.")] = False


def _build_table(fields: Fields) -> TableDefinition:
    if ("for" in fields) == ("example" in fields):
        hint = "give either `for`, or `example` and `rule`"
        raise GameError("A table's rows need one source.", fields.name.position, hint)
    if "for" in fields:
        fields.nodes.pop("rule", None)  # it means nothing here, and format 1 lets it hold anything
    table = fields.build(TableDefinition, id=fields.name)
    if "example" in fields:
        fields.need("rule")
    return table


TABLE = mapping_with(keys_of(TableDefinition), _build_table, "the table `{name}`")
