format: 1
title: T
players: {min: 2}
settings: {prizes: [1,000]}
rules:
  throw:
    at: turn
    move: roll
    do: pass
    next: end game
