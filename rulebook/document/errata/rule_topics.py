"""The rules and the variants of one version."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.analysis.approval import logic_of
from rulebook.analysis.examples.transcript import as_yaml
from rulebook.core.positions import Text
from rulebook.document.blocks import Span
from rulebook.document.context import Context
from rulebook.document.errata.book_text import BookText
from rulebook.document.errata.marking import gist
from rulebook.document.errata.topics import TEXT, Topic, plain_lines
from rulebook.locale.casing import titled


def rule_topics(context: Context, book: BookText) -> Iterator[Topic]:
    for rule in context.program.rules.values():
        topic = _topic("rule", rule.source.id, rule.source.title, context, book)
        logic = "\n".join(f"{label} {code}" for label, code in logic_of(context.program, rule).items())
        yield replace(topic, signs=(*topic.signs, logic), words=topic.words or gist(plain_lines(logic)))


def variant_topics(context: Context, book: BookText) -> Iterator[Topic]:
    for name, own in context.variants.items():
        variant, values = context.game.variants[name], own.program.names.settings
        topic = _topic("variant", variant.id, variant.title, own, book)
        settings = {key.value: as_yaml(values[key.value]) for key, _ in variant.settings}
        parts = topic.parts | {titled(key): plain_lines(value) for key, value in settings.items()}
        yield replace(topic, parts=parts, signs=(*topic.signs, frozenset(settings.items())))


def _topic(kind: str, name: Text, written_title: Text | None, context: Context, book: BookText) -> Topic:
    anchor = f"{kind}:{name.value}"
    lines, (number, page) = book.lines_at(anchor), book.place_of(anchor)
    title, text = book.line(context.title(written_title, f"the {kind} `{name.value}`")), gist(lines)
    signs = ((name.value, text), text, name.value, gist([title]))
    shown = title or (Span(titled(name.value)),)
    return Topic(name.position, name.value, shown, {TEXT: lines}, signs, text, number, page, has_own_title=bool(title))
