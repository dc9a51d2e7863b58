"""Puts the seats round a table: the reader at the bottom, and the others clockwise up the left and down the right."""

from collections.abc import Sequence
from itertools import product
from math import hypot

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.drawing.anchors import OBSTACLE, anchors, named
from rulebook.drawing.combining import column, overlay, pad, row
from rulebook.drawing.geometry import Area, rotation, shift
from rulebook.drawing.nodes import Drawing
from rulebook.pieces.cards.card import Card
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.marks import arrow_ends
from rulebook.pieces.scene import SMALLEST_SCALE
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tables.curved_arrows import with_curved_arrows
from rulebook.pieces.tables.furniture import felt_under, name_plate, on_felt, table_top
from rulebook.pieces.tables.laying import backs_width, centred_lines, held, laid, passed, waiting_place
from rulebook.pieces.tables.spreads import gathered
from rulebook.pieces.tables.table import CardTable, Seat

_PLATE = "name plate"
_NOTHING = Drawing(0, 0)
_TUCK = 3  # of a hand, under its name plate
_OVERHANG = 11  # of a name plate, at the sides
_LEAST_SCALE, _GROWTH = 0.8, 0.9  # a table shrinks less than other pictures, since its lettering cannot
_AMPLE = 280  # it is not widened past this, so that two can share a line
# A size of card, from the largest, and how many lie abreast at a rival's seat. The last may leave the sides empty.
_PLANS = ((0, 3.7), (0, 2.4), (1, 3.7), (1, 2.4), (2, 3.7), (2, 1.8))
_TALLEST, _TALLEST_SHAPE = 420, 1.12
_LEAST_SHAPE = 1.18  # the table's width to its height, if there is room


class _Place(Record):
    """The drawings of one seat."""

    plate: Drawing
    chips: tuple[Drawing, ...]
    hand: Drawing
    belongings: tuple[Drawing, ...]
    front: Drawing  # what its player has played or is passing
    shows_backs: bool
    holds_suits: bool  # the feet of such cards say nothing, and may be covered


def draw_table(table: CardTable, style: PieceStyle, room: float) -> Drawing:
    content = _best_seating(table, style, room)
    color = felt_under((card for card, _ in table.marked_pieces()), style.theme)
    drawing, felt = _on_its_table(content, style, color)
    passes = [(f"front {packet.giver}", f"front {packet.receiver}") for packet in table.packets]
    moves = map(arrow_ends, sorted(table.moves(leaving=True) - table.moves_within_rivals_seats))
    drawing = with_curved_arrows(drawing, passes, on_felt(style.theme), style, felt, may_share=False)
    return with_curved_arrows(drawing, moves, on_felt(style.theme), style, felt)


def _best_seating(table: CardTable, style: PieceStyle, room: float) -> Drawing:
    """The first that fits the room and is not too tall; or else the lowest that fits, or the narrowest."""
    roomy = replace(style, scale=_LEAST_SCALE + (style.scale - SMALLEST_SCALE) * _GROWTH, ease=1)
    sizes, tried = (roomy, replace(roomy, ease=0), replace(style, scale=SMALLEST_SCALE, ease=0)), []
    count = len(table.seats)
    for size, abreast in _PLANS:
        seating = _Seating(table, sizes[size], room, abreast)
        usual = 0 if count < 3 else 1 if count < 7 else 2
        for at_each_side in (*range(usual, (count - 1) // 2 + 1), *([0] if (size, abreast) == _PLANS[-1] else [])):
            tried.append(content := seating.content(at_each_side))
            if content.width <= room and content.height <= min(room * _TALLEST_SHAPE, _TALLEST * max(style.scale, 1)):
                return content
    return min(tried, key=lambda content: (max(content.width, room), content.height))


class _Seating:
    def __init__(self, table: CardTable, style: PieceStyle, room: float, abreast: float) -> None:
        self._table, self._style, self._room = table, style, room
        self._card = card = style.width_of(Card, with_names=True)
        self._gap = max(9 * style.scale, 7) + (6 if table.moves(leaving=True) else 0)
        self._apart = self._gap + (22 * style.scale if table.packets else 0)  # their arrows need room
        self._margin = 10 + 8 * style.scale  # from the table's edge to what lies on it
        self._inside = room - 2 * self._margin
        self._seat_room = min(card * (abreast + (2 if len(table.seats) == 2 else 0)), self._inside)
        self._played = table.trick.card_drawings(style) if table.trick else []
        self._places = [self._place(number, seat) for number, seat in enumerate(table.seats)]

    def content(self, at_each_side: int) -> Drawing:
        """A trick has the middle to itself, if the shared parts have room in a corner."""
        if self._table.trick and self._table.middle:
            content = self._seats_round(at_each_side, has_middle=False)
            if cornered := self._in_a_corner(content, self._middle(self._card * 2.6)):
                return cornered
        return self._seats_round(at_each_side, has_middle=True)

    def _in_a_corner(self, content: Drawing, things: Drawing) -> Drawing | None:
        taken, across, up = anchors(content)[OBSTACLE], self._margin + _OVERHANG, self._margin + 2
        levels = ((content.height - things.height) / 2, content.height - up - things.height, up)
        for y, x in product(levels, (across, content.width - across - things.width)):
            left, right, bottom, top = x - 5, x + things.width + 5, y - 5, y + things.height + 5
            is_clear = not any(a < right and left < a + w and b < top and bottom < b + h for a, b, w, h in taken)
            if is_clear and min(x, y) > 0:
                return replace(content, nodes=(*content.nodes, things.at(x, y)))
        return None

    def _seats_round(self, at_each_side: int, has_middle: bool) -> Drawing:
        reader, *rivals = self._places
        left, right = rivals[:at_each_side][::-1], rivals[len(rivals) - at_each_side :]
        uppers, far = self._top(rivals[at_each_side : len(rivals) - at_each_side])
        sides = [self._side(left, is_left=True), self._side(right, is_left=False)]
        side_width, side_height = max(side.width for side in sides), max(side.height for side in sides)
        edge = side_width + self._apart if at_each_side else self._margin
        middle = self._middle(self._room - 2 * edge) if has_middle else _NOTHING
        inner = [drawing for drawing in (far, middle, reader.front) if drawing.height]
        centre = column(inner, self._apart if self._table.packets else self._gap * 0.7)
        lower = self._lower(reader)
        widest = max(uppers.width, lower.width)
        width = max(widest + 2 * (self._margin + (_OVERHANG if at_each_side else 0)), centre.width + 2 * edge)
        ends = uppers.height + lower.height + 2 * self._gap
        # The sides reach up and down past the middle, unless the top or the bottom is in their way.
        reach = min(uppers.height, lower.height) + self._gap - self._margin * 1.5
        depth = max(centre.height, side_height - (2 * max(reach, 0) if widest + 2 * edge <= width else 0))
        width = max(width, min((ends + depth) * _LEAST_SHAPE, width * 1.3, self._room, _AMPLE * self._style.scale))
        if len(inner) > 1 and depth > centre.height:  # what is played stays near its player
            centre = column(inner, (depth - sum(drawing.height for drawing in inner)) / (len(inner) - 1))
        band, placed = overlay(Drawing(width, depth), centre), []
        for places, is_left in ((left, True), (right, False)):
            side = self._side(places, is_left, (width - centre.width) / 2 - self._apart)
            y = (depth - side.height) * (1 if len(rivals) == 2 and side.height < depth else 0.5)
            placed.append(side.at(0 if is_left else width - side.width, y))
        return _stacked([uppers, replace(band, nodes=(*band.nodes, *placed)), lower], self._gap)

    def _top(self, places: list[_Place]) -> tuple[Drawing, Drawing]:
        """The seats along the top, and beneath them what they have played."""
        if not places:  # the table's edge needs room there, and three seats make a triangle
            return Drawing(0, self._margin - self._gap / 2), Drawing(0, self._places[0].front.height * 0.45)
        seats = [self._upper(place, len(places) == 1) for place in places]
        widths = [max(seat.width, place.front.width) for seat, place in zip(seats, places, strict=True)]
        spare = (self._inside - 2 * _OVERHANG - sum(widths)) / max(len(places) - 1, 1)
        if spare < self._gap and len(places) > 1:
            whole = [_stacked([seat, place.front], 5) for seat, place in zip(seats, places, strict=True)]
            return centred_lines(whole, self._gap, self._inside), _NOTHING
        gap = min(spare, max(self._apart, self._gap * (1.6 if any(place.belongings for place in places) else 1)))
        fronts = row(list(map(_widened, (place.front for place in places), widths)), gap, 0)
        return row(list(map(_widened, seats, widths)), gap, 1), fronts if len(places) > 1 else places[0].front

    def _place(self, number: int, seat: Seat) -> _Place:
        table, style, is_reader = self._table, self._style, number == 0
        room = min(self._inside - 2 * _OVERHANG, self._card * 8) if is_reader else self._seat_room
        plate = name_plate(seat.name, style.theme, style.scale, is_reader, seat.has_won, seat.out_word, seat.team)
        things = [(scene, laid(scene, style, room, is_at_a_seat=True)) for scene in seat.belongings]
        players = table.trick.players if table.trick else ()
        front = [card for card, player in zip(self._played, players, strict=True) if player == seat.name]
        front += [passed(packet.cards, style, room) for packet in table.packets if packet.giver == number]
        if table.trick and not (front or table.trick.winner or seat.out_word):
            front = [waiting_place(table.trick.card_width(style), style)]
        elif not front and any(packet.receiver == number for packet in table.packets):
            front = [waiting_place(backs_width(style), style)]
        return _Place(
            named(plate, _PLATE),
            tuple(drawing for scene, drawing in things if isinstance(scene, Counter)),
            held(seat.hand, style, room, is_reader) if seat.hand else _NOTHING,
            tuple(drawing for scene, drawing in things if not isinstance(scene, Counter)),
            named(row(front, 5, align=0), f"front {number}"),
            bool(seat.hand and all(card.face_down for card in seat.hand.pieces)),
            bool(seat.hand and all(card.suit for card in seat.hand.pieces)),
        )

    def _middle(self, room: float) -> Drawing:
        room = min(room, self._card * 7)
        drawings = [(scene, laid(scene, self._style, room, is_at_a_seat=False)) for scene in self._table.middle]
        chips = [drawing for scene, drawing in drawings if isinstance(scene, Counter)]
        others = [drawing for scene, drawing in drawings if not isinstance(scene, Counter)]
        return _stacked([centred_lines(others, self._gap * 1.2, room), centred_lines(chips, 3, room)], 5)

    def _upper(self, place: _Place, is_alone: bool) -> Drawing:
        """A seat along the top. If it is alone there, its belongings lie beside its hand."""
        hand = _turned(place.hand, 180) if place.shows_backs else place.hand
        head = _plate_over(place.plate, hand, is_above=True, tuck=_TUCK if place.shows_backs else -3)
        if is_alone and place.hand.height and (wide := self._flanked(head, place, align=0)).width <= self._inside * 0.8:
            return wide
        room = max(self._seat_room, head.width)
        return _stacked([head, centred_lines(place.chips, 2, room), centred_lines(place.belongings, 6, room)], 4)

    def _lower(self, place: _Place) -> Drawing:
        head = _plate_over(place.plate, place.hand, is_above=False, tuck=_TUCK * 2 if place.holds_suits else -2)
        room = min(self._inside - 2 * _OVERHANG, max(self._card * 7, head.width))
        if not place.hand.height:  # what is there lies squarely before it
            return _stacked([centred_lines(place.belongings, 7, room), centred_lines(place.chips, 2, room), head], 4)
        if (wide := self._flanked(head, place, align=1)).width <= room:
            return wide
        return _stacked([centred_lines([*place.belongings, column(place.chips, 2)], 7, room), head], self._gap * 0.7)

    def _flanked(self, head: Drawing, place: _Place, align: float) -> Drawing:
        """With its counters at the left and its other belongings at the right, clear of the rim."""
        chips, belongings = column(place.chips, 2, 1), row(place.belongings, 6, 1)
        if not (width := max(chips.width, belongings.width)):
            return head
        clear = (0, 0, self._margin, 0) if align else (self._margin, 0, 0, 0)
        chips, belongings = pad(chips, left=width - chips.width), pad(belongings, right=width - belongings.width)
        return row([pad(chips, *clear), head, pad(belongings, *clear)], self._gap, 1 - align)

    def _side(self, places: Sequence[_Place], is_left: bool, reach: float = 0) -> Drawing:
        """From the top down. What each has played is pushed in as far as `reach`."""
        rows = []
        for place in places:
            body = self._sideways(place, is_left)
            gap = max(reach - body.width - place.front.width, self._gap) if place.front.width else 0
            rows.append(row([body, place.front] if is_left else [place.front, body], gap))
        return column(rows, self._gap * (3 if self._table.packets else 1), align=0 if is_left else 1)

    def _sideways(self, place: _Place, is_left: bool) -> Drawing:
        plate, hand, align = place.plate, place.hand, 0 if is_left else 1
        below = [centred_lines(place.chips, 2, 0), centred_lines(place.belongings, 6, self._seat_room)]
        if place.shows_backs:
            hand = _turned(hand, -90 if is_left else 90)
            x = plate.width - _TUCK * 2 if is_left else _TUCK * 2 - hand.width
            plate = gathered([(hand, shift(x, (plate.height - hand.height) / 2)), (plate, shift(0, 0))])
        else:
            below.insert(0, hand)
        if not (things := _stacked(below, 4)).height:
            return plate
        is_chips = not place.belongings and hand is not below[0]
        clear = 0 if is_chips and not self._style.ease else _OVERHANG + self._margin * 0.7
        plate = pad(plate, top=things.height + 4) if things.height < 14 else plate  # so that it stays in the middle
        return column([plate, pad(things, left=clear) if is_left else pad(things, right=clear)], 4, align)


def _stacked(drawings: Sequence[Drawing], gap: float) -> Drawing:
    return column([drawing for drawing in drawings if drawing.height], gap)


def _widened(drawing: Drawing, width: float) -> Drawing:
    return overlay(Drawing(width, 0), drawing)


def _turned(drawing: Drawing, degrees: float) -> Drawing:
    return gathered([(drawing, rotation(degrees))])


def _plate_over(plate: Drawing, hand: Drawing, is_above: bool, tuck: float) -> Drawing:
    if not hand.height:
        return plate
    y = hand.height - tuck if is_above else tuck - plate.height
    return gathered([(hand, shift(0, 0)), (plate, shift((hand.width - plate.width) / 2, y))])


def _on_its_table(content: Drawing, style: PieceStyle, color: str) -> tuple[Drawing, Area]:
    """The rim runs under the name plates. Its corners are as round as they can be with everything on the felt."""
    found, rim = anchors(content), 2.5 + 3 * style.scale
    plates = found[_PLATE]
    side = _OVERHANG if any(x < 1 for x, _, _, _ in plates) else 0
    top = 4 if any(y + height > content.height - 1 for _, y, _, height in plates) else 0
    area = (side, 4, content.width - 2 * side, content.height - 4 - top)
    things = [thing for thing in found[OBSTACLE] if thing not in plates]
    points = [(x + across, y + up) for x, y, width, height in things for across in (0, width) for up in (0, height)]
    points += [(x + width / 2, y + height / 2) for x, y, width, height in plates]
    radius = min(area[2], area[3]) * 0.46
    while radius > 3 * rim and any(_is_cut_off(point, area, radius, rim) for point in points):
        radius -= 2
    felt = (area[0] + rim, area[1] + rim, area[2] - 2 * rim, area[3] - 2 * rim)
    return replace(content, nodes=(table_top(area, radius, rim, color, style.theme), *content.nodes)), felt


def _is_cut_off(point: tuple[float, float], area: Area, radius: float, rim: float) -> bool:
    """Whether a corner of this radius would put the point further out than a square one."""
    x, y, width, height = area
    across = abs(point[0] - x - width / 2) - width / 2 + radius
    up = abs(point[1] - y - height / 2) - height / 2 + radius
    return across > 0 and up > 0 and hypot(across, up) > max(radius - rim - 1, max(across, up) + 1.5)
