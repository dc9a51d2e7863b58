format: 1
title: Tic-Tac-Toe
players: {min: 2, max: 2}

settings:
  marks: [X, O]
  winning_lines:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [1, 4, 7]
    - [2, 5, 8]
    - [3, 6, 9]
    - [1, 5, 9]
    - [3, 5, 7]

state:
  player: {squares: []}

terms:
  my_mark: marks[index_of(players, player)]
  taken: "[s for p in players for s in p.squares]"
  free: without(numbers(1, 9), taken)
  has_line(owned): any(all(s in owned for s in line) for line in winning_lines)

rules:
  grid:
    text: Draw a grid of three by three squares, numbered row by row. The first player is {{ marks[0] }} and the other is {{ marks[1] }}.
  mark:
    text: On your turn, write your mark in any **empty square**.
    say: "{{ player }} writes {{ my_mark }} in square {{ square }}."
    at: turn
    move: mark
    choose:
      square: {from: free, else: That square is not empty.}
    do: squares = sorted(squares + [square])
    next: marked
  three-in-a-row:
    text: If you hold a whole **row, column or diagonal**, you win.
    at: marked
    when: has_line(squares)
    do: winners = [player]
    next: end game
  full-grid:
    text: If the grid is full and nobody has a line, the game is a draw.
    at: marked
    when: not free
    next: end game
  take-turns:
    text: Otherwise it is your opponent's turn.
    at: marked
    next: end turn

invariants:
  - {that: len(distinct(taken)) == len(taken), else: A square holds two marks.}

bots:
  blocker:
    - move: mark
      when: has_line(squares + [square])
    - move: mark
      when: has_line(left_of(player).squares + [square])
    - move: mark
      best: len([line for line in winning_lines if square in line])

odds:
  beat-a-random-player:
    players: [Maya, Theo]
    play: blocker
    others: random
    until: end game
    chance: Maya in winners

examples:
  opening:
    title: The first two marks
    steps:
      - mark: 5
      - refused: {mark: 5}
      - mark: 1
      - expect: {Maya.squares: [5], Theo.squares: [1], player: Maya}
  diagonal:
    title: Maya wins on a diagonal
    given: {Maya.squares: [3, 5], Theo.squares: [1, 2]}
    steps:
      - mark: 7
      - expect: {winners: [Maya]}
  drawn:
    title: Nobody wins
    given: {Maya.squares: [1, 3, 4, 8], Theo.squares: [2, 5, 6, 7]}
    steps:
      - legal: {mark: [9]}
      - mark: 9
      - expect: {winners: []}
