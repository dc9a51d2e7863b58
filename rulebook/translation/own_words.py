"""The generator's own words, as messages."""

from collections.abc import Mapping

from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.locale.phrases import BLANK
from rulebook.locale.plurals import forms_hint
from rulebook.source.game import Game
from rulebook.source.vocabulary import (
    Vocabulary,
    bundled_words,
    check_wording,
    counted_blank,
    vocabulary_of,
    words_to_translate,
)
from rulebook.translation.messages import WORDS, Message


def word_messages(game: Game, language: str) -> list[Message]:
    """Where the game has reworded one, that is its source, and the bundled translation does not stand for it."""
    plain_source, bundled = vocabulary_of(game.language, {}), bundled_words(language.partition("-")[0])
    messages = []
    for name, english in words_to_translate(language).items():
        comment = "One of the generator's own phrases."
        if BLANK.search(english):
            comment += " Keep each {blank} as it is."
        if blank := counted_blank(name):
            comment += f" It may have a form for each kind of {{{blank}}}, parted by ` | `: {forms_hint(language)}."
        is_reworded = game.words[name] not in ("", plain_source[name])
        usual = "" if is_reworded else bundled.get(name, "")
        messages.append(Message(WORDS + name, game.words[name] or english, None, comment, usual))
    return messages


def translated_vocabulary(wordings: Mapping[Message, Text | None], language: str, problems: Problems) -> Vocabulary:
    own = {}
    for message, text in wordings.items():
        if text and text.value != message.usual:
            with problems.caught():
                check_wording(name := message.context.removeprefix(WORDS), text, language)
                own[name] = text.value
                for blank in sorted(set(BLANK.findall(message.source)) - set(BLANK.findall(text.value))):
                    problems.warn(f"This translation has lost `{{{blank}}}`.", text.position, "copy it from `msgid`")
    return vocabulary_of(language, own)
