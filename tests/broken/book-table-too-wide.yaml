format: 1
title: T
players: {min: 2}
settings: {target: 10}
state:
  player: {score: 0}
  turn: {die: 0}
rules:
  throw:
    at: turn
    move: roll
    do: die = roll(1)[0]
    next: end game
book:
  chapters:
    one:
      title: One
      text: |
        |123456789012345678901234567890123456789012345678901234567890|123456789012345678901234567890123456789012345678901234567890|
        |-|-|
