"""Finds a place for each lettered disc of a setup picture, so that none covers another or what another points at."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from math import dist

from rulebook.drawing.geometry import Point

_NEAR_EDGE = 0.25  # of the picture's width


def side_of(across: float) -> int:
    """For a share of the width: -1 if its disc goes outside at the left, 1 at the right, and 0 on the spot."""
    return -1 if across <= _NEAR_EDGE else 1 if across >= 1 - _NEAR_EDGE else 0


def disc_places(points: Sequence[Point], size: Point, radius: float, reach: float) -> list[Point] | None:
    """The picture starts at the origin, and discs outside it stand `reach` away. None if they cannot all fit."""
    width, height = size
    pitch = 2 * radius + 3
    places: dict[int, Point] = {}
    for side, x in ((-1, -reach), (1, width + reach)):
        near = [number for number, point in enumerate(points) if side_of(point[0] / width) == side]
        nearest = sorted(near, key=lambda number: abs(points[number][0] - x))[: int((height + 3) // pitch)]
        nearest.sort(key=lambda number: points[number][1])
        levels = _spread([points[number][1] for number in nearest], pitch, radius, height - radius)
        places |= {number: (x, y) for number, y in zip(nearest, levels, strict=True)}
    for number, point in enumerate(points):
        if number in places:
            continue
        others = [other for each, other in enumerate(points) if each != number]
        leaders = [(points[each], place) for each, place in places.items()]
        free = (
            place
            for place in _candidates(point, size, radius)
            if all(dist(place, other) >= pitch for other in places.values())
            and all(dist(place, other) >= radius + 4 for other in others)
            and all(_distance_to(leader, place) >= radius + 2 for leader in leaders)
        )
        if not (first := next(free, None)):
            return None
        clear = (
            place
            for place in chain([first], free)
            if all(_distance_to((point, place), other) >= radius for other in places.values())
        )
        places[number] = next(clear, first)
    return [places[number] for number in range(len(points))]


def _spread(wishes: list[float], pitch: float, low: float, high: float) -> list[float]:
    """In their order and a pitch apart. A crowd is centred on what its members wish for."""
    crowds: list[list[float]] = []

    def start(crowd: list[float]) -> float:
        length = pitch * (len(crowd) - 1)
        return max(min(sum(crowd) / len(crowd) - length / 2, high - length), low)

    for wish in wishes:
        crowds.append([wish])
        while len(crowds) > 1 and start(crowds[-2]) + pitch * len(crowds[-2]) > start(crowds[-1]):
            crowds[-2:] = [crowds[-2] + crowds[-1]]
    return [start(crowd) + pitch * place for crowd in crowds for place in range(len(crowd))]


def _candidates(point: Point, size: Point, radius: float) -> Iterator[Point]:
    """The spot itself, and then places on the picture or just above or below it, nearest first."""
    if all(radius <= at <= length - radius for at, length in zip(point, size, strict=True)):
        yield point
    steps = [step * radius for step in range(-24, 25)]
    across = [x for step in steps if radius <= (x := point[0] + step) <= size[0] - radius]
    up = [y for step in steps if -3 * radius <= (y := point[1] + step) <= size[1] + 3 * radius]
    grid = sorted(product(across, up), key=lambda place: dist(place, point))
    yield from (place for place in grid if dist(place, point) > radius * 2.1)  # so that its leader shows


def _distance_to(segment: tuple[Point, Point], point: Point) -> float:
    (x, y), (end_x, end_y) = segment
    across, up = end_x - x, end_y - y
    along = ((point[0] - x) * across + (point[1] - y) * up) / (across**2 + up**2 or 1)
    along = max(0, min(along, 1))
    return dist(point, (x + across * along, y + up * along))
