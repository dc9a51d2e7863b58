"""Numbers that a spreadsheet shows with a sign: 50% is saved as 0.5, and $3 as 3."""

import re

UNITS = "%$¢£¥\u20a0-\u20c0"  # for a character class: per cent, and the currency signs
_SIGNED = re.compile(f"[+{UNITS}]")
_CURRENCY_TAG = re.compile(r"\[\$([^-\]]*)[^\]]*\]")
_UNPRINTED = re.compile(r'\[[^\]]*\]|[_*].|["\\]')  # colours, padding and quoting
_PLACEHOLDER = re.compile(r"[#0?][#0?,]*(?:\.(0*)[#?]*)?")
BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}


def is_a_signed_number(text: str) -> bool:
    return bool(_SIGNED.search(text) and re.fullmatch(r"[-−0-9.,\s]+", _SIGNED.sub("", text)))


def formatted(number: float, code: str) -> str:
    r"""As an XLSX format shows it, without grouping. Nothing, if the format adds no sign or adds more than that.

    >>> [formatted(0.5, code) for code in ("0%", r"#,##0.00\ [$€-407]", '_("$"* #,##0.00_);(0)', "0.00")]
    ['50%', '0.50 €', '$0.50', '']
    """
    form = _UNPRINTED.sub("", _CURRENCY_TAG.sub(r"\1", code.split(";")[0]))
    digits = _PLACEHOLDER.search(form)
    if not digits or not _SIGNED.search(form):
        return ""
    before, after = form[: digits.start()].lstrip(), form[digits.end() :].rstrip()
    if _SIGNED.sub("", before + after).strip():
        return ""
    amount = abs(number) * (100 if "%" in form and '"%"' not in code and r"\%" not in code else 1)
    before = before if number > 0 else "-" * (number < 0) + before.replace("+", "")
    return f"{before}{amount + 1e-9:.{len(digits[1] or '')}f}{after}"  # a spreadsheet rounds a half up
