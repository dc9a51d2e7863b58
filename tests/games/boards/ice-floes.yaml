format: 1
title: Ice Floes
players: {min: 2, max: 2}
components:
  board:
    kind: board
    grid: 4 x 4
    diagonals: true
    without: corners
    pieces:
      X: {player: 1, name: black seal}
      O: {player: 2, name: white seal}
      "#": {kind: water}
    start: {b1: X, c4: O}
terms:
  seal: space_of(board, player)
rules:
  slide:
    text: Slide your seal any distance in a straight line, over empty ice. The ice that it leaves melts.
    at: turn
    move: slide
    choose: {end: "empty(board, ray(board, seal))"}
    require:
      - {that: "not any(board[between(board, seal, end)])", else: Something is in the way.}
    do: |
      board[seal] = "water"
      board[end] = player
    next: end turn
  stranded:
    text: If you cannot slide, you lose.
    at: turn
    when: not empty(board, neighbours(board, seal))
    do: winners = [left_of(player)]
    next: end game
examples:
  stranded:
    given:
      board: |2
          X #
        . . . .
        . # . #
          # O
    steps:
      - legal: {slide: [a2, b2, c2]}
      - refused: {slide: d3}
      - slide: c2
      - slide: c3
      - expect: {"spaces(board, 'water')": [b1, c1, b3, d3, b4, c4]}
  ending:
    given: {board: {b1: X, c4: O, b3 c3 d3 b4: "#"}}
    steps: [slide: b2, expect: {winners: [Maya]}]
