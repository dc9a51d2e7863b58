"""Variants: named sets of settings, each with a title and a text."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problem, Problems, suggest
from rulebook.core.records import Record
from rulebook.source.fields import Fields, mapping_with
from rulebook.source.keys import Key, keys_of
from rulebook.source.nodes import Node, Scalar, Sequence, is_empty
from rulebook.source.value_kinds import NAMED_VALUES, PROSE


class Variant(Record, kw_only=True):
    id: Text
    title: Annotated[Text | None, Key(PROSE, "Its heading.")] = None
    text: Annotated[Text | None, Key(PROSE, "What differs. Its {{ }} read the variant's own settings.")] = None
    settings: Annotated[
        tuple[tuple[Text, Node], ...], Key(NAMED_VALUES, "The settings that it changes.", name="set")
    ] = ()

    @property
    def owner(self) -> str:
        return f"the variant `{self.id.value}`"

    @property
    def prose(self) -> dict[str, Text]:
        return {key: text for key, text in (("title", self.title), ("text", self.text)) if text}


def _build_variant(fields: Fields) -> Variant:
    name = fields.name
    if not re.fullmatch(r"\w[\w-]*", name.value):  # it is typed in commands, and names a folder
        hint = "use letters, digits and -, as in `short-game`, and give it a `title`"
        raise GameError(f"`{name.value}` cannot be the name of a variant.", name.position, hint)
    if all(is_empty(fields.nodes[key]) for key in ("text", "set") if key in fields):
        hint = "give it a `text`, and settings such as `set: {target: 50}`"
        raise GameError(f"The variant `{name.value}` changes nothing.", name.position, hint)
    return fields.build(Variant, id=name)


VARIANT = mapping_with(keys_of(Variant), _build_variant, "the variant `{name}`")


def sound_variants(
    variants: Mapping[str, Variant], usual: Mapping[str, Node], problems: Problems
) -> dict[str, Variant]:
    """A faulty one is reported and left out, since its examples would only fail too."""
    faults = {name: list(_faults(variant, usual)) for name, variant in variants.items()}
    for name, found in faults.items():
        for fault in found:
            problems.unread(name, fault)
    return {name: variant for name, variant in variants.items() if not faults[name]}


def _faults(variant: Variant, usual: Mapping[str, Node]) -> Iterator[Problem]:
    for name, value in variant.settings:
        if name.value not in usual:
            hint = suggest(name.value, usual, "" if usual else "add it under `settings`, with its usual value")
            yield Problem(f"There is no setting `{name.value}`.", name.position, hint)
        elif (kind := _kind(usual[name.value])) != _kind(value):
            message = f"The setting `{name.value}` is {kind}, and this is {_kind(value)}."
            yield Problem(message, value.position, f"write it like its usual value, at {usual[name.value].position}")


def _kind(node: Node) -> str:
    if not isinstance(node, Scalar):
        return "a list" if isinstance(node, Sequence) else "a map"
    return {bool: "true or false", int: "a number", float: "a number", str: "text"}.get(type(node.value), "empty")


def variant_named(name: Text, variants: Mapping[str, Variant]) -> Variant:
    if name.value not in variants:
        hint = suggest(name.value, variants, "" if variants else "add it under `variants`", kind="variant")
        raise GameError(f"There is no variant `{name.value}`.", name.position, hint)
    return variants[name.value]
