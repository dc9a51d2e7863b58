format: 1
title: First Capture
players: {min: 2, max: 2}
components:
  board: {kind: board, hexes: 3}
terms:
  breathes(stones): empty(board, neighbours(board, stones))
  surrounded: "[stones for stones in groups(board, player) if not breathes(stones)]"
state:
  turn: {placed: 0}
rules:
  place:
    text: Place a stone on an empty cell.
    at: turn
    move: place
    choose: {cell: empty(board)}
    do: |
      board[cell] = player
      placed = cell
    next: placed
  capture:
    text: You win if you leave a group of your opponent's stones with no empty cell beside it.
    at: placed
    when: left_of(player).surrounded
    do: winners = [player]
    next: end game
  smother:
    text: Otherwise, you lose if your new stone's group has none.
    at: placed
    when: not breathes(group(board, placed))
    do: winners = [left_of(player)]
    next: end game
  next-player: {at: placed, next: end turn}
examples:
  capture:
    given:
      board: |2
          O O X
         X X . .
        . . . . .
         . . . .
          . . .
    steps: [place: d2, expect: {winners: [Maya]}]
  smother:
    given: {board: {d1 c2 b2: O}}
    steps: [place: C1, expect: {winners: [Theo]}]
  opening:
    steps: [place: c3, expect: {player: Theo}]
