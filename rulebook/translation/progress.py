"""Says what a catalogue still lacks."""

import shlex
from collections.abc import Iterator
from textwrap import shorten

from rulebook.core.plurals import counted
from rulebook.core.positions import Position
from rulebook.core.problems import Problem
from rulebook.translation.messages import Message
from rulebook.translation.pairing import Pairing, paired
from rulebook.translation.translated_game import CREDIT, TranslatedGame


def unfinished(translated: TranslatedGame) -> list[tuple[Message, Pairing | None]]:
    pairings = paired(translated.all_messages, translated.catalogue)
    found = ((message, pairings.get(message.key)) for message in translated.all_messages)
    return [
        (message, pairing)
        for message, pairing in found
        if not (pairing and pairing.is_usable) and not message.usual and message != CREDIT
    ]


def each_gap(translated: TranslatedGame) -> Iterator[Problem]:
    catalogue, language, words = translated.catalogue, translated.language, []
    update = f"run `{_command('translate', translated)}`, then "
    for message, pairing in unfinished(translated):
        quoted = f"`{shorten(message.source, 60, placeholder=' …')}` ({message.context})"
        is_listed = message.key in catalogue.entries
        if pairing and pairing.is_stale:
            hint = f"{'' if is_listed else update}correct it, and take off its `fuzzy` mark (Needs work, in Poedit)"
            earlier = pairing.entry.previous_msgid or ("" if is_listed else pairing.entry.msgid)
            details = (f"was: {earlier}", f"now: {message.source}") if earlier else ()
            where = catalogue.position_of(pairing.entry)
            yield Problem(
                f"The translation of {quoted} is stale, so it is not printed.", where, hint, "warning", details
            )
        elif message.position:
            where = catalogue.position_of(pairing.entry) if pairing else message.position
            hint = f"{'' if is_listed else update}write its `msgstr`"
            yield Problem(f"The `{language}` translation of {quoted} is missing.", where, hint, "warning")
        else:
            words.append(message.context)
    if words:
        text = f"The `{language}` translation of {len(words)} of the generator's own phrases is missing."
        yield Problem(text, Position(catalogue.file), "write the `msgstr` of each", "warning", (", ".join(words),))


def gaps_in_brief(translated: TranslatedGame) -> Iterator[Problem]:
    if count := len(unfinished(translated)):
        message = f"The translation is missing or stale for {counted(count, 'text')}, so the source is printed there."
        yield Problem(
            message, Position(translated.catalogue.file), f"`{_command('verify', translated)}` lists them", "warning"
        )


def _command(name: str, translated: TranslatedGame) -> str:
    return shlex.join(["rulebook", name, translated.game.argument, "--language", translated.language])
