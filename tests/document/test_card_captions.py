"""The sentences that are written for cards, and what they keep from a viewer."""

from itertools import product

import pytest
from support import write

from rulebook.analysis.verify import replay_examples
from rulebook.cli.pipeline import load_program
from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.document.blocks import plain_text
from rulebook.document.captions.panel_captions import Captions
from rulebook.document.context import Context

SHEET = "name,count,text\nMouse,3,Pay **{{ price }}**.\nOwl,1,\nThe Fox,1,\n"
GAME = """\
format: 1
title: T
players: {min: 3, max: 3, out: lives == 0}
components: {cast: {kind: cards, from: cards.csv}}
settings: {price: 2}
state:
  game: {deck: [], market: [], discard: [], kitty: []}
  player: {hand: [], tableau: [], vote: 0, chips: 0, cup: [], seen: [], lives: 1}
secret: {hand: owner, deck: nobody, kitty: nobody, vote: owner, chips: owner, cup: owner, seen: owner}
x-given: &given
  player: Theo
  deck: [Mouse, Owl]
  discard: [The Fox]
  market: [Mouse, The Fox]
  kitty: [Owl]
  Maya.hand: [Mouse, Owl]
  Theo.hand: [Mouse, Mouse, Owl]
  Zoë.hand: [The Fox, Owl]
  Zoë.tableau: [Owl]
"""
TWO = "choose: {some: {from: hand, count: 2}}, do: move some from hand to left_of(player).hand"
# By its move: a rule, its steps, and the caption for Theo, who acts; then Maya's, where that differs.
CASES = {
    "give": (TWO, "[Mouse, Owl]", "Theo gives a Mouse and the Owl to Zoë.", "Theo gives two cards to Zoë."),
    "bury": (
        "choose: {one: hand}, do: move one from hand to kitty",
        "Owl",
        "Theo buries the Owl.",
        "Theo buries a card.",
    ),
    "discard": (
        'choose: {some: {from: hand, count: 2}}, do: "move some from hand to discard\\ndeal 1 from deck to hand"',
        "{some: [Mouse, Mouse], gets: [Mouse]}",
        "Theo discards two Mouse cards and draws a Mouse.",
        "Theo discards two Mouse cards and draws a card.",
    ),
    "draw": (
        "do: deal 3 from deck to hand reshuffling discard",
        "[Owl, Mouse, The Fox]",
        "The deck runs out, so the discard pile is shuffled to refill it. Theo draws the Owl, a Mouse and The Fox.",
        "The deck runs out, so the discard pile is shuffled to refill it. Theo draws three cards.",
    ),
    "deal": (
        'do: "for p in players: deal 1 from deck to p.hand reshuffling discard"',
        "[Owl, Mouse, The Fox]",
        "The deck runs out, so the discard pile is shuffled to refill it. "
        "Each player is dealt a card. Theo gets a Mouse.",
        "The deck runs out, so the discard pile is shuffled to refill it. "
        "Each player is dealt a card. Maya gets the Owl.",
    ),
    "buy": (
        'choose: {one: market}, do: "move one from market to tableau\\ndeal 1 from deck to market"',
        "{one: Mouse, gets: [Owl]}",
        "Theo buys a Mouse and turns up the Owl.",
    ),
    "steal": (
        "choose: {who: players}, do: deal 1 from who.hand to hand",
        "{who: Zoë, gets: [Owl]}",
        "Theo takes the Owl at random from Zoë.",
        "Theo takes a card at random from Zoë.",
    ),
    "rob": (
        "choose: {who: players, one: who.tableau}, do: move one from who.tableau to tableau",
        "{who: Zoë, one: Owl}",
        "Theo robs the Owl from Zoë.",
    ),
    "take": ("do: move market to hand", "[]", "Theo takes the market."),
    "rest": ("do: pass hand right", "[]", "Theo rests. Everyone passes their hand to the right."),
    "accuse": (
        'choose: {who: players, what: cast}, do: "if what in who.hand: who.lives -= 1", next: end turn',
        "{who: Zoë, what: Owl}",
        "Theo accuses Zoë, naming the Owl. Zoë loses 1 life, which leaves none. She is out. It is Maya’s turn.",
    ),
    "look": ("do: seen = kitty", "[]", "Theo looks and sees the Owl.", "Theo looks and sees the kitty."),
    "vote": ("choose: {who: players}, do: vote = who", "Zoë", "Theo votes for Zoë.", "Theo votes in secret."),
    "bet": ("choose: {coins: [0, 2]}, do: chips = coins", "0", "Theo bets 0 coins.", "Theo bets in secret."),
    "wager": (
        'choose: {coins: [1, 2]}, do: "chips = coins\\nlives = 2"',
        "2",
        "Theo wagers 2 coins and gains 1 life, for a total of 2.",
        "Theo wagers in secret and gains 1 life, for a total of 2.",
    ),
    "roll": ("do: cup = roll(2)", "[2, 3]", "Theo rolls 2 and 3.", "Theo rolls two dice in secret."),
    "grab": ("do: 'hand += draw(deck, 1)'", "[Owl]", "Theo draws the Owl.", "Theo draws a card."),
    "send": (
        f"everyone: true, {TWO}",
        "[Mouse, Owl], send: [Owl, The Fox], send: [Mouse, Owl]",
        "At the same time, Theo sends a Mouse and the Owl to Zoë, Zoë sends two cards to Maya, "
        "and Maya sends a Mouse and the Owl to Theo.",
        "At the same time, Theo sends two cards to Zoë, Zoë sends the Owl and The Fox to Maya, "
        "and Maya sends a Mouse and the Owl to Theo.",
    ),
    "keep": (
        "everyone: true, choose: {one: hand}, do: move one from hand to tableau",
        "Mouse, keep: The Fox, keep: Owl",
        "At the same time, Theo keeps a Mouse, Zoë The Fox and Maya the Owl.",
    ),
}


@pytest.fixture(scope="module")
def context(tmp_path_factory):
    return context_in("en", tmp_path_factory)


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    return context_in("de", tmp_path_factory)


def context_in(language, tmp_path_factory):
    """Each move has a step of its own."""
    rules = "".join(f"  {move}: {{at: {move}, move: {move}, {case[0]}}}\n" for move, case in CASES.items())
    rules += "".join(f"  end-{move}: {{at: {move}, move: stop, next: turn}}\n" for move in list(CASES)[:-2])
    examples = (
        f"  {move}: {{at: {move}, given: *given, steps: [{move}: {case[1]}]}}\n" for move, case in CASES.items()
    )
    write(folder := tmp_path_factory.mktemp("cards"), SHEET, "cards.csv")
    text = f"{GAME}rules:\n  end: {{at: turn, move: stop, next: end game}}\n{rules}examples:\n{''.join(examples)}"
    program = load_program(write(folder, f"{text}language: {language}"), (), problems := Problems())
    findings = replay_examples(program, program.game.examples, problems)
    assert [problem.message for problem in problems if problem.severity == "error"] == []
    return Context(findings, problems)


def caption(context, move, seat, shown=()):
    frames = context.findings.replays[move].frames
    told = Captions(context, True, ()).of_frames(frames, frames[0].before[1][seat], shown)
    return " ".join(plain_text(told).split())


@pytest.mark.parametrize("move", CASES)
def test_a_caption_tells_what_its_viewer_sees(context, move):
    assert (caption(context, move, 1), caption(context, move, 0)) == (CASES[move][2], CASES[move][-1])


@pytest.mark.parametrize(
    ("move", "own", "others"),
    [
        ("give", "Theo gibt Mouse und Owl an Zoë.", "Theo gibt 2 Karten an Zoë."),
        ("bury", "Theo legt Owl.", "Theo legt eine Karte."),
        ("discard", "Theo legt Mouse und Mouse und zieht Mouse.", "Theo legt Mouse und Mouse und zieht eine Karte."),
        (
            "draw",
            "Die Karten werden neu gemischt. Theo zieht Owl, Mouse und The Fox.",
            "Die Karten werden neu gemischt. Theo zieht 3 Karten.",
        ),
    ],
)
def test_another_language_has_plainer_sentences(german, move, own, others):
    assert (caption(german, move, 1), caption(german, move, 0)) == (own, others)


def test_no_german_caption_names_a_card_that_the_english_one_hides(context, german):
    moves = CASES.keys() - {"take"}  # all see the market, which English calls by its name
    for move, seat, card in product(moves, range(3), ("Mouse", "Owl", "Fox")):
        assert card in caption(context, move, seat) or card not in caption(german, move, seat), (move, seat)


def test_a_secret_that_the_picture_reveals_is_told(context):
    assert caption(context, "bury", 0, ["kitty"]) == "Theo buries the Owl."


def test_a_cell_keeps_its_emphasis_in_prose(context):
    text = Text("{{ '{c}: {c.text}' for c in ['Mouse'] }}", context.game.title.position)
    assert [(span.text, span.style.bold) for span in context.sentence(text)] == [
        ("Mouse: ", False),
        ("Pay ", False),
        ("2", True),
        (".", False),
    ]
