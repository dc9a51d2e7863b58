format: 1
title: Tic-tac-toe
players: {min: 2, max: 2}
components:
  board:
    kind: board
    grid: 3 x 3
    diagonals: true
    pieces:
      X: {player: 1, name: cross}
      O: {player: 2, name: nought}
rules:
  mark:
    text: Mark an empty square.
    at: turn
    move: mark
    choose: {square: empty(board)}
    do: board[square] = player
    next: marked
  win:
    text: Three in a line win.
    at: marked
    when: in_a_row(board, player, 3)
    do: winners = [player]
    next: end game
  draw: {text: If the board fills first then nobody wins., at: marked, when: not empty(board), next: end game}
  next-player: {at: marked, next: end turn}
examples:
  top-row:
    steps: [{mark: a1}, {mark: a2}, {mark: b1}, {mark: b2}, {mark: c1}, {expect: {winners: [Maya]}}]
  drawn:
    given: {board: [X O X, X O O, O X .]}
    steps: [{mark: c3}, {expect: {winners: []}}]
odds:
  draw: {others: best, chance: not winners}
  first-wins-at-random: {play: random, others: random, until: end game, chance: Maya in winners}
