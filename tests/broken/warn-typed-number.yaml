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
    text: Roll while you have under ten points; 10 wins.
    require: [score < target]
    next: end game
examples:
  one: {steps: [roll]}
