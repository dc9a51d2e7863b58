"""A game with a catalogue laid over it. What has no sound translation stays in the source language."""

import re

from msgspec.structs import replace

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems
from rulebook.engine.program import Program
from rulebook.language.text import expression_spans
from rulebook.source.game import Game
from rulebook.translation.catalogue import Catalogue, MessageKey
from rulebook.translation.doubts import changed_numbers, shared_names
from rulebook.translation.fidelity import check_fidelity
from rulebook.translation.game_messages import GameTexts
from rulebook.translation.messages import NAME, Message
from rulebook.translation.own_words import translated_vocabulary, word_messages
from rulebook.translation.pairing import Pairing, paired

CREDIT = Message(
    "credit",
    "translator-credits",
    None,
    "Not to be translated. If you like, say here in a few words who made this translation, for each page's margin.",
)
_NAME_COMMENT = "The name of a move, a variable, an icon or the like, where the book has no other words for it."


class TranslatedGame:
    """It is also the `NameTranslator` of its book. Only names that are asked for become messages."""

    def __init__(self, source: Program, language: str, catalogue: Catalogue, problems: Problems) -> None:
        self.language, self.catalogue, self._problems = language, catalogue, problems
        self.texts = GameTexts(source)
        self.messages: dict[MessageKey, Message] = {}
        self._translations: dict[MessageKey, Text | None] = {}
        self.texts.translated(self._gather)
        self.word_messages = word_messages(source.game, language)
        self._pairings = paired([*self.messages.values(), CREDIT, *self.word_messages], catalogue)
        self.credit = self._written(CREDIT)
        self.game = self._in_language(self.texts.translated(self._translation))
        for deck in source.game.components.values():
            for doubt in shared_names((str(card.name) for card in deck.sheet if card.count), self.value):
                problems.add(doubt)

    def name(self, words: str) -> str:
        if not re.search(r"[^\W\d_]", words) or words not in self.texts.ids:
            return words
        text = self._asked_for(Message(NAME, words, self.texts.ids[words].position, _NAME_COMMENT))
        return text.value if text else words

    def value(self, value: str) -> Text | None:
        message = self.texts.values.get(" ".join(value.split()))
        return self._asked_for(message) if message else None

    def source_of(self, printed: str) -> str:
        return next((key[1] for key, text in self._translations.items() if text and text.value == printed), printed)

    @property
    def all_messages(self) -> list[Message]:
        return [*self.messages.values(), CREDIT, *self.word_messages]

    def _gather(self, message: Message) -> None:
        self.messages.setdefault(message.key, message)

    def _asked_for(self, message: Message) -> Text | None:
        self._gather(message)
        if entry := self.catalogue.entries.get(message.key):
            self._pairings[message.key] = Pairing(entry)
        return self._translation(message)

    def _in_language(self, game: Game) -> Game:
        wordings = {message: self._written(message) for message in self.word_messages}
        words = translated_vocabulary(wordings, self.language, self._problems)
        theme = replace(game.theme, fonts=game.theme.fonts.for_book(self.language))
        return replace(game, language=self.language, words=words, source_words=game.words, theme=theme)

    def _written(self, message: Message) -> Text | None:
        pairing, original = self._pairings.get(message.key), message.position.file.name if message.position else ""
        return self.catalogue.text_of(pairing.entry, original) if pairing and pairing.is_usable else None

    def _translation(self, message: Message) -> Text | None:
        if message.key not in self._translations:
            self._translations[message.key] = None
            with self._problems.caught():
                if (text := self._written(message)) and message.position:
                    self._check(message, message.position, text)
                self._translations[message.key] = text
        return self._translations[message.key]

    def _check(self, message: Message, position: Position, text: Text) -> None:
        if message.is_code and list(expression_spans(text)) != [(0, len(text.value))]:
            hint = "put its words in quotes inside the braces, as the source does"
            raise GameError("This translation must be one {{ }} and nothing more.", text.position, hint)
        if message.context == NAME and re.search("[{}]", text.value):
            raise GameError("A name cannot have braces in it.", text.position, "write only the name")
        source = Text(message.source, position)
        check_fidelity(source, text, self.texts.game.icons, self.texts.held)
        for doubt in changed_numbers(source, text):
            self._problems.add(doubt)
