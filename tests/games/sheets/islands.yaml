# A map of hexes that is written in, a winding track, and a web of points.
format: 1
title: Islands
players: {min: 1, max: 4}
state:
  player: {sailed: 0}
  turn: {face: 0}
components:
  map:
    kind: board
    hexes: 3
    each: true
    regions:
      forest: {spaces: c1 d1 b2 c2, label: Forest, color: "#4E9A52"}
      beach: {spaces: a5 b5 c5 d4, label: Beach}
    spaces: {c3: {label: "×2"}}
  route: {kind: board, track: 12, winding: 4, each: true, holds: piece, links: {2: 7}}
  stars: {kind: board, lines: [a1 b1 c1, a1 b2 c1, b1 b2], each: true}
rules:
  roll: {text: Roll a die., at: turn, move: roll, do: "face = roll(1)[0]", next: writing}
  write:
    text: Write it in an empty hex, and cross the next space of your route.
    at: writing
    move: write
    choose: {hex: {from: empty(map), else: That hex is taken.}}
    do: |
      map[hex] = face
      sailed += 1
      route[sailed] = true
    next: end turn
  win:
    text: At the end of the route, the highest sum wins.
    at: turn
    when: sailed == 12
    do: winners = with_most(sum(p.map[spaces(p.map)]) for p in players)
    next: end game
score_sheet:
  title: Ship’s log
  sections:
    map: {boxes: map, total: "sum(map[spaces(map)])"}
    route: {boxes: route, beside: true, bonus: [9, 6, 3]}
    stars: {boxes: stars, mark: circle}
examples:
  charting:
    given: {map: {c1: 4, c2: 5, c3: 6}, sailed: 3, route: {1 to 3: true}, stars: {b1: true}}
    steps:
      - roll: 2
      - refused: {write: c2}
      - write: d2
  landfall:
    show: false
    players: [Maya]
    given: {sailed: 11}
    steps:
      - roll: 5
      - write: c3
      - expect: {winners: [Maya]}
