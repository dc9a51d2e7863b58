"""A simulation's results as a document of charts."""

from pathlib import Path

from rulebook.analysis.examples.stage import bare_state
from rulebook.analysis.simulation import Simulation
from rulebook.analysis.simulation.card_figures import CardFigures, figures_by_deck
from rulebook.analysis.simulation.figures import Lengths, rate_text, times_text
from rulebook.analysis.simulation.tie_breaks import TieSkew
from rulebook.core.positions import Position
from rulebook.core.problems import Problems
from rulebook.core.resources import TEMPLATES
from rulebook.document.blocks import Bar, Chart, Document, Inlines, Opening, Span, Table
from rulebook.document.captions.panel_captions import sentences
from rulebook.document.chapters.directives import ChapterReader
from rulebook.document.chart_description import describe_chart
from rulebook.document.cover_blocks import Badges
from rulebook.document.templates import render
from rulebook.document.words import Words
from rulebook.language.text import compile_text

_MOST_BINS = 12


def simulation_report(simulation: Simulation, skew: TieSkew | None, problems: Problems) -> Document:
    program, games, words = simulation.program, simulation.games, Words(simulation.program.game.words)
    game, position = program.game, program.game.title.position
    name = compile_text(program.compiler, game.title, "the title").plain(bare_state(program))
    title = words.plain("report_title", game=name)
    facts = {"games": f"{games:,}", "turns": f"{simulation.turns.mean:.1f}", "ties": f"{simulation.ties / games:.1%}"}
    facts = {key: words.figures(value) for key, value in facts.items()}
    turns, unwon = simulation.turns, simulation.without_winner
    named_bots = simulation.bots[:1] if len(set(simulation.bots)) == 1 else simulation.bots
    bots = ", ".join(bot.name for bot in named_bots)
    values = {
        "opening": Opening(position, "report", (Span(title),), words("report_subtitle", seed=simulation.seed)),
        "facts": Badges(position, tuple(((Span(value),), words(f"report_{key}")) for key, value in facts.items())),
        "words": game.words,
        "length_text": words(
            "report_length_text",
            mean=facts["turns"],
            deviation=words.figures(f"{turns.deviation:.1f}"),
            low=turns.percentile(0.05),
            high=turns.percentile(0.95),
            moves=round(simulation.moves.mean),
        ),
        "wins_text": sentences(
            [words("report_wins_text", bots=bots), words("report_no_winner", count=unwon) if unwon else ()]
        ),
        "length_chart": _histogram(turns, words, position),
        "wins_chart": _wins(simulation, words, position),
        "rules_chart": _firings(simulation, words, position),
        "skew_text": _skew(skew, words) if skew else (),
        "cards_text": words("report_cards_text", par=words.figures(f"{simulation.mean_share:.1%}")),
        "decks": [
            {
                "title": words("report_cards", deck=deck),
                "table": _card_table(cards, words, position),
                "chart": _card_wins(cards, words, position),
            }
            for deck, cards in figures_by_deck(simulation).items()
        ],
    }
    blocks = ChapterReader(render("report.md.j2", [TEMPLATES], values, position), {}, Path(), problems).read()
    return Document(title, position, title, game.language, game.theme, blocks, None, position, numbered=True)


def _histogram(lengths: Lengths, words: Words, position: Position) -> Chart:
    least, most = min(lengths), max(lengths)
    bins = _MOST_BINS if most < 1000 else _MOST_BINS * 3 // len(str(most)) - 1  # longer labels need wider bars
    step = (most - least) // bins + 1
    starts = range(least, most + 1, step)
    shares = [sum(lengths[length] for length in range(start, start + step)) / lengths.total() for start in starts]
    names = tuple(f"{start}–{start + step - 1}" if step > 1 else str(start) for start in starts)
    bars = tuple((Bar(share, words.figures("<1%" if 0 < share < 0.005 else f"{share:.0%}")),) for share in shares)
    return _chart(position, words, names, bars)


def _wins(simulation: Simulation, words: Words, position: Position) -> Chart:
    shares = [wins / simulation.games for wins in simulation.wins]
    level = len(shares) > _MOST_BINS
    bars = tuple(
        (Bar(share, words.figures(f"{share:.1%}"), simulation.interval(seat)),) for seat, share in enumerate(shares)
    )
    names = tuple(words.plain("report_seat", seat=seat + 1) for seat in range(len(shares)))
    return _chart(position, words, names, bars, level=level)


def _firings(simulation: Simulation, words: Words, position: Position) -> Chart:
    rates = {name: count / simulation.games for name, count in simulation.firings.items()}
    bars = tuple(
        (Bar(rate, words.figures(rate_text(rate)) if rate else words.plain("report_never")),) for rate in rates.values()
    )
    return _chart(position, words, tuple(rates), bars, level=True)


def _skew(skew: TieSkew, words: Words) -> Inlines:
    trial = skew.trial
    shares = words.listed([(Span(words.figures(f"{wins / trial.games:.1%}")),) for wins in trial.wins])
    bots = words.listed([(Span(bot.name),) for bot in skew.bots])
    return words("report_skew_text", bots=bots, shares=shares, games=words.figure(trial.games))


def _card_table(cards: list[CardFigures], words: Words, position: Position) -> Table:
    rows = [[words.plain(f"report_{key}") for key in ("card", "drawn", "played", "won", "interval")]]
    for card in cards:
        counts = [
            words.figures(times_text(times)) if times.sum else words.plain("report_never")
            for times in (card.drawn, card.played)
        ]
        wins = ["–", "–"]
        if card.outcomes:
            low, high = card.outcomes.interval
            wins = [f"{card.outcomes.rate:.1%}", f"{low * 100:.1f}–{high:.1%}"]
        rows.append([card.name, *counts, *map(words.figures, wins)])
    return Table(position, tuple(tuple((Span(cell),) for cell in row) for row in rows), ("left", *["right"] * 4))


def _card_wins(cards: list[CardFigures], words: Words, position: Position) -> Chart | None:
    """The strongest card comes first."""
    played = sorted((card for card in cards if card.outcomes), key=lambda card: -card.outcomes.rate)
    bars = tuple((Bar(card.outcomes.rate, f"{card.outcomes.rate:.1%}", card.outcomes.interval),) for card in played)
    return _chart(position, words, tuple(card.name for card in played), bars, level=True) if played else None


def _chart(
    position: Position, words: Words, names: tuple[str, ...], bars: tuple[tuple[Bar], ...], level: bool = False
) -> Chart:
    return Chart(position, names, ("",), bars, describe_chart(names, ("",), bars, words), level)
