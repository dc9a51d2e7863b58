examples:
  start:
    steps:
      - show:
          caption: A cell is named by its slanting column and its row. The middle one, marked here, is **f6**.
          highlight: f6

  placing:
    crop: d5 to h7
    given: {board: {e5: X, g6: O}}
    steps:
      - place: e7
      - expect: {player: Theo, board: {e5 e7: X, g6: O}}
      - {refused: {place: e7}, show: false}

  touching:
    crop: d5 to h7
    given: {board: {f6: X}}
    steps:
      - show: {caption: A stone touches six cells., highlight: "neighbours(board, f6)"}

  opening:
    title: The first eight stones
    situation: Both players spread out, and block from a distance.
    numbered: true
    steps:
      - place: f6
      - place: g3
      - place: e4
      - place: f2
      - place: d3
      - place: e9
      - place: g7
      - place: g9
      - expect: {player: Maya}

  red-wins:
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

  blue-wins:
    title: Theo joins left and right
    crop: a2 to k8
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
    crop: a1 to f5
    steps:
      - place: e2
      - note: That is column 5, row 2.
      - swap
      - expect: {player: Maya, board: {b5: O}}
      - {refused: swap, show: false}
      - place: d3
      - refused: swap

  bridge:
    title: A bridge cannot be cut
    crop: e4 to h7
    given: {player: Theo, board: {g4 f6: X, e7: O}}
    steps:
      - show: {caption: "Two empty cells touch both red stones.", highlight: "[f5, g5]"}
      - place: f5
      - note: He tries to cut it.
      - place: g5
      - note: Her stones are joined.
      - expect: {"len(group(board, f6))": 3}

  ladder:
    title: A ladder
    situation: Theo must block each time, until Maya reaches the stone that she left waiting on h10.
    crop: c8 to i11
    numbered: true
    given: {board: {d8 d9 h10: X, c10 c11: O}}
    steps:
      - place: d10
      - place: d11
      - place: e10
      - place: e11
      - place: f10
      - place: f11
      - place: g10
      - place: g11
      - place: h11
      - expect: {"d8 in group(board, h11)": true}

  no-swapping:
    show: false
    given: {swap_agreed: false}
    steps: [place: g3, refused: swap]

  by-the-setting:
    show: false
    at: setup
    steps:
      - expect: {player: Maya, swap_agreed: "{{ swap }}"}
