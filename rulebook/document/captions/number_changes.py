"""Which of the numbers that change in a panel are worth telling."""

from collections.abc import Collection, Sequence

from rulebook.document.blocks import Span
from rulebook.document.captions.deeds import dice_rolled
from rulebook.document.captions.narration import Sentence
from rulebook.document.captions.number_wording import NumberWording, Quantity, quantities
from rulebook.document.captions.sight import Sight
from rulebook.document.captions.transfers import Holder
from rulebook.document.context import Context
from rulebook.engine.trace import Frame

_MOST_TOLD = 4


class NumberChanges:
    def __init__(
        self, frames: Sequence[Frame], context: Context, dice_variables: Collection[str], sight: Sight
    ) -> None:
        self._context, self._frames = context, frames
        self._before, self._after = before, after = frames[0].before, frames[-1].middle
        changed = [item for item in quantities(context, before, after) if before[item.slot] != after[item.slot]]
        changed = [item for item in changed if sight.sees(after, Holder(item.name, item.owner))]
        self._changed = [
            item for item in changed if item.name not in dice_variables and context.usage.is_shown(item.name)
        ]
        news = list(filter(self._is_news, self._changed))
        if len(news) > _MOST_TOLD:
            news = [item for item in news if context.usage.decides(item.name)]
        self._news = news if len(news) <= _MOST_TOLD else []
        self._figures = {self._figure_told(item) for item in self._news}

    def come_from(self, run: Sequence[Frame]) -> bool:
        return any(run[0].before[item.slot] != run[-1].middle[item.slot] for item in self._news)

    def sentences(self) -> list[Sentence]:
        """What the dice came to is first, then the mover's own, with a bare gain before one that ends in its total."""
        before, after, actor = self._before, self._after, self._frames[0].player

        def order(item: Quantity) -> tuple[bool, ...]:
            is_of_the_roll = not (item.lasts or self._context.usage.is_counted(item.name))
            is_elsewhere = item.lasts and item.owner is not actor
            return not is_of_the_roll, is_elsewhere, is_elsewhere and not item.owner, before[item.slot] != 0

        wording = NumberWording(self._context)
        told = (
            wording.change(item, before[item.slot], after[item.slot], actor) for item in sorted(self._news, key=order)
        )
        return [sentence for sentence in told if sentence.text]

    def dice_total(self, total: int | None) -> list[Sentence]:
        """Told once, and not if it is what someone scores."""
        if total is None or total in self._figures:
            return []
        self._figures.add(total)
        return [Sentence((Span(f"The dice add up to {total}."),), is_aside=True)]

    def _figure_told(self, item: Quantity) -> int:
        old: int = self._before[item.slot] if self._context.usage.is_counted(item.name) else 0
        return abs(int(self._after[item.slot]) - old)

    def _is_news(self, item: Quantity) -> bool:
        """Not a choice or a die that is told already, a pot that has gone into a score, or a reset for everyone."""
        before, after, usage = self._before, self._after, self._context.usage
        old, new = before[item.slot], after[item.slot]
        if new == 0 and sum(other.name == item.name and not after[other.slot] for other in self._changed) > 1:
            return False
        if usage.decides(item.name):
            return True
        if new == 0:
            gains = (other for other in self._changed if other.owner and after[other.slot] > before[other.slot])
            return usage.is_counted(item.name) and all(other.name == item.name for other in gains)
        dice = dice_rolled(self._frames[0])
        is_told = [new] == dice or any(new in frame.choices for frame in self._frames)
        return not is_told or (usage.is_counted(item.name) and bool(old or item.is_holder))
