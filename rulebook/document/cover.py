"""What a cover shows: the game's names, a few of its pieces, and its facts."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.components import sample_cards, sample_dice
from rulebook.document.context import Context
from rulebook.document.cover_blocks import Badges, Cover, Fact
from rulebook.engine.chance import values_of
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Value, written
from rulebook.locale.casing import printed_id, spoken, with_capital
from rulebook.locale.english import is_plural
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.dice.die import Die
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.faces import face_of
from rulebook.pieces.guessed_view import is_short_and_plain
from rulebook.pieces.scene import Scene, alt_text

_MOST_FACTS, _MOST_PIECES, _LONGEST_WORD = 5, 12, 13
_MOST_SEATS = 4


def cover_of(context: Context) -> Cover:
    game, source = context.game, context.game.book.cover
    goal, cards, dice = context.sentence(source.goal), _cards(context), _dice(context)
    players = () if _has_plain_facts(context) else player_count(context)
    figures = badges(context, source.badges[0].value.position if source.badges else game.title.position)
    board, words = None if source.cards else _board(context), context.words
    return Cover(
        game.title.position,
        style="page" if source.full_page else "block",
        title=context.title(game.title),
        subtitle=context.title(game.subtitle),
        kicker=context.words("kicker"),
        tagline=context.sentence(source.tagline),
        footnote=(*players, Span("  ·  "), *goal) if goal and players else goal or players,
        cards=cards,
        dice=dice,
        dice_are_cubes=_are_six_sided(context, dice),
        badges=figures,
        descriptions=(alt_text(Cards(cards), words), alt_text(Dice(dice), words), alt_text(board, words)),
        art=context.art(game.theme.cover_art),
        logo=context.art(game.theme.logo),
        mascot=game.theme.mascot,
        scene=context.art(source.scene),
        lettering=source.lettering,
        small_words=tuple(context.words.plain("small_words").split()),
        seats=min(game.players.most or _MOST_SEATS, _MOST_SEATS),
        facts=tuple(_box_facts(context)),
        badge_facts=tuple(_in_words(context, figures)),
        goal=goal,
        board=board,
    )


def naming_variant(cover: Cover, context: Context) -> tuple[Cover, Cover]:
    """The cover of a variant's book; and one whose subtitle names the variant, for the footers and the sheet."""
    if not context.game.variant:
        return cover, cover
    label = context.words("variant", title=context.variant_title)
    named = replace(cover, subtitle=(*cover.subtitle, Span(" · "), *label) if cover.subtitle else label)
    return replace(cover, kicker=label) if cover.subtitle and cover.style == "page" else named, named


def _board(context: Context) -> Scene | None:
    if all(map(context.game.is_on_the_sheet, context.program.names.boards)):
        return None
    from rulebook.document.board_pictures import cover_diagram

    return cover_diagram(context)


def _box_facts(context: Context) -> Iterator[Fact]:
    game = context.game
    if game.players.is_stated:
        yield Fact(player_count(context), "players")
    if game.age:
        yield Fact(context.words("ages", age=game.age), "age")
    if game.minutes:
        yield Fact(context.words("minutes", minutes="–".join(map(str, game.minutes))), "time")


def _in_words(context: Context, figures: Badges) -> Iterator[Fact]:
    """Of a default book's settings, only a count such as `3 rounds`, or the target, means anything to a stranger."""
    is_plain = _has_plain_facts(context)
    dice = (context.words.plain("fact_dice"), context.words.plain("fact_die"))
    for value, label in figures.badges[1:] if is_plain else figures.badges:  # the first plain fact is the players
        name = plain_text(label)
        if not is_plain or name in dice or (" " not in name and is_plural(name)):
            yield Fact((*value, Span(" "), *label))
        elif name in ("target", "goal"):
            yield Fact((Span(f"{with_capital(name)}: "), *value))


def badges(context: Context, position: Position) -> Badges:
    own = tuple((context.title(badge.value), context.title(badge.label)) for badge in context.game.book.cover.badges)
    return Badges(position, _facts(context) if _has_plain_facts(context) else own)


def _has_plain_facts(context: Context) -> bool:
    book = context.game.book
    is_planned = book.cover.badges or book.chapters or book.manuscripts or book.cover.full_page or book.pages
    return context.game.players.is_stated and not is_planned


def player_count(context: Context) -> Inlines:
    if not context.game.players.is_stated:
        return ()
    least, most = context.game.players.least, context.game.players.most
    phrase = "players_from" if most is None else "players_range" if most > least else "players_exactly"
    return context.words("one_player" if most == 1 else phrase, least=least, most=most or "")


def _facts(context: Context) -> tuple[tuple[Inlines, Inlines], ...]:
    """The players, the pieces, and the first settings that are numbers."""
    least, most, words = context.game.players.least, context.game.players.most, context.words
    players = f"{least}+" if most is None else f"{least}–{most}" if most > least else str(least)
    facts = {words.plain("fact_player" if most == 1 else "fact_players"): players}
    if dice := len(_largest(context, "roll")):
        facts[words.plain("fact_dice" if dice > 1 else "fact_die")] = str(dice)
    for name, value in context.program.names.settings.items():
        fits = all(is_short_and_plain(word, _LONGEST_WORD) for word in spoken(name).split()) and len(str(value)) < 7
        if type(value) is int and fits and not (value == dice and "dice" in name):
            facts.setdefault(printed_id(name), str(face_of(value)))
    return tuple(((Span(value),), (Span(name),)) for name, value in facts.items())[:_MOST_FACTS]


def _outcomes(context: Context, kind: str) -> list[tuple[Value, ...]]:
    """What each step of the examples rolls, or draws."""
    frames = (frame for replay in context.findings.shown.values() for frame in replay.frames)
    return [values_of(outcome for outcome in frame.chance if outcome.kind == kind) for frame in frames]


def _largest(context: Context, kind: str) -> tuple[Value, ...]:
    return max(_outcomes(context, kind), key=len, default=())


def _are_six_sided(context: Context, dice: tuple[Die, ...]) -> bool:
    """As far as the faces that the game shows can tell."""
    rolled = [face for roll in _outcomes(context, "roll") for face in roll]
    listed = [face for stock in context.stocks.values() if stock.source.kind == "dice" for face in stock.faces]
    faces = {*rolled, *listed, *(die.face for die in dice)}
    return faces <= {1, 2, 3, 4, 5, 6} and bool(faces & {5, 6})


def _chosen(context: Context, text: Text) -> tuple[Value, ...]:
    values = context.compiler.expression(text, "the cover")(context.state)
    if not isinstance(values, tuple) or len(values) > _MOST_PIECES:
        raise GameError(
            f"The cover cannot show {written(values)}.", text.position, f"give a list of up to {_MOST_PIECES}"
        )
    return values


def _dice(context: Context) -> tuple[Die, ...]:
    appearances, chosen = context.appearances, context.game.book.cover.dice
    if not chosen and context.stocks:
        names = [name for name, stock in context.stocks.items() if stock.source.kind == "dice"]
        return tuple(die for name in names for die in sample_dice(context, name))[:_MOST_PIECES]
    faces = _chosen(context, chosen) if chosen else _largest(context, "roll")[:_MOST_PIECES]
    faces = faces if chosen or all(is_short_and_plain(str(face), 6) for face in faces) else ()
    return tuple(appearances.die(None, face) for face in faces)


def _cards(context: Context) -> tuple[Card, ...]:
    appearances, chosen, kinds = context.appearances, context.game.book.cover.cards, ("cards", "tiles")
    if not chosen and context.stocks:
        return sample_cards(context, appearances.component(kinds))
    faces = _chosen(context, chosen) if chosen else tuple(filter(rank_and_suit, _largest(context, "draw")))[:5]
    return tuple(appearances.card(None, face) for face in faces)
