components:
  board:
    kind: board
    label: A board of 8 × 8 squares
    grid: 8 x 8
    diagonals: true
    pieces:
      X: {player: 1, name: black disc, count: 64}
      O: {player: 2, name: white disc, count: 64}
    start: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . O X . . .
      . . . X O . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
  discs:
    kind: other
    label: "{{ len(board) }} discs, black on one side and white on the other"
