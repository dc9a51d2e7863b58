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
    require:
      - {that: score < 5, else: Sorry, no more.}
    next: end game
