format: 1
title: Little Reversi
players: {min: 2, max: 2}

settings:
  size: 6
  compass: [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]

state:
  game: {board: []}
  player: {colour: ""}

terms:
  inside(r, c): r >= 1 and r <= size and c >= 1 and c <= size
  ray(cell, d): "[[cell[0] + k * d[0], cell[1] + k * d[1]] for k in numbers(1, size - 1) if inside(cell[0] + k * d[0], cell[1] + k * d[1])]"
  closed(path, seen): path[:index_of(seen, colour)] if colour in seen and "." not in seen[:index_of(seen, colour)] else []
  trapped(path): closed(path, [card_at(board, c) for c in path])
  flips(cell): "[c for d in compass for c in trapped(ray(cell, d))]"
  vacant: '[c for c in cells(board) if card_at(board, c) == "."]'
  can_place: any(flips(c) for c in vacant)
  discs: sum(count(row, colour) for row in board)

rules:
  centre:
    text: |
      Play on a board of {{ size }} by {{ size }} squares. Put two discs of each colour in the centre,
      with like colours on a diagonal. Black goes first.
    at: setup
    do: |
      board = rows_of(["."] * (size * size), size)
      half = size // 2
      for r in [half - 1, half]:
          for c in [half - 1, half]:
              board[r][c] = "W" if r == c else "B"
      for p in players:
          p.colour = "B" if p == players[0] else "W"
    next: new turn
  place:
    text: |
      Put a disc on an empty square so that it **traps** a straight, unbroken line of enemy discs against
      another of yours. Turn over every disc that it traps, in all eight directions.
    at: turn
    move: place
    choose:
      cell: {from: vacant, else: That square is taken.}
    require:
      - {that: flips(cell), else: A disc must trap at least one enemy disc.}
    do: |
      for c in flips(cell) + [cell]:
          board[c[0] - 1][c[1] - 1] = colour
    next: placed
  reply:
    text: Then your opponent moves, if they can.
    at: placed
    when: left_of(player).can_place
    next: end turn
  forced-pass:
    text: If they have no legal move they must **pass**, and you move again.
    at: placed
    when: can_place
    next: new turn
  count-up:
    text: When neither player can move, whoever shows **more discs** wins. Equal counts share the win.
    at: placed
    do: winners = [p for p in players if p.discs >= left_of(p).discs]
    next: end game

examples:
  first-move:
    title: Black opens
    steps:
      - legal: {place: [[2, 3], [3, 2], [4, 5], [5, 4]]}
      - refused: {place: [2, 2]}
      - place: [2, 3]
      - expect: {Maya.discs: 4, Theo.discs: 1, player: Theo}
  two-lines:
    title: One disc turns two lines
    given:
      board:
        - [., ., ., ., ., .]
        - [., ., W, W, B, .]
        - [., ., W, B, ., .]
        - [., ., W, B, ., .]
        - [., ., ., ., ., .]
        - [., ., ., ., ., .]
    steps:
      - place: [2, 2]
      - expect: {Maya.discs: 7, Theo.discs: 1}
  shut-out:
    title: White must pass, and loses
    given:
      board:
        - [B, W, ., ., ., .]
        - [B, ., ., ., ., .]
        - [B, ., B, B, ., .]
        - [B, ., B, B, ., .]
        - [B, ., ., ., ., .]
        - [B, W, ., ., ., .]
    steps:
      - place: [6, 3]
      - expect: {player: Maya}
      - place: [1, 3]
      - expect: {winners: [Maya], Theo.discs: 0}
