"""The generator's own phrases, with styled text and pieces in their blanks."""

from collections.abc import Sequence

from rulebook.document.blocks import Inline, Inlines, Span, plain_text
from rulebook.language.speech import Pronouns, pronouns_of, speaking
from rulebook.language.values import Player
from rulebook.locale.phrases import BLANK, Phrases
from rulebook.locale.tags import is_english
from rulebook.source.vocabulary import ENGLISH_WORDS, Vocabulary


class Words(Phrases):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self._vocabulary = vocabulary
        self.is_english = is_english(self.language) and vocabulary["and"] == ENGLISH_WORDS["and"]

    def has(self, *names: str) -> bool:
        """False for a finer wording that this language lacks."""
        return all(self.vocabulary[name] for name in names)

    def in_english(self, *names: str) -> bool:
        """Whether English grammar may stand in for these wordings, which the game has left as they are."""
        return self.is_english and all(self.vocabulary[name] == ENGLISH_WORDS[name] for name in names)

    def pronouns(self, player: Player) -> Pronouns:
        with speaking(self._vocabulary):
            return pronouns_of(player.name)

    def __call__(self, name: str, /, **blanks: str | int | Inlines) -> Inlines:
        inlines: list[Inline] = []
        for place, part in enumerate(BLANK.split(self.wording(name, blanks))):
            value = blanks[part] if place % 2 else part
            inlines += value if isinstance(value, tuple) else [Span(str(value))] if value != "" else []
        return tuple(inlines)

    def listed(self, items: Sequence[Inlines], conjunction: str | None = None) -> Inlines:
        inlines: list[Inline] = []
        for joint, item in zip(self.joints(list(map(plain_text, items)), conjunction), items, strict=True):
            inlines += (Span(joint), *item) if joint else item
        return tuple(inlines)
