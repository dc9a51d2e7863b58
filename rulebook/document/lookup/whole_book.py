"""The steps, in their order."""

from msgspec.structs import replace

from rulebook.core.problems import Problems
from rulebook.document.blocks import Document
from rulebook.document.figure_blocks import Figure
from rulebook.document.lookup.empty_lists import WithoutEmptyLists
from rulebook.document.lookup.list_headings import with_list_headings
from rulebook.document.lookup.lists import Lists
from rulebook.document.lookup.numbering import numbered
from rulebook.document.lookup.place_finder import PlaceFinder
from rulebook.document.lookup.references import References
from rulebook.document.lookup_blocks import WantedList
from rulebook.document.words import Words
from rulebook.source.book import Book


def completed(documents: list[Document], plan: Book, words: Words, problems: Problems) -> list[Document]:
    """The first is the book. The others are sheets, which number only their own footnotes."""
    book, labels = documents[0], dict[Figure, str]()
    texts = [document.blocks for document in documents]
    has_lists = any(isinstance(item, WantedList) for document in documents for item, _ in document.contents)
    if has_lists:
        texts = list(map(WithoutEmptyLists(book, problems).blocks, texts))
        texts = [with_list_headings(text, words, plan.has_new_pages) for text in texts]
    if plan.numbering:
        texts[0] = numbered(texts[0], words, with_paragraphs=plan.numbering == "paragraphs")
    finders = [PlaceFinder(document, words, problems, labels) for document in documents]
    texts = [finder.blocks(text) for finder, text in zip(finders, texts, strict=True)]
    if has_lists:
        lists = Lists(texts[0], finders[0], book.language, words, problems)
        texts = [lists.blocks(text) for text in texts]
    references = References(finders[0].targets, bool(plan.numbering), words, problems)
    return [replace(document, blocks=references.blocks(text)) for document, text in zip(documents, texts, strict=True)]
