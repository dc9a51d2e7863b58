"""Cards that change places, in the generator's own words. They name no pile, and so need no grammar."""

from collections.abc import Iterator, Sequence

from rulebook.document.blocks import Inlines
from rulebook.document.captions.choices import ChoiceReader
from rulebook.document.captions.narration import Sentence
from rulebook.document.captions.sight import Sight
from rulebook.document.captions.transfers import MOST_NAMED, Transfer, in_runs, merged
from rulebook.document.context import Context
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYERS
from rulebook.language.values import Player


class PlainCardSentences:
    def __init__(self, context: Context, reader: ChoiceReader, sight: Sight) -> None:
        self._words, self._reader, self._sight = context.words, reader, sight

    def of(self, frame: Frame, transfers: Sequence[Transfer]) -> list[Sentence]:
        return [sentence for run in in_runs(transfers) for sentence in self._of_run(frame, run) if sentence.text]

    def _of_run(self, frame: Frame, run: list[Transfer]) -> Iterator[Sentence]:
        kind, gathered = run[0].kind, merged(run)
        sizes, sources = {len(one.cards) for one in gathered}, {one.source for one in run}
        if kind == "reshuffle":
            yield Sentence(self._words("reshuffled"))
        elif kind == "deal" and len(gathered) == len(frame.before[PLAYERS]) > 1 and len(sizes) == len(sources) == 1:
            yield Sentence(self._words("all_draw", cards=self._words("some_cards", count=sizes.pop())))
        elif len(sources) > 1 and len(gathered) == 1 and (taker := gathered[0].target.owner):
            yield self._done("takes", taker, self._cards(frame, run))
        elif len(sources) == 1:
            yield from (self._of_one(frame, [one for one in run if one.target == each.target]) for each in gathered)
        else:
            yield from (self._of_one(frame, [one]) for one in run)

    def _of_one(self, frame: Frame, parts: list[Transfer]) -> Sentence:
        """All the parts go from one pile to one other."""
        cards, giver, taker = self._cards(frame, parts), parts[0].source.owner, parts[0].target.owner
        is_dealt = parts[0].kind == "deal"
        if giver and taker and giver is not taker:
            if giver is frame.player and not is_dealt:
                return self._done("gives", giver, cards, other=taker.name)
            return self._done("takes_from", taker, cards, other=giver.name)
        if taker and (is_dealt or not giver):
            return self._done("draws" if is_dealt else "takes", taker, cards)
        if giver and frame.rule.move:  # otherwise they may only be cleared away
            return self._done("lays", giver, cards)
        return Sentence(self._words("comes_up", cards=cards) if is_dealt and not giver else ())

    def _done(self, name: str, player: Player, cards: Inlines, **others: str) -> Sentence:
        return Sentence(self._words(name, player=player.name, cards=cards, **others), player)

    def _cards(self, frame: Frame, parts: Sequence[Transfer]) -> Inlines:
        cards = [card for part in parts for card in part.cards]
        is_named = len(cards) <= MOST_NAMED and all(self._sight.sees_cards(frame, part) for part in parts)
        return self._reader.pieces(cards) if is_named else self._words("some_cards", count=len(cards))
