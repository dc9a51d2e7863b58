format: 1
title: T
players: {min: 2}
rules:
  wait: {at: turn, move: wait, next: end turn}
