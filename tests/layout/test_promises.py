import pytest
import yaml
from support import HEAD, ONE_MOVE, checked, errors

TWO_PAGES = "A line.\n\n" * 50


def book(text, chapter_pages, book_pages=None):
    chapters = {"one": {"text": text, "pages": chapter_pages}, "two": {"text": TWO_PAGES}}
    return (
        HEAD
        + ONE_MOVE
        + yaml.safe_dump({"book": {"chapters": chapters} | ({"pages": book_pages} if book_pages else {})})
    )


@pytest.mark.parametrize("book_pages", [None, 3, 4])
@pytest.mark.parametrize(
    ("text", "pages", "fault"), [(TWO_PAGES, 1, "too long"), ("Short.", 2, "fills 1")], ids=range(2)
)
def test_a_chapter_that_breaks_its_promise_is_one_error(text, pages, fault, book_pages):
    (error,) = errors(checked(book(text, pages, book_pages)))
    assert error.startswith("The chapter `one`")
    assert fault in error


def test_the_book_is_still_held_to_its_own_promise():
    assert "The book promises 9 pages, but comes to 4." in errors(checked(book(TWO_PAGES, 1, 9)))
