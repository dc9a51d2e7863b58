format: 1
title: Dots and Boxes
players: {min: 2, max: 4}
settings:
  size: 3
  box_points: 1
state:
  game: {drawn: []}
  player: {score: 0}
  turn: {closed: 0}
terms:
  boxes: "[[r, c] for r in numbers(1, size) for c in numbers(1, size)]"
  sides(b): "[['h', b[0], b[1]], ['h', b[0] + 1, b[1]], ['v', b[0], b[1]], ['v', b[0], b[1] + 1]]"
  edges: distinct([e for b in boxes for e in sides(b)])
  full(b): all(e in drawn for e in sides(b))
  board: "[[len([e for e in sides([r, c]) if e in drawn]) for c in numbers(1, size)] for r in numbers(1, size)]"
rules:
  begin:
    text: Draw a square of dots, {{ size + 1 }} to a side.
  line:
    text: Join two neighbouring dots that are not yet joined, across or down.
    at: turn
    move: line
    choose:
      edge: {from: "without(edges, drawn)", else: That line is already drawn.}
    do: |
      drawn += [edge]
      closed = len([b for b in boxes if edge in sides(b) and full(b)])
    next: lined
  claim:
    text: Score {{ plural(box_points, "point") }} for each box that your line closes.
    at: lined
    when: closed > 0
    do: score += closed * box_points
    next: claimed
  no-box:
    text: If you close no box, your turn is over.
    at: lined
    next: end turn
  finish:
    text: When every line is drawn, the highest score wins. Ties share the win.
    at: claimed
    when: len(drawn) == len(edges)
    do: winners = [p for p in players if p.score == max(q.score for q in players)]
    next: end game
  again:
    text: After closing a box you must draw another line.
    at: claimed
    next: new turn
view:
  board: {grid: board, label: Sides drawn}
  score: {counter: score, label: Score}
examples:
  first-line:
    title: The first line
    players: [Maya, Theo]
    steps:
      - line: [h, 1, 1]
      - refused: {line: [h, 1, 1]}
      - expect: {player: Theo}
  closing:
    title: Maya closes a box
    players: [Maya, Theo]
    given: {drawn: [[h, 1, 1], [h, 2, 1], [v, 1, 1]]}
    steps:
      - line: [v, 1, 2]
      - expect: {Maya.score: "{{ box_points }}", player: Maya}
  last-line:
    title: The last line closes two boxes
    players: [Maya, Theo]
    given:
      drawn: "{{ without(edges, [['v', 1, 2]]) }}"
      Maya.score: 3
      Theo.score: 4
    steps:
      - line: [v, 1, 2]
      - expect: {winners: [Maya]}
