"""A simulation's results as text and as JSON."""

import json
from collections.abc import Iterator

from rulebook.analysis.simulation import Simulation
from rulebook.analysis.simulation.card_figures import CardFigures, figures_by_deck
from rulebook.analysis.simulation.figures import Lengths, rate_text, times_text
from rulebook.analysis.simulation.tie_breaks import TieSkew
from rulebook.cli.line_escaping import escaped
from rulebook.core.plurals import noun_for


def _spread(lengths: Lengths) -> dict[str, float]:
    percentiles = {f"p{share}": lengths.percentile(share / 100) for share in (5, 50, 95)}
    return {
        "mean": lengths.mean,
        "deviation": lengths.deviation,
        "min": min(lengths),
        **percentiles,
        "max": max(lengths),
    }


def _times(times: Lengths) -> dict[str, object]:
    mean, margin = times.mean, times.margin
    return {"total": times.sum, "mean": mean, "interval": [max(mean - margin, 0), mean + margin]}


def _card_as_json(card: CardFigures) -> dict[str, object]:
    outcomes = card.outcomes
    return {
        "card": card.name,
        "drawn": _times(card.drawn),
        "played": _times(card.played),
        "players": outcomes.players,
        "wins": outcomes.wins,
        "win_rate": outcomes.rate if outcomes else None,
        "win_interval": outcomes.interval if outcomes else None,
    }


def as_json(simulation: Simulation, skew: TieSkew | None) -> str:
    report = {
        "games": simulation.games,
        "seed": simulation.seed,
        "bots": [bot.name for bot in simulation.bots],
        "wins_by_seat": simulation.wins,
        "win_intervals": [simulation.interval(seat) for seat in range(len(simulation.bots))],
        "ties": simulation.ties,
        "without_winner": simulation.without_winner,
        "turns": _spread(simulation.turns),
        "moves": _spread(simulation.moves),
        "rules_fired": simulation.firings,
        "never_fired": [name for name, count in simulation.firings.items() if not count],
        "tie_break_skew": skew
        and {"bots": [bot.name for bot in skew.bots], "games": skew.trial.games, "wins_by_seat": skew.trial.wins},
        "cards": {deck: list(map(_card_as_json, cards)) for deck, cards in figures_by_deck(simulation).items()},
    }
    return json.dumps(report, indent=2)


def as_text(simulation: Simulation, skew: TieSkew | None) -> Iterator[str]:
    games = simulation.games
    yield f"{simulation.program.game.name}: {games:,} {noun_for(games, 'game')}, seed {simulation.seed}"
    yield ""
    yield "Length      mean  deviation  9 games in 10   shortest to longest"
    for name, lengths in (("turns", simulation.turns), ("moves", simulation.moves)):
        usual = f"{lengths.percentile(0.05)} to {lengths.percentile(0.95)}"
        yield f"  {name} {lengths.mean:8.1f} {lengths.deviation:10.1f}  {usual:15} {min(lengths)} to {max(lengths)}"
    yield ""
    yield "Wins       share  95% interval     bot"
    for seat, bot in enumerate(simulation.bots):
        low, high = simulation.interval(seat)
        yield f"  seat {seat + 1:<2} {simulation.wins[seat] / games:6.1%}  {f'{low:.1%} to {high:.1%}':16} {bot.name}"
    remark = "  (a shared win counts for each seat)" if simulation.ties else ""
    yield f"  ties    {simulation.ties / games:6.1%}{remark}"
    if simulation.without_winner:
        yield f"  nobody  {simulation.without_winner / games:6.1%}"
    if skew:
        yield from _skew_as_text(skew)
    yield ""
    yield "How often each rule fires in a game"
    width = max(len(escaped(name)) for name in simulation.firings)
    for name, count in simulation.firings.items():
        yield f"  {escaped(name):{width}}  {rate_text(count / games) if count else 'NEVER':>8}"
    for deck, cards in figures_by_deck(simulation).items():
        yield ""
        yield f"Cards of {deck}: how many times a game, and how often those who played each won"
        yield from _cards_as_text(cards)
        yield f"  The average seat wins {simulation.mean_share:.1%}."


def _skew_as_text(skew: TieSkew) -> Iterator[str]:
    trial, names = skew.trial, ", ".join(f"`{bot.name}`" for bot in skew.bots)
    shares = ", ".join(f"{wins / trial.games:.1%}" for wins in trial.wins)
    yield ""
    yield f"A fixed tie-break skews the seats. These bots take the first of the options that they rank alike: {names}."
    yield f"  With `ties: random`, the seats won {shares} of {trial.games:,} games. Add it at:"
    yield from (f"    {entry.move.position}" for bot in skew.bots for entry in bot.fixed_ties)


def _cards_as_text(cards: list[CardFigures]) -> Iterator[str]:
    width = max(len(escaped(card.name)) for card in cards)
    yield f"  {'':{width}}  {'drawn':>14}  {'played':>14}  {'won':>6}  95% interval"
    for card in cards:
        drawn, played = (times_text(times) if times.sum else "never" for times in (card.drawn, card.played))
        line = f"  {escaped(card.name):{width}}  {drawn:>14}  {played:>14}"
        if card.outcomes:
            low, high = card.outcomes.interval
            line += f"  {card.outcomes.rate:6.1%}  {low:.1%} to {high:.1%}"
        yield line
