"""Tables, hands and tricks, and what a picture keeps from its viewer."""

import re
from itertools import combinations
from math import atan2, tau

import pytest
from ink import texts
from support import ROOT, compiled, example, write

from rulebook.analysis.verify import replay_examples
from rulebook.core.problems import GameError, Problems
from rulebook.document.context import Context
from rulebook.document.panels import Strip
from rulebook.drawing.anchors import ARROW, anchors
from rulebook.engine.program import Program
from rulebook.pieces.close_ups import close_up
from rulebook.pieces.kinds import part_keys
from rulebook.pieces.marks import Mark
from rulebook.pieces.scene import SMALLEST_SCALE, alt_text, scene_drawing
from rulebook.pieces.tables.lineups import Lineup
from rulebook.source.game import load_game
from rulebook.source.theme import bundled_theme
from rulebook.type.fonts import SMALLEST_TYPE

THEME = bundled_theme("fete")
NAMES = ["Maya", "Theo", "Zoë", "Omar", "Ida", "Ravi", "Li", "Sam"]
HEAD = "format: 1\ntitle: T\nplayers: {min: 2, max: 8, out: score < 0}\n"
TRICKS = (
    HEAD
    + """\
state: {game: {trick: [], deck: []}, player: {hand: [], taken: [], score: 0}}
secret: {hand: owner, deck: nobody}
rules:
  play:
    at: turn
    move: play
    choose: {card: hand}
    require: [{that: "not trick or card[-1] == trick[0][-1]", else: Follow suit.}]
    do: move card from hand to trick
    next: played
  take: {at: played, when: len(trick) == len(still_in), do: "move trick to players[2].taken", next: end game}
  more: {at: played, next: end turn}
  give:
    at: giving
    move: give
    everyone: true
    choose: {card: hand}
    do: move card from hand to left_of(player).hand
    next: end game
  draft: {at: drafting, move: draft, do: pass hand right, next: end game}
  draw: {at: turn, move: draw, do: deal 1 from deck to hand, next: end turn}
"""
)
HANDS = {"Maya.hand": ["K♠", "2♣"], "Theo.hand": ["3♣", "9♥"], "Zoë.hand": ["A♣", "4♦"]}


def pictures(game, **keys):
    return pictures_of(game + example(**{"players": NAMES[:3], **keys}))


def pictures_of(game):
    """Each panel's scene, with its alt text."""
    program, problems = compiled(game), Problems()
    findings = replay_examples(program, program.game.examples, problems)
    assert [problem.message for problem in problems if problem.severity == "error"] == []
    context = Context(findings, problems)
    panels = Strip(*findings.replays.values(), context, context.view()).panels()
    return [(panel.scene, alt_text(panel.scene, context.words)) for panel in panels]


def plays(*cards):
    return [{"play": card} for card in cards]


def test_a_trick_is_one_picture_with_its_order_lead_and_winner():
    ((table, alt),) = pictures(TRICKS, given=HANDS | {"player": "Theo"}, steps=plays("3♣", "A♣", "2♣"))
    assert alt == (
        "A table with Theo, Zoë and Maya, clockwise from the reader’s seat. At Theo’s seat, cards 9♥. "
        "At Zoë’s seat, 1 face down. At Maya’s seat, 1 face down. "
        "Trick: Theo leads 3♣, Zoë plays A♣, Maya plays 2♣, Zoë wins the trick."
    )
    words = texts(scene_drawing(table, THEME, 1))
    assert words["LEAD"].centre[1] < words["WINS"].centre[1]
    assert words["Zoë"].centre[0] < words["WINS"].centre[0] < words["LEAD"].centre[0]


def test_cards_that_are_given_were_played_in_turn_by_those_still_in():
    given = {"trick": ["5♣", "6♣"], "player": "Maya", "Omar.score": -1, "Maya.hand": ["2♣"]}
    ((table, alt),) = pictures(TRICKS, players=NAMES[:4], given=given, steps=[{"show": "So far."}])
    assert table.trick.players == ("Theo", "Zoë")
    assert "Omar is out." in alt


def test_a_refused_card_is_crossed_in_the_hand_of_whoever_tried_it():
    _, (refusal, alt) = pictures(TRICKS, given=HANDS, steps=[*plays("2♣"), {"refused": {"play": "9♥"}}])
    assert alt == "Trick: Maya leads 2♣. Theo’s hand: cards 3♣ and 9♥; not allowed: 9♥."
    assert close_up(refusal).has(Mark.ILLEGAL)


def test_passed_cards_have_arrows_and_only_the_readers_show_their_faces():
    ((table, alt),) = pictures(TRICKS, at="giving", given=HANDS, steps=[{"give": c} for c in ("K♠", "9♥", "4♦")])
    assert "cards 2♣ and 4♦; new: 4♦" in alt
    assert "Maya passes to Theo: cards K♠. Theo passes to Zoë: 1 face down. Zoë passes to Maya: 1 face down." in alt
    assert len(anchors(scene_drawing(table, THEME, 1))[ARROW]) == 3
    (fan,) = close_up(table).scenes
    assert [fan.pieces[place].spoken for place in fan.chosen] == ["K♠"]


def test_whole_hands_pass_though_they_have_cards_in_common():
    given = {"Maya.hand": ["2♣", "3♣"], "Theo.hand": ["2♣", "4♣"], "Zoë.hand": ["2♣", "5♣"]}
    ((table, _),) = pictures(TRICKS, at="drafting", given=given, steps=["draft"])
    assert [(each.giver, each.receiver, len(each.cards)) for each in table.packets] == [(0, 2, 2), (1, 0, 2), (2, 1, 2)]


def test_a_trick_may_be_kept_at_the_seats_and_its_winner_only_counted():
    game = TRICKS.replace("move card from hand to trick", "move card from hand to taken")
    game = game.replace("len(trick) == len(still_in)", "all(p.taken for p in players)")
    game = game.replace("move trick to players[2].taken", "players[1].score += 1\\nfor p in players: p.taken = []")
    ((table, _),) = pictures(game, given=HANDS | {"player": "Zoë"}, steps=plays("A♣", "2♣", "3♣"))
    assert (table.trick.players, table.trick.winner) == (("Zoë", "Maya", "Theo"), "Theo")


def test_a_draw_needs_no_table_and_its_arrow_is_seen_by_all():
    steps = [{"draw": ["7♦"]}, {"draw": ["8♦"]}]
    (own, own_alt), (rivals, rivals_alt) = pictures(TRICKS, given=HANDS | {"deck": ["7♦", "8♦", "9♦"]}, steps=steps)
    assert own_alt == "Deck: 2 face down. Maya’s hand: cards 2♣, 7♦ and K♠; new: 7♦."
    assert rivals_alt == "Deck: 1 face down. Theo’s hand: 3 face down; new: 1."
    for scene in (own, rivals):
        assert isinstance(scene, Lineup)
        assert len(anchors(scene_drawing(scene, THEME, 1))[ARROW]) == 1


@pytest.mark.parametrize("count", range(2, 9))
def test_seats_go_clockwise_from_the_bottom_and_fit_their_room(count):
    given = {f"{name}.hand": [f"{seat + 2}♣", "K♥", "A♥"] for seat, name in enumerate(NAMES[:count])}
    steps = plays(*(hand[0] for hand in given.values()))[:-1]
    ((table, _),) = pictures(TRICKS, players=NAMES[:count], given=given, steps=steps)
    for scale, room in ((SMALLEST_SCALE, 150), (SMALLEST_SCALE, 245), (1.1, 510)):
        drawing = scene_drawing(table, THEME, scale, room)
        assert drawing.width <= room
        assert min(ink.node.size for ink in texts(drawing).values()) >= SMALLEST_TYPE
    plates = [texts(drawing)[name].centre for name in NAMES[:count]]
    turns = [atan2(drawing.width / 2 - x, drawing.height / 2 - y) % tau for x, y in plates[1:]]
    assert plates[0][1] == min(y for _, y in plates)
    assert turns == sorted(turns)
    found = anchors(drawing)
    areas = [*found["name plate"], *(found[f"front {seat}"][0] for seat in range(count - 1))]
    for (x, y, width, height), (a, b, across, up) in combinations(areas, 2):
        assert x + width <= a or a + across <= x or y + height <= b or b + up <= y


def test_the_manuals_samples_draw_what_it_says():
    samples = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs" / "table.md").read_text(encoding="utf-8"))
    theos, everyones, mayas = (alt for _, alt in pictures_of(TRICKS + "".join(samples)))
    assert ("Q♦" in theos, "A♣" in theos, "A♣" in everyones) == (True, False, True)
    assert mayas == "Maya’s hand: cards 7♦ and 4♠; marked: 7♦."


EVERY_KIND = (
    HEAD
    + """\
state: {game: {field: [], open: [1, 4]}, player: {hand: [], score: 0, notes: {}}}
secret: {hand: owner, score: owner, notes: owner, field: nobody}
rules:
  act: {at: turn, move: act, highlight: "hand[0]", do: "hand = hand[1:] + [6]; score += hand[0]", next: end game}
view:
  cards: {cards: sorted(hand), label: "Worth {{ sum(hand) }}", when: "hand[0] > 1", highlight: "hand[0]"}
  open: {cards: open}
  some: {cards: "[card for card in hand if card > 3]"}
  fan: {hand: hand}
  pile: {pile: hand}
  dice: {dice: hand}
  spare: {spare_dice: score}
  tokens: {tokens: score}
  tiles: {tiles: hand, out_of: 6}
  grid: {grid: field}
  track: {track: score, spaces: 12}
  sheet: {sheet: notes, rows: "['a', 'b']", total: score}
  score: {counter: score}
  count: {counter: len(hand), label: Cards}
"""
)
WORLDS = [
    {"hand": [1, 2], "score": 1, "notes": {"a": 1}, "field": [[1, 0], [2, 2]]},
    {"hand": [4, 5], "score": 3, "notes": {"b": 2}, "field": [[3, 3], [0, 1]]},
]


@pytest.mark.parametrize("table", ["", "  table: {table: players}\n"])
def test_no_kind_of_part_depends_on_what_its_viewer_cannot_see(table):
    one, other = (pictures(EVERY_KIND + table, viewer="Theo", given=world, steps=["act"]) for world in WORLDS)
    assert one == other
    ((scene, alt),) = one
    assert "Cards: 2" in alt
    assert "?" in texts(scene_drawing(scene, THEME, 1, 500))


@pytest.mark.parametrize(
    ("part", "keys", "show", "seen"),
    [
        ("", {}, {}, ["K♠"]),
        ("", {"viewer": "Zoë"}, {}, ["4♦"]),
        ("", {}, {"player": "Theo"}, ["9♥"]),
        ("", {"reveal": ["hand"]}, {}, ["K♠", "9♥", "4♦"]),
        ("", {}, {"reveal": "hand"}, ["K♠", "9♥", "4♦"]),
        (", reveal: true", {}, {}, ["K♠", "9♥", "4♦"]),
    ],
)
def test_a_picture_can_ask_for_another_viewer_or_for_more(part, keys, show, seen):
    game = TRICKS + f"view: {{table: {{table: players}}, hand: {{hand: hand{part}}}}}\n"
    ((_, alt),) = pictures(game, given=HANDS, steps=[{"show": {"caption": "Here.", **show}}], **keys)
    assert [card for card in ("K♠", "9♥", "4♦") if card in alt] == seen


@pytest.mark.parametrize(
    ("view", "keys", "complaint"),
    [
        ("", {"viewer": "Thea"}, "no player called `Thea`"),
        ("", {"reveal": "taken"}, "`taken` is no secret"),
        ("view: {table: {table: hand}}\n", {}, "cannot be drawn"),
        ("view: {trick: {trick: trick, winner: 3}}\n", {}, "3 cannot be drawn"),
    ],
)
def test_faults(view, keys, complaint):
    with pytest.raises(GameError, match=complaint):
        pictures(TRICKS + view, given=HANDS, steps=plays("2♣"), **keys)


def test_a_pile_that_a_term_works_out_from_all_the_hands_lies_in_the_middle():
    terms = "terms: {held: '[card for p in players for card in p.hand]'}\n"
    view = "view: {table: {table: players}, all: {pile: held, face_down: true}}\n"
    ((table, _),) = pictures(TRICKS + terms + view, given=HANDS, steps=[{"show": "Look."}])
    assert len(table.middle) == 1 and not table.seats[0].belongings


TWO_DECKS = (
    TRICKS
    + """\
components:
  pets: {kind: cards, faces: [Ant, Bee], back: "#aa2222"}
  roles: {kind: cards, faces: [Spy, Cook], back: "#2222aa"}
"""
)


@pytest.mark.parametrize(("deck", "back"), [(["Spy", "Cook"], "#2222aa"), (["Ant", "Spy"], None)])
def test_a_hidden_pile_never_has_another_decks_back(deck, back):
    game = TWO_DECKS + "view: {deck: {pile: deck}}\n"
    ((scene, _),) = pictures(game, given={"deck": deck}, steps=[{"show": "Here."}])
    assert [card.back.color for card, _ in scene.marked_pieces()] == [back]


def test_a_card_that_is_in_no_deck_does_not_hide_the_hand():
    ((_, alt),) = pictures(TWO_DECKS, given={"hand": ["Ant", "Joker"]}, steps=[{"show": "Here."}])
    assert "Joker" in alt


def test_a_player_who_wins_by_going_out_is_not_struck_through():
    game = TRICKS + '  shed: {at: turn, move: shed, do: "score = -1\\nwinners = [player]", next: end game}\n'
    *_, (_, alt) = pictures(game, given=HANDS, steps=["shed", {"show": "The end."}])
    assert "Maya" in alt and "is out" not in alt


def test_a_secret_card_is_turned_up_where_it_lies():
    game = """\
state: {game: {culprit: [K♠], is_known: false}}
secret: {culprit: "players if is_known else []"}
rules: {unmask: {at: turn, move: unmask, do: is_known = true, next: end game}}
view: {table: {table: players}, culprit: {cards: culprit}}
"""
    ((table, _),) = pictures(HEAD.replace(", out: score < 0", "") + game, steps=["unmask"])
    assert [(card.face, marking.mark) for card, marking in table.marked_pieces()] == [("K♠", Mark.NEW)]


def test_a_plain_token_looks_like_its_components_art(tmp_path):
    (tmp_path / "dot.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>')
    game = TRICKS + "components: {gems: {kind: tokens, count: 2, art: dot.svg}}\n"
    problems = Problems()
    program = Program(load_game(write(tmp_path, game), problems, part_keys()), problems)
    token = Context(replay_examples(program, {}, problems), problems).appearances.card("gems", "", "tokens")
    assert token.art.path.name == "dot.svg"
    assert len(token.draw(20, THEME).nodes) == 1, "it lies on a disc"
