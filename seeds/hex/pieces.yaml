components:
  board:
    kind: board
    label: A board of 11 × 11 cells
    hexes: 11 x 11
    regions:
      near: {each: [top, left]}
      far: {each: [bottom, right]}
    pieces:
      X: {player: 1, name: red stone}
      O: {player: 2, name: blue stone}
  stones:
    kind: other
    label: "{{ len(board) // 2 + 1 }} red stones and {{ len(board) // 2 }} blue stones"
