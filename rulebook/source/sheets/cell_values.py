"""What a cell means, and the cells that a spreadsheet has spoilt."""

import re

from rulebook.core.positions import Text
from rulebook.source.decoding import first_unprintable
from rulebook.source.sheet_card import CellValue
from rulebook.source.sheets.cells import NO_RESULT, SheetCell
from rulebook.source.sheets.header import NAME_COLUMN
from rulebook.source.sheets.number_formats import UNITS

ALWAYS_TEXT = ("text", "art")
_GROUPED = r"[1-9][0-9]{0,2}(?:(?:[ \u00a0\u202f'’][0-9]{3}){1,5}|(?:,[0-9]{3}){2,5}|(?:\.[0-9]{3}){2,5})"
_WHOLE = re.compile(rf"([-+−–]?(?:0|[1-9][0-9]{{0,17}}|{_GROUPED}))(?:[.,](?:00?|0{{4,}}))?")
_MAYBE_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:\.[0-9]+)?E\+[01][0-9]")
_UNIT = re.compile(rf"\s?[{UNITS}]\s?")
_THOUSANDS_MARK = re.compile(r"[.,](?=[0-9]{3}(?![0-9]))")
NEARLY_A_NUMBER = re.compile(rf"[-+−]?[{UNITS}]?[0-9]*[.,][0-9]+(?:{_UNIT.pattern})?|\([{UNITS}]?[0-9.,]+\)|[0-9]+-")
_TRUTHS = {"true": True, "false": False}
_MORE_THAN_A_NAME = re.compile(r"\{\{(?!\s*\w+\s*\}\})")
_FAILED_FORMULA = re.compile(r"#[^\W\d_a-z][^\sa-z#]*[!?]|#N/A|#NV|Err:[0-9]{3}")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DAY_AND_MONTH = re.compile(rf"[0-9]{{1,2}}(?:-|\. ){_MONTH}|{_MONTH}-[0-9]{{2}}")  # as Excel writes 1/2 in a CSV
_OF_DATES = re.compile("date|datum|time|added|changed|created|edited|modified|revised")


def value_of(column: str, text: str) -> CellValue:
    """
    >>> [value_of("cost", text) for text in ("3,0", "−2", "1 000", "TRUE", "007")], value_of("name", "+2")
    ([3, -2, 1000, True, '007'], '+2')
    >>> [value_of("cost", text) for text in ("50%", "-$3", "3,00 €", "$1,200.00", "$2.50")]
    [50, -3, 3, 1200, '$2.50']
    """
    if column in ALWAYS_TEXT:
        return text
    whole = _whole(text if column == NAME_COLUMN else _without_unit(text))
    if column == NAME_COLUMN and not (whole and whole[0].isdigit()):  # `+2` and `2` are different cards
        return " ".join(text.split())
    if whole:
        return int(re.sub("[^-0-9]", "", re.sub("[−–]", "-", whole)))
    return _TRUTHS.get(text.lower(), " ".join(text.split()))


def as_printed(column: str, text: Text) -> Text:
    whole = column not in ALWAYS_TEXT and _whole(text.value)
    return Text(whole, text.position) if whole else text


def _without_unit(text: str) -> str:
    """No price has three decimals, so `$1,200` is in no doubt."""
    bare, units = _UNIT.subn("", text)
    return text if units != 1 else bare if "%" in text else _THOUSANDS_MARK.sub("", bare)


def _whole(text: str) -> str:
    """A whole number with its sign and no decimals, or else nothing."""
    if _SCIENTIFIC.fullmatch(text):
        text = f"{float(text):.15g}"
    return found[1] if (found := _WHOLE.fullmatch(text)) else ""


def check_cell(column: str, cell: SheetCell) -> None:
    text = cell.text.value
    if character := first_unprintable(text):
        raise cell.fault(f"the invisible character U+{ord(character):04X} cannot be used.", "delete it")
    if text == NO_RESULT:
        raise cell.fault("this formula was saved without its result.", "open the file in a spreadsheet, and save it")
    if _FAILED_FORMULA.fullmatch(text):
        raise cell.fault(f"this formula gives the error {text}.", "mend it, or type the value")
    if (cell.is_date or _DAY_AND_MONTH.fullmatch(text)) and not _OF_DATES.search(column):
        hint = "format the column as text, and type it again; if dates are meant, put the word `date` in its header"
        raise cell.fault("the spreadsheet has made a date or time of this.", hint)
    if column not in ALWAYS_TEXT and _MAYBE_THOUSANDS.fullmatch(text):
        digits = re.sub("[.,]", "", text)
        raise cell.fault(f"`{text}` may be {digits} or a decimal.", f"write {digits}, or give it fewer decimal places")
    if _MORE_THAN_A_NAME.search(text):
        raise cell.fault("a cell's {{ }} holds only the name of a setting.", "write it as in {{ target }}")
    if "{{" in text and column in (NAME_COLUMN, "count", "art"):
        raise cell.fault(f"a card's `{column}` cannot come from a setting.", "type it here")
