format: 1
title: T
players: {min: 2}
state:
  player: {score: 0}
  turn: {rolled: [], kept: []}
rules:
  throw: {at: turn, move: roll, do: rolled = roll(3 - len(kept)), next: rolled}
  bust: {at: rolled, when: 1 not in rolled, next: end turn}
  keep-one: {at: rolled, move: keep, do: "kept += [1]", next: turn}
  bank:
    at: turn
    move: bank
    require: [{that: kept, else: Roll before you bank.}]
    do: score += len(kept)
    next: end game
examples:
  wrong:
    steps:
      - refused: bnak
