"""Every built-in function, by the name that a game calls it."""

from collections.abc import Callable
from inspect import CO_VARARGS

from rulebook.language import grids, lists, prose, ranking, shares
from rulebook.language.boards import patterns, ways
from rulebook.language.values import BoardPosition, Value


def count(values: Value, item: Value) -> int:
    return patterns.pieces_counted(values, item) if type(values) is BoardPosition else lists.count(values, item)


def lines(grid: Value, length: Value = None, through: Value = None) -> Value:
    is_grid = length is None and type(grid) is not BoardPosition
    return grids.lines(grid) if is_grid else patterns.straight_lines(grid, length or 0, through)


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "len": lists.length,
    "min": lists.smallest,
    "max": lists.largest,
    "sum": lists.total,
    "any": lists.any_of,
    "all": lists.all_of,
    "abs": lists.absolute,
    "sorted": lists.in_order,
    **{
        function.__name__: function
        for function in (
            *(count, lists.numbers, lists.without, lists.subsets, lists.most_alike),
            *(lists.distinct, lists.index_of, lists.left_of, lists.right_of),
            *(ranking.with_most, ranking.with_least),
            *(grids.rows_of, grids.cells, lines, grids.card_at, grids.without_line),
            *(ways.neighbours, ways.ray, ways.step, ways.path, ways.link, ways.between, ways.distance),
            *(ways.row, ways.column, patterns.empty, patterns.spaces, patterns.in_a_row, patterns.flanked),
            *(patterns.group, patterns.groups, patterns.chain, patterns.flanking, patterns.space_of),
            *(prose.plural, prose.noun, prose.listed, prose.joined, prose.words, prose.ordinal, prose.capital),
            *(shares.odds, shares.percent, shares.decimal, shares.fraction),
            *(prose.thousands, prose.die, prose.dice, prose.card, prose.cards, prose.page),
            *(prose.summed, prose.they, prose.them, prose.their),
        )
    },
}
SEARCHES = frozenset({"flanking()", "groups()", "in_a_row()"})  # as costly as a loop, so worth remembering
GIVE_NUMBERS = frozenset({"len", "sum", "any", "all", "abs", "count", "most_alike"})

# Methods of the engine's chance source, with the fewest and the most arguments of each.
CHANCE = {"roll": (1, 2), "draw": (2, 2), "pick": (1, 1)}


def argument_counts(name: str) -> tuple[int, int | None]:
    if name in CHANCE:
        return CHANCE[name]
    function = FUNCTIONS[name]
    named = function.__code__.co_argcount
    return named - len(function.__defaults__ or ()), None if function.__code__.co_flags & CO_VARARGS else named
