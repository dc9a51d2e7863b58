"""For each card: how often it is drawn and played, and how those who played it fared."""

from rulebook.analysis.simulation import Simulation
from rulebook.analysis.simulation.card_ledger import OPENLY, Manner
from rulebook.analysis.simulation.figures import Lengths, Outcomes
from rulebook.core.records import Record
from rulebook.language.values import Value, written


class CardFigures(Record):
    name: str  # as logic writes it, without quotes
    drawn: Lengths  # games, by how many times in each
    played: Lengths
    outcomes: Outcomes  # empty if nobody played it


def figures_by_deck(simulation: Simulation) -> dict[str, list[CardFigures]]:
    """A deck is left out if none of its cards was drawn or played."""
    found = {}
    for name, stock in simulation.ledger.decks.items():
        cards = dict.fromkeys(stock.faces)
        manner = min((manner for manner, card in simulation.played if card in cards), default=None)
        if manner is not None or any(card in simulation.drawn for card in cards):
            found[name] = [_figures(simulation, card, manner or OPENLY) for card in cards]
    return found


def _figures(simulation: Simulation, card: Value, manner: Manner) -> CardFigures:
    def in_all_games(times: Lengths | None) -> Lengths:
        times = times or Lengths()
        return Lengths({0: simulation.games - times.total(), **times})

    return CardFigures(
        card if isinstance(card, str) else written(card),
        in_all_games(simulation.drawn.get(card)),
        in_all_games(simulation.played.get((manner, card))),
        simulation.outcomes.get((manner, card), Outcomes()),
    )
