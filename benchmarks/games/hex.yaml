format: 1
title: Little Hex
players: {min: 2, max: 2}
settings:
  size: 5
state:
  game: {placed: 0}
  player: {stones: [], reached: []}
terms:
  spaces: "[[r, c] for r in numbers(1, size) for c in numbers(1, size)]"
  empty: without(spaces, stones + left_of(player).stones)
  axis: 0 if player == players[0] else 1
  touch(a, b): "[a[0] - b[0], a[1] - b[1]] in [[0, 1], [0, -1], [1, 0], [-1, 0], [1, -1], [-1, 1]]"
  board: "[['X' if [r, c] in players[0].stones else 'O' if [r, c] in players[1].stones else '.' for c in numbers(1, size)] for r in numbers(1, size)]"
rules:
  begin:
    text: The board has {{ size }} rows of {{ size }} hexagons. The first player owns the top and bottom edges, and the second owns the left and right.
  place:
    text: Put one of your stones on any **empty** hexagon.
    at: turn
    move: place
    choose:
      cell: {from: empty, else: That hexagon is taken.}
    do: |
      stones = sorted(stones + [cell])
      placed += 1
    next: placed
  swap:
    text: On the second turn of the game only, you may **swap** instead. Take the first stone off, and put yours on its mirror image.
    at: turn
    move: swap
    require:
      - {that: placed == 1, else: You may swap only on the second turn.}
    do: |
      other = left_of(player)
      stones = [[other.stones[0][1], other.stones[0][0]]]
      other.stones = []
      placed += 1
    next: end turn
  trace:
    text: Stones of one colour that touch make a **chain**.
    at: placed
    do: |
      reached = [s for s in stones if s[axis] == 1]
      for step in stones:
          reached += [s for s in without(stones, reached) if any(touch(s, t) for t in reached)]
    next: traced
  win:
    text: You win as soon as a chain of yours joins your two edges.
    at: traced
    when: any(s[axis] == size for s in reached)
    do: winners = [player]
    next: end game
  go-on:
    text: Otherwise it is your opponent's turn.
    at: traced
    next: end turn
view:
  board: {grid: board}
examples:
  opening:
    title: The first stones
    players: [Maya, Theo]
    steps:
      - place: [3, 3]
      - refused: {place: [3, 3]}
      - place: [2, 3]
      - expect: {player: Maya}
  swapping:
    title: Theo swaps
    players: [Maya, Theo]
    steps:
      - place: [2, 4]
      - swap
      - expect: {Theo.stones: [[4, 2]], Maya.stones: []}
  winning:
    title: Maya joins top and bottom
    players: [Maya, Theo]
    given:
      Maya.stones: [[1, 3], [2, 3], [4, 2], [5, 2]]
      Theo.stones: [[1, 1], [2, 2], [3, 4], [4, 4]]
      placed: 8
    steps:
      - place: [3, 2]
      - expect: {winners: [Maya]}
