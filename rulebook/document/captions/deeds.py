"""What a rule with no `say` has a player do: the move, and the dice or cards that come of it."""

import re
from collections.abc import Iterator, Sequence

from rulebook.document.blocks import Inlines, Span
from rulebook.document.captions.choices import ChoiceReader, Chosen
from rulebook.document.captions.english_choices import PUTTING
from rulebook.document.captions.english_moves import ADDRESSING, deed_of, verb_of, with_the_other_player
from rulebook.document.captions.narration import Sentence, side_by_side
from rulebook.document.captions.sight import Sight
from rulebook.document.captions.transfers import Holder, Transfer, has_card_words, transfers_of
from rulebook.document.context import Context
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYERS
from rulebook.language.values import Map, Player, Value
from rulebook.locale.casing import spoken
from rulebook.locale.english import article, word_set
from rulebook.pieces.faces import holds, without
from rulebook.pieces.guessed_view import is_face, is_suited
from rulebook.source.vocabulary import BOARD_CAPTIONS, CARD_CAPTIONS

_MOST_DRAWN = 3  # more would be a deal
_ROLLING = word_set("roll reroll re-roll throw rethrow toss cast shake")
_TAKING = word_set("buy claim collect draw grab pick take")


def dice_rolled(frame: Frame) -> list[Value]:
    return [value for outcome in frame.chance if outcome.kind == "roll" for value in outcome.values]


def cards_drawn(frame: Frame) -> list[Value]:
    outcomes = ((outcome.kind, value) for outcome in frame.chance for value in outcome.values)
    drawn = [value for kind, value in outcomes if kind == "draw" or (kind == "pick" and is_suited(value))]
    return drawn if frame.rule.move or len(drawn) <= _MOST_DRAWN else []


def _is_told_by(transfer: Transfer, frame: Frame, verb: str) -> bool:
    """Whether the sentence about these cards leaves nothing to say about the move."""
    if not frame.choices:
        return verb in _TAKING | {"discard", "give"}
    return verb not in ADDRESSING and {frame.player, *frame.choices} == {transfer.source.owner, transfer.target.owner}


class Deeds:
    def __init__(self, context: Context, reader: ChoiceReader, sight: Sight) -> None:
        self._context, self._words, self._reader, self._sight = context, context.words, reader, sight
        self._cards = self._plain_cards = None
        has_cards = context.program.secrets or any(map(has_card_words, context.program.rules.values()))
        if has_cards and context.words.in_english("moves", "draws"):
            from rulebook.document.captions.english_cards import CardSentences

            self._cards = CardSentences(context, reader, sight)
        elif has_cards and context.words.has(*CARD_CAPTIONS) and not context.words.in_english("moves"):
            from rulebook.document.captions.plain_cards import PlainCardSentences

            self._plain_cards = PlainCardSentences(context, reader, sight)

    def of(self, frame: Frame) -> list[Sentence]:
        if not self._words.in_english("moves"):
            return self._in_any_language(frame)
        transfers = transfers_of(frame, self._context.program) if self._cards else []
        chosen = (transfer for transfer in transfers if transfer.kind == "move" and self._is_chosen(transfer, frame))
        own = next(chosen, None)  # which the move itself tells
        is_dealt = any(transfer.kind == "deal" for transfer in transfers)
        told = [self._move(frame, own, transfers), () if is_dealt else self._draw(frame), self._roll(frame)]
        if self._context.program.names.boards:
            on_boards, tells_the_move = self._on_boards(frame)
            told = [() if tells_the_move else told[0], *told[1:], on_boards]
        deeds = [Sentence(text, frame.player) for text in told if text]
        if self._cards:
            deeds += self._cards.of(frame, [transfer for transfer in transfers if transfer is not own])
            deeds += self._cards.peeks(frame)
        return deeds

    def _in_any_language(self, frame: Frame) -> list[Sentence]:
        """The move itself is named only if what happens to cards and boards does not tell it."""
        transfers = transfers_of(frame, self._context.program) if self._plain_cards else []
        told = self._plain_cards.of(frame, transfers) if self._plain_cards else []
        named = [part for one in transfers for part in (one.cards, *one.cards, one.source.owner, one.target.owner)]
        if self._context.program.names.boards and self._words.has(*BOARD_CAPTIONS):
            from rulebook.document.captions.plain_boards import board_sentences

            for _, _, slot in self._changed_boards(frame):
                sentences, spaces = board_sentences(frame, slot, self._context)
                told, named = told + sentences, named + spaces
        is_told = bool(told) and all(choice in named for choice in frame.choices)
        own = next((one for one in transfers if one.kind == "move" and self._is_chosen(one, frame)), None)
        is_dealt = any(transfer.kind == "deal" for transfer in transfers)
        first = [
            () if is_told else self._move(frame, own, ()),
            () if is_dealt else self._draw(frame),
            self._roll(frame),
        ]
        return [*(Sentence(text, frame.player) for text in first if text), *told]

    def of_run(self, frames: Sequence[Frame]) -> list[Sentence]:
        """Moves that are made at once share a sentence, and so do cards that are played round the table."""
        told, rule = list(map(self.of, frames)), frames[0].rule
        moves = [sentences[0] for sentences in told if sentences and sentences[0].subject]
        is_round = rule.move and has_card_words(rule) and all(len(sentences) == 1 for sentences in told)
        if self._cards and (rule.everyone or is_round) and len({move.subject for move in moves}) == len(frames) > 1:
            opening = (Span("At the same time, "),) if rule.everyone else ()
            together = Sentence((*opening, *side_by_side(moves, self._words)))
            return [together, *(sentence for sentences in told for sentence in sentences[1:])]
        return [sentence for sentences in told for sentence in sentences]

    def dice_set_aside(self, run: Sequence[Frame]) -> list[Sentence]:
        """Those that an automatic rule, firing once or more, takes from the roll into another row."""
        first, reader, usage = run[0], self._reader, self._context.usage
        if first.rule.move or not self._words.in_english("moves", "rolls") or any(map(dice_rolled, run)):
            return []
        before, after = reader.lists(first.before, first.player), reader.lists(run[-1].middle, first.player)
        rows = sorted(reader.dice_variables & before.keys() & after.keys())
        rows = [name for name in rows if self._sight.sees(run[-1].middle, Holder(name, first.player))]
        for name in (name for name in rows if not usage.is_rolled(name)):
            dice = without(after[name], before[name])
            if dice and any(holds(before[roll], dice) for roll in rows if usage.is_rolled(roll)):
                verb = Span(" sets aside the\u00a0" if len(dice) == 1 else " sets aside ")
                return [Sentence((Span(first.player.name), verb, *reader.dice(dice), Span(".")), first.player)]
        return []

    def dice_added_up(self, frame: Frame) -> int | None:
        """The total of the dice, if an automatic rule goes by it."""
        if frame.rule.move or not self._words.in_english("moves", "rolls"):
            return None
        logic, state = frame.rule.logic, frame.middle if frame.chance else frame.before
        rows = self._reader.lists(state, frame.player)
        terms = [term for name, term in self._context.compiler.terms.items() if any(name in c.reads for c in logic)]
        summed = (name for code in (*logic, *terms) for name in re.findall(r"sum\((\w+)\)", code.text.value))
        seen = (name for name in summed if name in rows and self._sight.sees(state, Holder(name, frame.player)))
        dice = next((rows[name] for name in seen if name in self._reader.dice_variables), ())
        return sum(dice) if len(dice) > 1 and all(type(face) is int for face in dice) else None

    def _changed_boards(self, frame: Frame) -> Iterator[tuple[str, Player | None, int]]:
        """The name, owner and slot of each that the viewer sees."""
        names = self._context.program.names
        for name, model in names.boards.items():
            for owner in frame.before[PLAYERS] if model.keys.each else (None,):
                slot = names.slots_of([name], [owner] if owner else [])[0]
                if frame.before[slot] != frame.middle[slot] and self._sight.sees(frame.middle, Holder(name, owner)):
                    yield name, owner, slot

    def _on_boards(self, frame: Frame) -> tuple[Inlines, bool]:
        """What changes on the boards that the viewer sees, and whether that tells the move itself."""
        from rulebook.document.captions.english_boards import BoardClauses, which_board

        verb = "".join(verb_of(frame.rule)[:1]) if frame.rule.move else ""
        boards = self._context.program.names.boards
        clauses, tells_the_move = [], False
        for name, owner, slot in self._changed_boards(frame):
            board = BoardClauses(frame, slot, "" if tells_the_move else verb, self._context)
            whose = f" of {owner}’s {spoken(name)}" if owner not in (None, frame.player) else ""
            if name != next(iter(boards)) and not (whose or self._context.game.is_on_the_sheet(name)):
                whose = which_board(boards[name])
            clauses += [clause + whose for clause in board.clauses()]
            tells_the_move |= board.tells_the_move
        if not clauses:
            return (), False
        named = set(re.findall(r"\w+", " ".join(clauses)))
        tells_the_move |= bool(frame.choices) and all(isinstance(each, str) and each in named for each in frame.choices)
        text = ", ".join([*clauses[:-1], f"and {clauses[-1]}"]) if len(clauses) > 1 else clauses[0]
        return (Span(frame.player.name), Span(f" {text}.")), tells_the_move

    def _move(self, frame: Frame, own: Transfer | None, transfers: Sequence[Transfer]) -> Inlines:
        rule, words, player = frame.rule, self._words, frame.player.name
        if not rule.move:
            return ()
        chosen = [
            choice if self._is_seen(choice, frame, own) else self._reader.unseen(choice)
            for choice in self._reader.chosen(rule, frame.choices, frame.before)
        ]
        is_only_chance = not chosen and bool(dice_rolled(frame) or cards_drawn(frame))
        if not words.in_english("moves"):
            return () if is_only_chance else words("moves", player=player, move=self._reader.plain(rule.move, chosen))
        verb = "".join(verb_of(rule)[:1])
        if is_only_chance and (not verb or verb in _ROLLING | _TAKING | {"go", "continue", "deal", "flip", "turn"}):
            return ()
        if transfers and not own and _is_told_by(transfers[0], frame, verb):
            return ()
        if (
            verb == "score"
            and len(chosen) == 1
            and chosen[0].kind != "unseen"
            and (points := self._entry(frame)) is not None
        ):
            return (Span(player), Span(f" scores {words.figure(points)} for "), *chosen[0].text, Span("."))
        for way, pile in (("from", own.source), ("to", own.target)) if own else ():
            if pile.owner and pile.owner is not frame.player:
                chosen = with_the_other_player(chosen, verb, pile.owner, way)
        moved = () if transfers else self._moved(frame, verb)
        return (Span(player), *deed_of(rule, chosen, moved).done, Span("."))

    def _is_chosen(self, transfer: Transfer, frame: Frame) -> bool:
        """Whether the player picked these cards from that pile, and did not only name them."""
        return any(
            transfer.cards in (value, (value,))
            and transfer.source.name in self._context.compiler.reads_through_terms(choice.code)
            for value, choice in zip(frame.choices, frame.rule.choose, strict=True)
        )

    def _is_seen(self, choice: Chosen, frame: Frame, own: Transfer | None) -> bool:
        if own and own.cards in (choice.value, (choice.value,)):
            return frame.player is self._sight.viewer or self._sight.sees_cards(frame, own)
        return self._sight.sees_choice(frame, choice.value)

    def _moved(self, frame: Frame, verb: str) -> Inlines:
        """The few pieces that the player takes, or the die that is put down."""
        reader = self._reader
        before, after = reader.lists(frame.before, frame.player), reader.lists(frame.middle, frame.player)
        seen = (name for name in before if name in after and self._sight.sees(frame.middle, Holder(name, frame.player)))
        for name in seen:
            if verb in _TAKING and name in self._context.program.names.seat_slots:
                taken = without(after[name], before[name])
                if 0 < len(taken) <= _MOST_DRAWN and all(is_suited(item) or is_face(item) for item in taken):
                    return (Span("the\u00a0"), *reader.pieces(taken))
            put = without(before[name], after[name]) if verb in PUTTING and name in reader.dice_variables else []
            if len(put) == 1:
                return (Span(f"{article(put[0])}\u00a0"), *reader.dice(put))
        return ()

    def _draw(self, frame: Frame) -> Inlines:
        if not (drawn := cards_drawn(frame)):
            return ()
        cards, is_english = self._reader.pieces(drawn), self._words.in_english("draws")
        if not self._sight.sees_outcome(frame, drawn):
            cards = self._reader.counted(len(drawn)) if is_english else self._words("alt_face_down", count=len(drawn))
        elif is_english:
            cards = (Span("the\u00a0"), *cards)
        if not frame.rule.move and self._words.has("comes_up") and not self._gets(frame, drawn):
            return self._words("comes_up", cards=cards)
        return self._words("draws", player=frame.player.name, cards=cards)

    def _gets(self, frame: Frame, drawn: list[Value]) -> bool:
        """Whether all of them go to the player who is acting."""
        slots = (frame.player.base + slot for slot in self._context.program.names.seat_slots.values())
        own = (frame.middle[slot] for slot in slots if frame.middle[slot] != frame.before[slot])
        return any(not without(drawn, value if isinstance(value, tuple) else (value,)) for value in own)

    def _roll(self, frame: Frame) -> Inlines:
        if not (rolled := dice_rolled(frame)):
            return ()
        words, player, dice = self._words, frame.player.name, self._reader.dice(rolled)
        if not self._sight.sees_outcome(frame, rolled):
            is_plain = words.in_english("rolls") and not self._is_for_others(frame)
            hidden = (*self._reader.counted(len(rolled), "die", "dice"), Span(" in secret"))
            return words("rolls", player=player, dice=hidden) if is_plain else ()
        if not frame.rule.move and len(rolled) > 1 and words.has("dice_show") and self._is_for_others(frame):
            return words("dice_show", dice=dice)
        if words.in_english("rolls", "moves"):
            if len(rolled) == 1 and not isinstance(rolled[0], tuple):
                dice = (Span(f"{article(rolled[0])}\u00a0"), *dice)
            if frame.choices and _ROLLING.intersection(verb_of(frame.rule)):
                return (Span(player), Span(" gets "), *dice, Span("."))
        return words("rolls", player=player, dice=dice)

    def _is_for_others(self, frame: Frame) -> bool:
        seats = self._context.program.names.seat_slots.values()
        slots = (player.base + slot for player in frame.before[PLAYERS] if player is not frame.player for slot in seats)
        return any(frame.before[slot] != frame.middle[slot] for slot in slots)

    def _entry(self, frame: Frame) -> int | None:
        """The number that a move writes in the chosen box of the player's sheet."""
        (box,) = frame.choices
        for name, slot in self._context.program.names.seat_slots.items():
            old, new = frame.before[frame.player.base + slot], frame.middle[frame.player.base + slot]
            if not self._sight.sees(frame.middle, Holder(name, frame.player)):
                continue
            if isinstance(box, str) and isinstance(new, Map) and new != old and type(new.get(box)) is int:
                return int(new[box])
        return None
