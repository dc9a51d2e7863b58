"""Which of a word's forms goes with a number."""

import unicodedata
from functools import cache

from rulebook.locale.tags import is_english

_SAMPLES = (*range(1, 201), 0)


def _category(number: int, language: str) -> str:
    if is_english(language):
        return "one" if abs(number) == 1 else "other"
    from rulebook.locale import cldr

    return cldr.category_of(number, language)


@cache
def _examples(language: str) -> dict[str, int]:
    """A number for each form, in CLDR's order. A form that only fractions or millions take is left out."""
    if is_english(language):
        return {"one": 1, "other": 2}
    from rulebook.locale import cldr

    least = {_category(number, language): number for number in reversed(_SAMPLES)}
    return {name: least[name] for name in cldr.categories(language) if name in least}


def _categories(count: int, language: str) -> list[str]:
    """What so many forms stand for, if they are all that whole numbers take, or all that CLDR lists."""
    names = list(_examples(language))
    if count > len(names) and not is_english(language):
        from rulebook.locale import cldr

        names = cldr.categories(language)
    return names if count == len(names) else []


def takes_forms(count: int, language: str) -> bool:
    """Any language may make do with one or two."""
    return count < 3 or bool(_categories(count, language))


def forms_hint(language: str) -> str:
    """
    >>> forms_hint("pl"), forms_hint("ja")
    ('3 forms, as for 1, 2 and 5', '1 form')
    """
    *others, last = map(str, _examples(language).values())
    return f"{len(others) + 1} forms, as for {', '.join(others)} and {last}" if others else "1 form"


def form_place(number: int, count: int, language: str) -> int:
    """Which of `count` forms the number takes. Two are the singular and the plural, whatever the language has."""
    names, category = _categories(count, language), _category(number, language)
    if names:
        return names.index(category) if category in names else count - 1
    return 0 if abs(number) == 1 or category == "one" else count - 1


def plural_ending(word: str, language: str) -> str:
    """The guess for a word whose plural is not given."""
    if is_english(language):
        return "s"
    from rulebook.locale import cldr

    is_latin = not word[-1:].isalpha() or unicodedata.name(word[-1], "").startswith("LATIN")
    return "s" if is_latin and cldr.inflects_after_numbers(language) else ""
