# True examples from an independent referee, which the bundled game of this name must pass.
examples:
  case-1:
    players: [Maya, Theo]
    given: {Maya.score: 5, Theo.score: 5}
    seed: 1
    steps:
      - refused: stop
      - roll: [5, 6, 5, 4, 6, 1]
      - refused: {keep: [1, 5]}
      - keep: [1]
      - roll: [1, 3, 1, 4, 2]
      - keep: [2, 3, 4]
      - roll: [1, 4]
      - expect: {Maya.score: 5, Theo.score: 5, player: Theo}
      - refused: stop
      - roll: [2, 4, 6, 5, 1, 2]
      - refused: {keep: [1, 2, 4]}
      - keep: [1, 2]
      - stop
      - expect: {Maya.score: 5, Theo.score: 15, player: Maya}
  case-2:
    players: [Maya, Theo]
    given: {Maya.score: 75, Theo.score: 90}
    seed: 1
    steps:
      - refused: stop
      - roll: [3, 3, 5, 1, 2, 1]
      - refused: {keep: [1, 2, 3, 5]}
      - keep: [1, 2]
      - roll: [2, 6, 3, 1]
      - refused: {keep: [3, 6]}
      - keep: [3]
      - stop
      - expect: {Maya.score: 90, Theo.score: 90, player: Theo}
  case-3:
    players: [Maya, Theo]
    given: {Maya.score: 5, Theo.score: 85}
    seed: 1
    steps:
      - refused: stop
      - roll: [2, 2, 2, 1, 2, 1]
      - keep: [1, 2]
      - stop
      - expect: {Maya.score: 15, Theo.score: 85, player: Theo}
      - refused: stop
      - roll: [3, 1, 4, 6, 3, 2]
      - refused: {keep: [1, 2, 3, 4, 6]}
      - keep: [1, 2, 3, 4]
      - stop
      - expect: {Maya.score: 15, Theo.score: 105, winners: [Theo]}
  case-4:
    players: [Maya, Theo, Zoë]
    given: {Maya.score: 95, Theo.score: 90, Zoë.score: 90}
    seed: 1
    steps:
      - refused: stop
      - roll: [3, 6, 2, 2, 3, 1]
      - refused: {keep: [1, 2, 3, 6]}
      - keep: [1, 2, 3]
      - roll: [5, 4, 6]
      - keep: [4, 5, 6]
      - expect: {Maya.score: 125, Theo.score: 90, Zoë.score: 90, winners: [Maya]}
  case-5:
    players: [Maya, Theo, Zoë]
    given: {Maya.score: 75, Theo.score: 40, Zoë.score: 40}
    seed: 1
    steps:
      - refused: stop
      - roll: [3, 3, 5, 2, 6, 3]
      - expect: {player: Maya}
      - roll: [1, 4, 4, 4, 1, 4]
      - refused: {keep: [1, 4]}
      - keep: [1]
      - stop
      - expect: {Maya.score: 80, Theo.score: 40, Zoë.score: 40, player: Theo}
      - refused: stop
      - roll: [3, 3, 6, 5, 4, 1]
      - refused: {keep: [1, 3]}
      - keep: [1]
      - roll: [5, 3, 2, 4, 6]
      - keep: [2, 3, 4, 5, 6]
      - expect: {Maya.score: 80, Theo.score: 70, Zoë.score: 40, player: Zoë}
  case-6:
    players: [Maya, Theo, Zoë]
    given: {Maya.score: 5, Theo.score: 90, Zoë.score: 90}
    seed: 1
    steps:
      - refused: stop
      - roll: [5, 2, 4, 1, 3, 5]
      - keep: [1, 2, 3, 4, 5]
      - roll: [6]
      - keep: [6]
      - expect: {Maya.score: 35, Theo.score: 90, Zoë.score: 90, player: Theo}
      - refused: stop
      - roll: [2, 4, 4, 5, 3, 1]
      - keep: [1, 2, 3, 4, 5]
      - stop
      - expect: {Maya.score: 35, Theo.score: 115, Zoë.score: 90, winners: [Theo]}
  case-7:
    players: [Maya, Theo, Zoë]
    given: {Maya.score: 75, Theo.score: 40, Zoë.score: 90}
    seed: 1
    steps:
      - refused: stop
      - roll: [2, 3, 3, 2, 3, 1]
      - keep: [1, 2, 3]
      - stop
      - expect: {Maya.score: 90, Theo.score: 40, Zoë.score: 90, player: Theo}
      - refused: stop
      - roll: [2, 6, 6, 5, 1, 1]
      - refused: {keep: [1, 2, 6]}
      - keep: [1, 2]
      - roll: [4, 3, 1, 2]
      - keep: [3, 4]
      - stop
      - expect: {Maya.score: 90, Theo.score: 60, Zoë.score: 90, player: Zoë}
      - refused: stop
      - roll: [2, 5, 6, 6, 4, 1]
      - refused: {keep: [1, 2, 5]}
      - keep: [1, 2]
      - stop
      - expect: {Maya.score: 90, Theo.score: 60, Zoë.score: 100, winners: [Zoë]}
  case-8:
    players: [Maya, Theo, Zoë]
    given: {Maya.score: 85, Theo.score: 5, Zoë.score: 90}
    seed: 1
    steps:
      - refused: stop
      - roll: [2, 4, 1, 4, 5, 5]
      - refused: {keep: [1, 2, 4]}
      - keep: [1]
      - stop
      - expect: {Maya.score: 90, Theo.score: 5, Zoë.score: 90, player: Theo}
      - refused: stop
      - roll: [4, 6, 5, 6, 1, 2]
      - refused: {keep: [1, 2, 4]}
      - keep: [1, 2]
      - stop
      - expect: {Maya.score: 90, Theo.score: 15, Zoë.score: 90, player: Zoë}
      - refused: stop
      - roll: [3, 3, 2, 6, 5, 4]
      - expect: {Maya.score: 90, Theo.score: 15, Zoë.score: 90, player: Maya}
      - refused: stop
      - roll: [1, 2, 4, 3, 6, 3]
      - refused: {keep: [1, 2, 3, 4, 6]}
      - keep: [1, 2, 3, 4]
      - roll: [6, 5]
      - keep: [5, 6]
      - expect: {Maya.score: 120, Theo.score: 15, Zoë.score: 90, winners: [Maya]}
  case-9:
    players: [Maya, Theo]
    given: {Maya.score: 95, Theo.score: 40}
    seed: 1
    steps:
      - refused: stop
      - roll: [1, 1, 2, 6, 2, 1]
      - refused: {keep: [1, 2, 6]}
      - keep: [1, 2]
      - stop
      - expect: {Maya.score: 105, Theo.score: 40, winners: [Maya]}
  case-10:
    players: [Maya, Theo, Zoë]
    given: {Maya.score: 90, Theo.score: 90, Zoë.score: 0}
    seed: 1
    steps:
      - refused: stop
      - roll: [2, 3, 2, 5, 5, 5]
      - expect: {player: Maya}
      - roll: [2, 5, 1, 6, 6, 5]
      - refused: {keep: [1, 2, 5]}
      - keep: [1, 2]
      - roll: [2, 1, 2, 3]
      - keep: [3]
      - stop
      - expect: {Maya.score: 105, Theo.score: 90, Zoë.score: 0, winners: [Maya]}
  case-11:
    players: [Maya, Theo]
    given: {Maya.score: 0, Theo.score: 95}
    seed: 1
    steps:
      - refused: stop
      - roll: [1, 2, 3, 5, 6, 5]
      - refused: {keep: [1, 2, 3, 5]}
      - keep: [1, 2, 3]
      - roll: [6, 4, 2]
      - refused: {keep: [4, 6]}
      - keep: [4]
      - roll: [5, 6]
      - keep: [5, 6]
      - expect: {Maya.score: 30, Theo.score: 95, player: Theo}
      - refused: stop
      - roll: [4, 6, 6, 3, 1, 2]
      - refused: {keep: [1, 2, 3, 4, 6]}
      - keep: [1, 2, 3, 4]
      - roll: [1, 5]
      - keep: [5]
      - stop
      - expect: {Maya.score: 30, Theo.score: 120, winners: [Theo]}
  case-12:
    players: [Maya, Theo]
    given: {Maya.score: 40, Theo.score: 40}
    seed: 1
    steps:
      - refused: stop
      - roll: [1, 5, 4, 3, 2, 5]
      - keep: [1, 2, 3, 4, 5]
      - stop
      - expect: {Maya.score: 65, Theo.score: 40, player: Theo}
      - refused: stop
      - roll: [3, 4, 3, 6, 1, 2]
      - refused: {keep: [1, 2, 3, 4, 6]}
      - keep: [1, 2, 3, 4]
      - roll: [5, 3]
      - keep: [5]
      - roll: [6]
      - keep: [6]
      - expect: {Maya.score: 65, Theo.score: 70, player: Maya}
      - refused: stop
      - roll: [3, 3, 2, 2, 2, 5]
      - expect: {player: Maya}
      - roll: [6, 5, 4, 3, 5, 2]
      - expect: {Maya.score: 65, Theo.score: 70, player: Theo}
