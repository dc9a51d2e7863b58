# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that the game is over after the rule `win`.
  audit-win:
    show: false
    players: [Maya, Theo]
    given:
      board: |
        . . . . . . . X O O .
         . . . . . . X . . O .
          . . . . . . X O O . .
           . . . . . . X . O . .
            . . . . . X . . O O O
             . . . . . X . O . . .
              . . . . X . . . . . .
               . . . . X . . . . . .
                . . . . X . . . . . .
                 . . . X . . . . . . .
                  . . . . . . . . . . .
    steps:
      - place: d11
      - legal: []
      - expect: {winners: [Maya], "board[d11]": Maya}
