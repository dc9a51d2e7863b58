format: 1
title: Snakes and Ladders
players: {min: 1, max: 4}
components:
  die: {kind: dice}
  board:
    kind: board
    track: 100
    winding: 10
    links: {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100,
            16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
state:
  turn: {face: 0}
terms:
  square: space_of(board, player)
  ahead: step(board, square, face)
rules:
  roll:
    text: Roll, and move that far. If you would pass the last square, stay where you are.
    at: turn
    move: roll
    do: |
      face = roll(1)[0]
      if ahead:
          move player from board[square] to board[ahead]
    next: landed
  follow:
    text: Climb a ladder from its foot, and slide down a snake from its head.
    at: landed
    when: link(board, square)
    do: move player from board[square] to board[link(board, square)]
  win:
    text: The first to reach the last square wins.
    at: landed
    when: square == len(board)
    do: winners = [player]
    next: end game
  next-player: {at: landed, next: end turn}
examples:
  ladder-and-snake:
    players: [Maya, Theo]
    given: {board: {25: Maya, 44: Theo}}
    steps: [roll: 3, roll: 3, expect: {board: {84: Maya, 26: Theo}}]
  setting-out:
    steps: [roll: 1, expect: {square: 38}]
  exactly:
    given: {board: {97: Maya}}
    steps: [roll: 4, roll: 3, expect: {winners: [Maya]}]
