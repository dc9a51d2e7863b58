"""The line that opens an example whose author wrote none."""

from itertools import groupby

from rulebook.analysis.examples.replay import Replay
from rulebook.analysis.examples.stage import default_stage
from rulebook.document.blocks import Inlines, Span
from rulebook.document.captions.choices import names_in
from rulebook.document.captions.number_wording import NumberWording, Quantity, quantities
from rulebook.document.captions.panel_captions import sentences
from rulebook.document.context import Context
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Player, State
from rulebook.pieces.view import View

_MOST_NUMBERS = 6


def situation_of(replay: Replay, context: Context, view: View) -> Inlines:
    """The numbers that stand at its first panel, where they are not those of a fresh game."""
    words, state = context.words, _first_printed(replay)
    if not (words.has("has") and words.has("amount")) or not (told := _worth_telling(replay, state, context, view)):
        return ()
    wording, actor = NumberWording(context), state[PLAYER]
    owned = {owner: list(group) for owner, group in groupby(told, key=lambda quantity: quantity.owner) if owner}
    in_hand = [quantity for quantity in told if not quantity.lasts]
    shared = [quantity for quantity in told if quantity.lasts and not quantity.owner]

    def amounts(some: list[Quantity]) -> Inlines:
        ordered = sorted(some, key=lambda quantity: not quantity.is_plural)  # not "a score of 34 and 2 cakes"
        return words.listed([(Span(wording.amount(quantity, state[quantity.slot])),) for quantity in ordered])

    held: dict[Player, Inlines] = {owner: amounts(some) for owner, some in owned.items()}
    if in_hand and actor in held and words.in_english("has"):
        held[actor] += (Span(", with "), *amounts(in_hand))
    elif in_hand:
        held[actor] = amounts([*owned.get(actor, ()), *in_hand])
    elif owned and len({quantity.name for quantity in told if quantity.owner}) == 1 and words.in_english("has"):
        # "Maya has 5 chips, Theo has 12 and Zoë has none."
        first, *others = owned
        numbers = {owner: state[owned[owner][0].slot] for owner in others}
        rest = [(Span(f"{owner} has {words.figure(n) if n else 'none'}"),) for owner, n in numbers.items()]
        held = {first: words.listed([held[first], *rest])}
    standing = [wording.standing(quantity, state[quantity.slot]) for quantity in shared]
    return sentences([*standing, *(words("has", player=owner.name, amount=text) for owner, text in held.items())])


def _first_printed(replay: Replay) -> State:
    state = replay.start
    for moment in replay.moments:
        if not moment.hidden and moment.event != ():
            break
        state = moment.state
    return state


def _worth_telling(replay: Replay, state: State, context: Context, view: View) -> list[Quantity]:
    wording = NumberWording(context)
    given = {target.value.rpartition(".")[2].strip() for target, _ in replay.example.start.given}
    revealed = {name.value for name in replay.example.reveal}
    candidates = [
        quantity
        for quantity in quantities(context, state)
        if (quantity.name in given or state[quantity.slot] != replay.start[quantity.slot])
        and quantity.name not in names_in(view.dice_variables)
        and context.usage.is_shown(quantity.name)
        and wording.can_name(quantity)
        and (quantity.name in revealed or context.program.secrets.can_see(state, None, quantity.name, quantity.owner))
    ]
    if not candidates:
        return []
    fresh = default_stage(context.program, [player.name for player in state[PLAYERS]]).match.state
    changed = [quantity for quantity in candidates if state[quantity.slot] != fresh[quantity.slot]]
    if len(changed) > _MOST_NUMBERS:
        changed = [quantity for quantity in changed if context.usage.decides(quantity.name) or not quantity.owner]
    return changed if len(changed) <= _MOST_NUMBERS else [item for item in changed if item.owner is state[PLAYER]][:3]
