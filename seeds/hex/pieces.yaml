components:
  board:
    kind: board
    label: A board of 11 × 11 cells
    hexes: 11 x 11
    regions:
      near: {each: [top, left]}
      far: {each: [bottom, right]}
    pieces:
      X: {player: 1, name: black stone}
      O: {player: 2, name: white stone}
  stones: {kind: other, label: "{{ len(board) // 2 + 1 }} black stones and {{ len(board) // 2 }} white stones"}
