examples:
  opening:
    title: The first stones
    steps:
      - place: f6
      - refused: {place: f6}
      - place: g4
      - expect: {player: Maya, board: {f6: X, g4: O}}

  black-wins:
    title: Maya joins top and bottom
    given:
      board: |
        . . . . . . X . . . .
         . . . . . O X . . . .
          . . . . . X . O . . .
           . . . . O X X . . . .
            . . . . . O X O . . .
             . . . . . . O . . . .
              . . . . X . . . . . .
               . . . O X O . . . . .
                . . O X O . . . . . .
                 . O . X . . . . . . .
                  . . X . . . . . . . .
    steps:
      - place: f6
      - expect: {winners: [Maya]}

  white-wins:
    title: Theo joins left and right
    given:
      player: Theo
      board: |
        . . . . . . . . . . .
         . . . . . X . . . . .
          . . . . . X . . . . .
           . . . . X . X X . O O
            . . X X O O . O O . .
             . O O O . . . . X X .
              O . . . . X X O . . .
               . . . . X . . . . . .
                . . . . . . . . . . .
                 . . . . . . . . . . .
                  . . . . . . . . . . .
    steps:
      - place: g5
      - expect: {winners: [Theo]}

  swapping:
    title: Theo swaps
    situation: Maya and Theo have agreed to use the swap rule.
    given: {swap_agreed: true}
    steps:
      - place: g3
      - swap
      - expect: {player: Maya, board: {c7: O}}
      - {refused: swap, show: false}
      - place: f6
      - refused: swap

  no-swapping:
    show: false
    given: {swap_agreed: false}
    steps: [place: g3, refused: swap]

  by-the-setting:
    show: false
    at: setup
    steps:
      - expect: {player: Maya, swap_agreed: "{{ swap }}"}
