format: 1
title: Four in a Row
players: {min: 2, max: 2}
settings: {length: 4, slots: [a, b, c, d, e, f, g]}
components:
  board:
    kind: board
    grid: 7 x 6
    diagonals: true
    first_row: bottom
    pieces:
      R: {player: 1, name: red disc, color: "#c0392b"}
      Y: {player: 2, name: yellow disc, color: "#f1c40f"}
terms:
  room_in(slot): empty(board, column(board, slot))
rules:
  drop:
    text: Drop a disc into a column. It falls to the lowest empty space.
    at: turn
    move: drop
    choose: {slot: slots}
    require:
      - {that: room_in(slot), else: "Column {{ slot }} is full."}
    do: board[room_in(slot)[-1]] = player
    next: dropped
  win:
    text: The first with {{ words(length) }} discs in a straight line wins.
    at: dropped
    when: in_a_row(board, player, length)
    do: winners = [player]
    next: end game
  draw:
    text: If the board fills first, you share the win.
    at: dropped
    when: not empty(board)
    do: winners = players
    next: end game
  next-player: {at: dropped, next: end turn}
examples:
  diagonal:
    given:
      board: |
        6 | . . . . . . Y
        5 | . . . . . . R
        4 | . . . . . . Y
        3 | . . R Y . . R
        2 | . R Y R . . Y
        1 | R Y R Y Y . R
          +--------------
            a b c d e f g
    steps:
      - refused: {drop: g}
      - drop: d
      - expect: {winners: [Maya], "board[d4]": R, "in_a_row(board, player, 4)": [d4, c3, b2, a1]}
  full:
    given:
      board: |
        R . . R R Y R
        R R R Y Y R Y
        Y Y R Y R R Y
        R R R Y Y Y R
        Y Y Y R Y R R
        Y Y Y R R R Y
      player: Theo
    steps: [drop: c, drop: b, expect: {winners: [Maya, Theo]}]
