"""Finds the entry of a catalogue that was written for each message, even after the source has moved or changed."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher

import polib

from rulebook.core.records import Record
from rulebook.translation.catalogue import Catalogue, MessageKey, key_of
from rulebook.translation.messages import NAME, VALUE, WORDS, Message

_LEAST_LIKENESS = 0.5
_MOST_COMPARED = 200


class Pairing(Record):
    entry: polib.POEntry
    is_changed: bool = False  # it was written for other words

    @property
    def is_stale(self) -> bool:
        return bool(self.entry.msgstr.strip()) and (self.is_changed or self.entry.fuzzy)

    @property
    def is_usable(self) -> bool:
        return bool(self.entry.msgstr.strip()) and not self.is_stale


def paired(messages: Iterable[Message], catalogue: Catalogue) -> dict[MessageKey, Pairing]:
    keys = dict.fromkeys(message.key for message in messages)
    found = {key: Pairing(catalogue.entries[key]) for key in keys if key in catalogue.entries}
    spare = [entry for key, entry in catalogue.entries.items() if key not in keys and entry.msgstr.strip()]
    by_source = {key_of(entry)[1]: entry for entry in spare if _can_move(entry.msgctxt or "")}
    moved = {
        key: Pairing(by_source[key[1]])
        for key in keys
        if key not in found and _can_move(key[0]) and key[1] in by_source
    }
    taken = {id(pairing.entry) for pairing in moved.values()}
    old, new = defaultdict[str, list[polib.POEntry]](list), defaultdict[str, list[MessageKey]](list)
    for entry in spare:
        if id(entry) not in taken and not entry.obsolete:
            old[entry.msgctxt or ""].append(entry)
    for key in keys:
        if key not in found and key not in moved:
            new[key[0]].append(key)
    for context in old.keys() & new.keys():
        found |= _reworded(new[context][:_MOST_COMPARED], old[context][:_MOST_COMPARED])
    return found | moved


def _can_move(context: str) -> bool:
    return context not in (NAME, VALUE) and not context.startswith(WORDS)


def _reworded(keys: list[MessageKey], entries: list[polib.POEntry]) -> dict[MessageKey, Pairing]:
    """The likest go together. So do the only two that are left in one place, however they differ."""
    if len(keys) == len(entries) == 1 and keys[0][0] not in (NAME, VALUE):
        return {keys[0]: Pairing(entries[0], is_changed=True)}
    scores = [
        (
            SequenceMatcher(None, key[1].split()[:_MOST_COMPARED], entry.msgid.split()[:_MOST_COMPARED]).ratio(),
            key,
            place,
        )
        for key in keys
        for place, entry in enumerate(entries)
    ]
    found: dict[MessageKey, Pairing] = {}
    free = dict(enumerate(entries))
    for likeness, key, place in sorted(scores, reverse=True):
        if likeness >= _LEAST_LIKENESS and key not in found and place in free:
            found[key] = Pairing(free.pop(place), is_changed=True)
    return found
