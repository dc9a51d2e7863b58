# Rows in which numbers may be skipped, with a secret bet and boxes for misses.
format: 1
title: Two Roads
players: {min: 2, max: 4}
state:
  player: {up: [], down: [], misses: 0, bets: []}
  turn: {total: 0}
secret: {bets: owner}
rules:
  roll: {text: Roll two dice., at: turn, move: roll, do: total = sum(roll(2)), next: choosing}
  climb:
    text: Cross your total in the upper row, to the right of your last cross.
    at: choosing
    move: climb
    require: {that: "total > max(up + [0])", else: That number has been passed.}
    highlight: '["up", total]'
    do: up += [total]
    next: end turn
  descend:
    text: Or cross it in the lower row, in the same way.
    at: choosing
    move: descend
    require: {that: "total < min(down + [13])", else: That number has been passed.}
    do: down += [total]
    next: end turn
  miss:
    text: Or take a miss, and write the total as a bet.
    at: choosing
    move: miss
    do: |
      misses += 1
      bets += [total]
    next: end turn
  win:
    text: After a third miss, the most crosses win.
    at: turn
    when: misses == 3
    do: winners = with_most(len(p.up + p.down) for p in players)
    next: end game
score_sheet:
  sections:
    up: {boxes: up, labels: "numbers(2, 12)", color: "#C5302A", bonus: 5, earned: 12 in up, total: len(up)}
    down: {boxes: down, labels: "[14 - n for n in numbers(2, 12)]", mark: circle, color: "#F2C230", total: len(down)}
    bets: {boxes: bets, count: 3}
    misses: {boxes: misses, count: 3, mark: shade, beside: true, text: The third ends the game}
examples:
  skipping:
    given: {up: [2, 4], down: [11, 9], misses: 1, bets: [10]}
    steps:
      - roll: [3, 4]
      - climb
      - roll: [6, 6]
      - miss
      - roll: [2, 3]
      - refused: climb
  last-miss:
    show: false
    given: {Theo.misses: 2, Theo.bets: [8, 6]}
    steps:
      - roll: [2, 3]
      - descend
      - roll: [1, 3]
      - miss
      - roll: [1, 1]
      - descend
      - expect: {Maya.down: [5, 2], Theo.misses: 3, winners: [Maya]}
