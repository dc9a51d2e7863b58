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
    do: |
      score = score / 2
      die = 2 ** 3
      import os
      score = die.__class__
      score = open("x")
    next: end game
