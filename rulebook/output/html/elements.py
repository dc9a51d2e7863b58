"""The one way that HTML is put together: whatever is not already `Markup` is escaped."""

from collections.abc import Iterable
from typing import TypeAlias

from markupsafe import Markup, escape

Content: TypeAlias = "str | Iterable[Content]"
_VOID = frozenset({"br", "hr", "input", "meta", "link"})


def joined(*content: Content) -> Markup:
    return Markup("".join(escape(part) if isinstance(part, str) else joined(*part) for part in content))


def tag(element: str, /, *content: Content, **attributes: str | int | bool | None) -> Markup:
    """`element` may end in classes, as in `p.lead`. In an attribute's name, `_` stands for `-`."""
    name, *classes = element.split(".")
    attributes = {"class": " ".join(filter(None, classes)) or None} | attributes
    written = "".join(
        f" {key.replace('_', '-')}" + ("" if value is True else f'="{escape(value)}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>" if name in _VOID else f"<{name}{written}>{joined(*content)}</{name}>")


def if_any(element: str, /, *content: Content, **attributes: str | int | bool | None) -> Markup:
    """Nothing, in place of an empty element."""
    inside = joined(*content)
    return tag(element, inside, **attributes) if inside else inside
