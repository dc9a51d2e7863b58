"""A chart in words, for a reader who cannot see it."""

from collections.abc import Iterable

from rulebook.document.blocks import Bar
from rulebook.document.words import Words


def describe_chart(
    categories: Iterable[str], series: tuple[str, ...], bars: Iterable[tuple[Bar, ...]], words: Words
) -> str:
    groups = (
        f"{name}: " + ", ".join(f"{kind} {bar.label}".strip() for kind, bar in zip(series, group, strict=True))
        for name, group in zip(categories, bars, strict=True)
    )
    return words.plain("alt_chart", bars="; ".join(groups))
