examples:
  opening:
    title: The first two moves
    steps:
      - legal: {place: [d3, c4, f5, e6]}
      - refused: {place: c3}
      - place: d3
      - place: c3
      - expect:
          player: Maya
          board: |
            . . . . . . . .
            . . . . . . . .
            . . O X . . . .
            . . . O X . . .
            . . . X O . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .

  three-ways:
    title: One disc flanks in three directions
    given:
      board: |
        . . . . . . . .
        . . . . . . . .
        . . . O O X . .
        . . O O O . . .
        . . X O O . . .
        . . . . . X . .
        . . . . . . . .
        . . . . . . . .
    steps:
      - place: c3
      - expect:
          board: |
            . . . . . . . .
            . . . . . . . .
            . . X X X X . .
            . . X X O . . .
            . . X O X . . .
            . . . . . X . .
            . . . . . . . .
            . . . . . . . .

  forced-pass:
    title: Theo must pass
    given:
      board: |
        X O . . . . . .
        O . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
    steps:
      - place: c1
      - expect: {player: Maya}
      - place: a3
      - expect: {winners: [Maya], Maya.discs: 5, Theo.discs: 0}

  shared-win:
    title: A shared win
    given:
      board: |
        X O . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . O O O
    steps:
      - place: c1
      - expect: {winners: [Maya, Theo]}
