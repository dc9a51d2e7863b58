"""Any board: named spaces, how they join, and where they lie. Its tables are made once, when first asked for."""

from functools import cached_property
from itertools import pairwise

from rulebook.core.positions import Text
from rulebook.core.records import Record
from rulebook.source.boards.board_keys import BoardKeys
from rulebook.source.boards.space_sets import SpaceSets

SpaceName = str | int  # a track's spaces are numbers, unless it names them
SpaceList = tuple[SpaceName, ...]
Step = tuple[SpaceName, SpaceName]
LONGEST_SIDE = 26  # a column for each letter
FORWARD, BACK = "forward", "back"


class Space(Record):
    name: SpaceName
    x: float  # of its centre. Neighbours are about 1 apart, unless the game says where each lies
    y: float  # downwards
    column: str = ""
    row: int = 0


class Direction(Record):
    name: str
    steps: tuple[Step, ...]
    joins: bool = True  # a grid has its diagonal directions even where they join nothing


class Region(Record):
    name: str
    spaces: SpaceList
    by_seat: tuple[SpaceList, ...] = ()


class RegionSpaces(tuple[SpaceName, ...]):
    """A region as rules see it: a list, which also has each player's part, and its set ready made."""

    by_seat: tuple[SpaceList, ...] = ()
    sets: SpaceSets | None = None
    bits = 0


class BoardModel(Record, dict=True):
    id: Text
    keys: BoardKeys
    form: str  # the key that declared it: grid, hexes, track, pits or lines
    holds: str
    spaces: tuple[Space, ...]
    directions: tuple[Direction, ...] = ()
    runs: tuple[SpaceList, ...] = ()  # the drawn lines, on a board of points
    regions: tuple[Region, ...] = ()
    links: tuple[Step, ...] = ()

    @cached_property
    def named(self) -> dict[SpaceName, Space]:
        return {space.name: space for space in self.spaces}

    @cached_property
    def spaces_of_regions(self) -> dict[str, SpaceList]:
        def listed(spaces: SpaceList, by_seat: tuple[SpaceList, ...] = ()) -> RegionSpaces:
            found = RegionSpaces(spaces)
            found.by_seat, found.sets = tuple(map(listed, by_seat)), self.sets
            found.bits = sum(map(self.sets.bits.__getitem__, spaces))
            return found

        return {region.name: listed(region.spaces, region.by_seat) for region in self.regions}

    @cached_property
    def sets(self) -> SpaceSets:
        runs = [tuple(pairwise(each)) for run in self.runs for each in (run, run[::-1])]
        return SpaceSets(tuple(self.named), [*(way.steps for way in self.directions if way.joins), *runs])

    @cached_property
    def typed_rows(self) -> tuple[SpaceList, ...]:
        """The spaces as a position is typed: row by row from the top, and each from the left."""
        rows: dict[float, list[SpaceName]] = {}
        for space in sorted(self.spaces, key=lambda space: (space.y, space.x)):
            rows.setdefault(space.y, []).append(space.name)
        return tuple(map(tuple, rows.values()))

    @cached_property
    def steps(self) -> dict[str, dict[SpaceName, SpaceName]]:
        return {direction.name: dict(direction.steps) for direction in self.directions}

    def ray(self, start: SpaceName, direction: str) -> SpaceList:
        """The spaces beyond this one, to the edge or once round a loop."""
        steps, found, space = self.steps[direction], [], start
        while (space := steps.get(space, start)) != start:
            found.append(space)
        return tuple(found)

    @cached_property
    def rays(self) -> dict[SpaceName, tuple[SpaceList, ...]]:
        """From each space, along every join."""
        joining = [direction.name for direction in self.directions if direction.joins]
        found = {name: [self.ray(name, direction) for direction in joining] for name in self.named}
        for run in self.runs:
            for place, name in enumerate(run):
                found[name] += [run[:place][::-1], run[place + 1 :]]
        return {name: tuple(filter(None, rays)) for name, rays in found.items()}

    @cached_property
    def neighbours(self) -> dict[SpaceName, SpaceList]:
        near = {name: {ray[0] for ray in rays} for name, rays in self.rays.items()}
        return {name: tuple(sorted(others, key=self.places.__getitem__)) for name, others in near.items()}

    @cached_property
    def places(self) -> dict[SpaceName, int]:
        return {space.name: place for place, space in enumerate(self.spaces)}

    @cached_property
    def _lines_by_length(self) -> dict[int, dict[SpaceName | None, tuple[SpaceList, ...]]]:
        return {}

    def lines(self, length: int) -> dict[SpaceName | None, tuple[SpaceList, ...]]:
        """The straight lines of so many spaces: those through each space, and all of them under None."""
        if length in self._lines_by_length:
            return self._lines_by_length[length]
        found: dict[frozenset[SpaceName], SpaceList] = {}
        for name, rays in self.rays.items():
            for line in ((name, *ray[: length - 1]) for ray in rays if len(ray) >= length - 1):
                found.setdefault(frozenset(line), line)
        through: dict[SpaceName | None, list[SpaceList]] = {name: [] for name in (None, *self.named)}
        for line in found.values():
            for key in (None, *line):
                through[key].append(line)
        table = {key: tuple(lines) for key, lines in through.items()}
        if length <= LONGEST_SIDE:  # those of every length on a long track would fill the memory
            self._lines_by_length[length] = table
        return table
