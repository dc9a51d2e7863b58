format: 1
title: T
players: {min: 2}
settings: {rate: 1.10}
rules:
  throw:
    at: turn
    move: roll
    do: pass
    next: end game
