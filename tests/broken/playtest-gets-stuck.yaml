format: 1
title: T
players: {min: 2}
state:
  game: {left: 7}
rules:
  take: {at: turn, move: take, require: [left > 1], do: "left -= pick([1, 2])", next: end turn}
  done: {at: turn, when: left == 0, next: end game}
