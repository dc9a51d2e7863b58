"""Writes a catalogue afresh for a game's messages, keeping all of the translator's work."""

from copy import copy

import polib

from rulebook.core.positions import Text
from rulebook.translation.fidelity import values_in
from rulebook.translation.messages import NAME, VALUE, Message
from rulebook.translation.pairing import Pairing, paired
from rulebook.translation.translated_game import TranslatedGame

_HEADER = """\
Translate the words, and keep every name in {{ }}, every :icon: and the start of every :: line.
Inside {{ }}, translate only the words in quotes, as in {{ plural(rolls, "roll", "rolls") }}."""


def updated_catalogue(translated: TranslatedGame) -> polib.POFile:
    old, game, texts = translated.catalogue, translated.texts.game, translated.texts
    for context, source in old.entries:  # a book with an error does not ask for all of its names
        if context in (NAME, VALUE):
            (translated.name if context == NAME else translated.value)(source)
    po = polib.POFile(wrapwidth=79)
    po.header, po.metadata_is_fuzzy = old.po.header or _HEADER, old.po.metadata_is_fuzzy
    po.metadata = {
        "Project-Id-Version": " ".join(game.title.value.split()),
        **dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), ""),
        "X-Source-Language": game.language.replace("-", "_"),
        **old.po.metadata,
        "Language": translated.language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    pairings = paired(translated.all_messages, old)
    for message in translated.all_messages:
        po.append(entry := _entry(message, pairings.get(message.key)))
        if position := message.position:
            if values := values_in(Text(message.source, position), texts.held):
                entry.comment += " Leave these as they are: " + ", ".join(f'"{value}"' for value in values) + "."
            entry.occurrences = [(texts.name_in_game(position.file.name), str(position.line))]
    used = {id(pairing.entry) for pairing in pairings.values()}
    for entry in old.entries.values():
        if id(entry) not in used and (entry.msgstr or entry.tcomment):
            po.append(retired := copy(entry))
            retired.obsolete, retired.previous_msgid, retired.previous_msgctxt = True, None, None
    return po


def _entry(message: Message, pairing: Pairing | None) -> polib.POEntry:
    entry = polib.POEntry(msgctxt=message.context, msgid=message.source, comment=message.comment, msgstr=message.usual)
    if pairing:
        old = pairing.entry
        entry.msgstr, entry.tcomment, entry.flags = old.msgstr or message.usual, old.tcomment, list(old.flags)
        if pairing.is_stale:
            entry.previous_msgid = old.previous_msgid if old.fuzzy and old.previous_msgid else None
            if pairing.is_changed:
                entry.previous_msgid = entry.previous_msgid or old.msgid
                entry.flags = ["fuzzy", *(flag for flag in old.flags if flag != "fuzzy")]
    return entry
