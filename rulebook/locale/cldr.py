"""What the libraries know of a language. They are slow to load, so English never comes here.

Babel has CLDR's plurals and lists, ICU its numbers, and Docutils the quotation marks, which the other two do not offer.
"""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.units import format_unit
from icu4py.messageformat import MessageFormat

from rulebook.locale.tags import base_of

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
MOST_SPELT, MOST_SPELT_ORDINAL = 20, 10  # as in English; larger numbers read better in digits
_NO_LANGUAGE = "zxx"
_A_DAY = date(2000, 2, 15)


@cache
def _locale(language: str) -> Locale | None:
    """The nearest that CLDR has: `de` for `de-US`."""
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return _locale(language.rpartition("-")[0]) if "-" in language else None


def _known(language: str) -> Locale:
    return _locale(language) or Locale("en")


def is_right_to_left(language: str) -> bool:
    return _known(language).text_direction == "rtl"


def category_of(number: int, language: str) -> str:
    return _known(language).plural_form(number)


def categories(language: str) -> list[str]:
    return [name for name in _CATEGORIES if name in {*_known(language).plural_form.tags, "other"}]


@cache
def inflects_after_numbers(language: str) -> bool:
    """Turkish, for one, has a plural but does not use it after a number."""
    days = (format_unit(number, "duration-day", locale=_known(language)) for number in (1, 2))
    return len({text.strip("12") for text in days}) > 1


def list_joints(language: str, conjunction: str) -> tuple[str, str, str]:
    """What parts a pair, what parts the early items of a longer list, and what comes before its last."""
    patterns = _known(language).list_patterns["or" if conjunction == "or" else "standard"]
    pair, middle, end = (patterns.get(part, "{0}, {1}") for part in ("2", "middle", "end"))
    return _between(pair), _between(middle), _between(end)


def _between(pattern: str) -> str:
    return pattern.partition("{0}")[2].partition("{1}")[0]


def quotation_marks(language: str) -> tuple[str, ...]:
    """Double and then single, with any space that goes inside them. Empty if they are not known."""
    from docutils.utils.smartquotes import smartchars

    base = base_of(language)
    chinese = "zh-tw" if _known(language).script == "Hant" else "zh-cn"  # which it lists only by country
    tags = (language.lower(), chinese if base == "zh" else base)
    return next((tuple(smartchars.quotes[tag]) for tag in tags if tag in smartchars.quotes), ())


@cache
def _format(style: str, language: str) -> MessageFormat:
    return MessageFormat(f"{{n,{style}}}", f"{_locale(language) or language}@numbers=latn")


def _formatted(value: int | Decimal | date, style: str, language: str) -> str:
    return _format(style, language).format({"n": value}).replace("\u00ad", "").replace("\u200e", "")


def grouped(number: int | Decimal, language: str) -> str:
    return _formatted(Decimal(number), "number,::group-auto", language)


def percentage(number: int, language: str) -> str:
    return _formatted(number, "number,::percent", language)


def _is_borrowed(value: int | date, style: str, language: str) -> bool:
    """Where ICU lacks a language, it answers in the computer's own. A month tells if that is the right one."""
    return _formatted(value, style, language) == _formatted(value, style, _NO_LANGUAGE) and (
        _formatted(_A_DAY, "date,LLLL", _NO_LANGUAGE) != format_date(_A_DAY, "LLLL", _known(language))
    )


@cache
def _has_number_words(language: str) -> bool:
    return not _is_borrowed(2021, "spellout", language)


def spelt(number: int, language: str, gender: str = "") -> str:
    """With no gender, as in counting. In digits, if the language's words are not known."""
    if not _has_number_words(language):
        return str(number)
    return _formatted(number, f"spellout,%spellout-cardinal-{gender}" if gender else "spellout", language)


def spelt_ordinal(number: int, language: str, gender: str = "") -> str:
    """ICU gives the plain number for a set of rules that the language lacks."""
    if _has_number_words(language):
        for ending in (f"-{gender}", "", "-masculine"):
            word = _formatted(number, f"spellout,%spellout-ordinal{ending}", language)
            if word != spelt(number, language):
                return word
    return ordinal_figure(number, language, gender)


def ordinal_figure(number: int, language: str, gender: str = "") -> str:
    if not _has_number_words(language):
        return f"{number}."
    return _formatted(number, f"ordinal,%digits-ordinal-{gender or 'masculine'}", language)


@cache
def usual_words(language: str) -> Mapping[str, str]:
    """Those of the generator's words that need no translator."""
    if not _locale(language) or _is_borrowed(_A_DAY, "date,EEEE LLLL", language):
        return {}
    quotes = "".join(mark.strip() for mark in quotation_marks(language))
    return {
        "and": list_joints(language, "and")[0].strip(),
        "or": list_joints(language, "or")[0].strip(),
        "numbers": " ".join(spelt(number, language) for number in range(MOST_SPELT + 1)),
        "ordinals": " ".join(spelt_ordinal(number, language) for number in range(1, MOST_SPELT_ORDINAL + 1)),
        "ordinal_endings": ordinal_figure(25, language).partition("25")[2],
        "decimal_point": grouped(Decimal("1.5"), language)[1],
        "thousands": grouped(10_000, language).replace("10", "1", 1),
        "percent": percentage(7, language).replace("7", "{number}"),
        "quotes": quotes or "“”‘’",
    }
