format: 1
title: T
players: {min: 2}
state:
  game: {open: [1, 2, 3, 4]}
rules:
  shut:
    at: turn
    move: shut
    choose: {tiles: {from: subsets(open), else: Those tiles are not all open.}}
    require: [len(tiles) == 2]
    do: open = without(open, tiles)
  done: {at: turn, when: not open, next: end game}
examples:
  wrong:
    steps:
      - shut: [1, 2]
      - legal: {shut: [[1, 3]]}
