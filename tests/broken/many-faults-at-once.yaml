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
    txet: Roll to {{ targte }}.
    do: die = rol(1)[0]
    next: end game
examples:
  wrong: {plyers: [Maya, Theo]}
book:
  chapters:
    one:
      text: |
        See page {{ page("tow") }}.
        :: rule thorw
