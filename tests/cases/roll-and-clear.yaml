# True examples from an independent referee, which the bundled game of this name must pass.
examples:
  case-1:
    players: [Maya, Theo]
    given: {round: 4, Maya.grid: [[1, 2, 4], [1, 1, 3], [5, 1, 5]], Maya.score: 12, Theo.grid: [[2, 3, 4], [2, 6, 6]], Theo.score: 0}
    seed: 1
    steps:
      - roll: [1, 6, 3]
      - refused: {place: [1, 2]}
      - place: [2, 1]
      - place: [2, 3]
      - roll: [1]
      - refused: take-back
      - refused: {place: [1, 3]}
      - place: [2, 2]
      - expect: {Maya.score: 12, Maya.grid: [[1, 2, 4], [5, 1, 5]], Maya.placed: [], player: Theo}
      - roll: [2, 3, 3]
      - refused: {place: [2, 3]}
      - place: [1, 1]
      - place: [1, 2]
      - roll: [1]
      - refused: take-back
      - refused: {place: [2, 1]}
      - roll: [2]
      - refused: take-back
      - refused: {place: [2, 3]}
      - refused: roll
      - stop
      - expect: {Theo.score: 0, Theo.grid: [[2, 3, 4], [2, 6, 6]], Theo.placed: [[1, 1], [1, 2]], player: Maya}
      - roll: [1, 6, 4]
      - refused: {place: [2, 1]}
      - place: [1, 1]
      - place: [1, 3]
      - roll: [3]
      - refused: take-back
      - refused: {place: [1, 3]}
      - roll: [4]
      - refused: take-back
      - refused: {place: [1, 3]}
      - refused: roll
      - stop
      - expect: {Maya.score: 12, Maya.grid: [[1, 2, 4], [5, 1, 5]], Maya.placed: [[1, 1], [1, 3]], player: Theo}
      - take-back
      - roll: [3, 2, 3]
      - refused: {place: [1, 3]}
      - place: [1, 2]
      - place: [1, 1]
      - roll: [6]
      - refused: take-back
      - refused: {place: [1, 2]}
      - place: [2, 2]
      - expect: {Theo.score: 0, Theo.grid: [[2, 4], [2, 6]], Theo.placed: [], player: Maya}
      - roll: [2]
      - refused: take-back
      - refused: {place: [2, 3]}
      - place: [1, 2]
      - expect: {Maya.score: 12, Maya.grid: [[5, 1, 5]], Maya.placed: [], player: Theo}
      - roll: [5, 5]
      - refused: {place: [1, 1]}
      - roll: [1, 6]
      - refused: {place: [2, 1]}
      - place: [2, 2]
      - roll: [2]
      - refused: take-back
      - refused: {place: [1, 2]}
      - place: [2, 1]
      - expect: {Theo.score: 0, Theo.grid: [[2, 4]], Theo.placed: [], player: Maya}
  case-2:
    players: [Maya, Theo, Zoë]
    given: {round: 5, Maya.grid: [[4, 1, 5], [2, 5, 1]], Maya.score: 7, Theo.grid: [[4, 1, 1, 6]], Theo.score: 30, Zoë.grid: [[3, 4]], Zoë.score: 7}
    seed: 1
    steps:
      - roll: [3, 2, 1]
      - refused: {place: [1, 3]}
      - place: [2, 1]
      - place: [2, 3]
      - roll: [3]
      - refused: take-back
      - refused: {place: [2, 3]}
      - roll: [3]
      - refused: take-back
      - refused: {place: [1, 2]}
      - refused: roll
      - stop
      - expect: {Maya.score: 7, Maya.grid: [[4, 1, 5], [2, 5, 1]], Maya.placed: [[2, 1], [2, 3]], player: Theo}
      - roll: [3, 1, 1, 3]
      - refused: {place: [1, 1]}
      - place: [1, 2]
      - place: [1, 3]
      - roll: [4, 5]
      - refused: take-back
      - refused: {place: [1, 2]}
      - place: [1, 1]
      - roll: [6]
      - refused: take-back
      - refused: {place: [1, 1]}
      - place: [1, 4]
      - expect: {Maya.score: 25, Theo.score: 30, Zoë.score: 14, winners: [Zoë]}
  case-3:
    players: [Maya, Theo, Zoë]
    given: {round: 1, Maya.grid: [[2, 2, 2, 5], [3, 2, 3, 5]], Maya.score: 30, Theo.grid: [[4, 3], [1, 5], [6, 4]], Theo.score: 7, Zoë.grid: [[2], [2]], Zoë.score: 0}
    seed: 1
    steps:
      - roll: [5, 1, 2, 3]
      - place: [1, 4]
      - stop
      - expect: {Maya.score: 30, Maya.grid: [[2, 2, 2, 5], [3, 2, 3, 5]], Maya.placed: [[1, 4]], player: Theo}
      - roll: [6, 5, 4]
      - refused: {place: [2, 1]}
      - place: [2, 2]
      - place: [3, 2]
      - roll: [6]
      - refused: take-back
      - refused: {place: [3, 2]}
      - roll: [2]
      - refused: take-back
      - refused: {place: [3, 1]}
      - refused: roll
      - stop
      - expect: {Theo.score: 7, Theo.grid: [[4, 3], [1, 5], [6, 4]], Theo.placed: [[2, 2], [3, 2]], player: Zoë}
      - roll: [6, 5]
      - refused: {place: [1, 1]}
      - roll: [6, 4]
      - refused: {place: [1, 1]}
      - stop
      - expect: {Zoë.score: 0, Zoë.grid: [[2], [2]], Zoë.placed: [], player: Maya}
      - roll: [5, 2, 3]
      - refused: take-back
      - refused: {place: [1, 4]}
      - place: [2, 4]
      - expect: {Maya.score: 30, Maya.grid: [[2, 2, 2], [3, 2, 3]], Maya.placed: [], player: Theo}
      - roll: [3]
      - refused: take-back
      - refused: {place: [2, 2]}
      - place: [1, 2]
      - expect: {Theo.score: 7, Theo.grid: [[4], [1], [6]], Theo.placed: [], player: Zoë}
      - roll: [2, 4]
      - place: [1, 1]
      - roll: [2]
      - refused: take-back
      - refused: {place: [1, 1]}
      - place: [2, 1]
      - expect: {Maya.score: 44, Theo.score: 18, Zoë.score: 0, round: 2, player: Maya, Maya.placed: []}
  case-4:
    players: [Maya, Theo, Zoë]
    given: {round: 4, Maya.grid: [[1, 4, 2, 3], [5, 4, 3, 5], [3, 6, 2, 4]], Maya.score: 7, Theo.grid: [[6], [2]], Theo.score: 30, Zoë.grid: [[2, 2, 3], [1, 5, 2], [6, 3, 4]], Zoë.score: 12}
    seed: 1
    steps:
      - roll: [4, 3, 3, 3]
      - refused: {place: [2, 4]}
      - place: [2, 2]
      - place: [3, 1]
      - roll: [3, 3]
      - refused: take-back
      - refused: {place: [1, 1]}
      - roll: [1, 2]
      - refused: take-back
      - refused: {place: [3, 1]}
      - place: [3, 3]
      - refused: roll
      - stop
      - expect: {Maya.score: 7, Maya.grid: [[1, 4, 2, 3], [5, 4, 3, 5], [3, 6, 2, 4]], Maya.placed: [[2, 2], [3, 1], [3, 3]], player: Theo}
      - roll: [2, 2]
      - refused: {place: [1, 1]}
      - place: [2, 1]
      - roll: [3]
      - refused: take-back
      - refused: {place: [2, 1]}
      - roll: [6]
      - refused: take-back
      - refused: {place: [2, 1]}
      - place: [1, 1]
      - expect: {Maya.score: 49, Theo.score: 30, Zoë.score: 40, round: 5, player: Zoë, Zoë.placed: []}
  case-5:
    players: [Maya, Theo]
    given: {round: 5, Maya.grid: [[3, 1, 1]], Maya.score: 30, Theo.grid: [[5], [6], [5]], Theo.score: 7}
    seed: 1
    steps:
      - roll: [3, 1, 5]
      - place: [1, 1]
      - place: [1, 2]
      - roll: [1]
      - refused: take-back
      - refused: {place: [1, 2]}
      - place: [1, 3]
      - expect: {Maya.score: 30, Theo.score: 23, winners: [Theo]}
  case-6:
    players: [Maya, Theo]
    given: {round: 5, Maya.grid: [[5, 5], [5, 5]], Maya.score: 30, Theo.grid: [[2, 6]], Theo.score: 7}
    seed: 1
    steps:
      - roll: [2, 6]
      - refused: {place: [2, 2]}
      - roll: [5, 5]
      - place: [2, 1]
      - place: [2, 2]
      - expect: {Maya.score: 30, Maya.grid: [[5, 5]], Maya.placed: [], player: Theo}
      - roll: [1, 1]
      - refused: {place: [1, 2]}
      - roll: [2, 6]
      - place: [1, 1]
      - place: [1, 2]
      - expect: {Maya.score: 40, Theo.score: 7, winners: [Theo]}
  case-7:
    players: [Maya, Theo, Zoë]
    given: {round: 5, Maya.grid: [[4, 5, 5], [4, 2, 5]], Maya.score: 12, Theo.grid: [[6, 6, 6]], Theo.score: 30, Zoë.grid: [[1, 1], [4, 6]], Zoë.score: 12}
    seed: 1
    steps:
      - roll: [5, 2, 4]
      - place: [1, 2]
      - place: [2, 2]
      - expect: {Maya.score: 12, Maya.grid: [[4, 5], [4, 5]], Maya.placed: [], player: Theo}
      - roll: [6, 6, 6]
      - place: [1, 1]
      - place: [1, 2]
      - roll: [2]
      - refused: take-back
      - refused: {place: [1, 3]}
      - roll: [3]
      - refused: take-back
      - refused: {place: [1, 3]}
      - refused: roll
      - stop
      - expect: {Theo.score: 30, Theo.grid: [[6, 6, 6]], Theo.placed: [[1, 1], [1, 2]], player: Zoë}
      - roll: [6, 1]
      - refused: {place: [2, 1]}
      - place: [2, 2]
      - roll: [4]
      - refused: take-back
      - refused: {place: [1, 1]}
      - roll: [1]
      - refused: take-back
      - refused: {place: [2, 1]}
      - refused: roll
      - stop
      - expect: {Zoë.score: 12, Zoë.grid: [[1, 1], [4, 6]], Zoë.placed: [[2, 2]], player: Maya}
      - roll: [4, 5]
      - place: [2, 1]
      - place: [2, 2]
      - expect: {Maya.score: 12, Maya.grid: [[4, 5]], Maya.placed: [], player: Theo}
      - take-back
      - roll: [6, 4, 6]
      - place: [1, 1]
      - place: [1, 2]
      - roll: [6]
      - refused: take-back
      - refused: {place: [1, 1]}
      - place: [1, 3]
      - expect: {Maya.score: 21, Theo.score: 30, Zoë.score: 24, winners: [Maya]}
  case-8:
    players: [Maya, Theo]
    given: {round: 1, Maya.grid: [[3], [5], [6]], Maya.score: 30, Theo.grid: [[5, 1, 2], [4, 6, 4], [3, 4, 4]], Theo.score: 12}
    seed: 1
    steps:
      - roll: [5, 5, 5]
      - refused: {place: [1, 1]}
      - place: [2, 1]
      - roll: [5, 6]
      - refused: take-back
      - refused: {place: [2, 1]}
      - place: [3, 1]
      - roll: [4]
      - refused: take-back
      - refused: {place: [2, 1]}
      - refused: roll
      - stop
      - expect: {Maya.score: 30, Maya.grid: [[3], [5], [6]], Maya.placed: [[2, 1], [3, 1]], player: Theo}
      - roll: [2, 6, 2]
      - refused: {place: [3, 1]}
      - place: [1, 3]
      - stop
      - expect: {Theo.score: 12, Theo.grid: [[5, 1, 2], [4, 6, 4], [3, 4, 4]], Theo.placed: [[1, 3]], player: Maya}
      - take-back
      - roll: [3, 5, 4]
      - refused: {place: [3, 1]}
      - place: [1, 1]
      - place: [2, 1]
      - roll: [4]
      - refused: take-back
      - refused: {place: [2, 1]}
      - roll: [2]
      - refused: take-back
      - refused: {place: [2, 1]}
      - refused: roll
      - stop
      - expect: {Maya.score: 30, Maya.grid: [[3], [5], [6]], Maya.placed: [[1, 1], [2, 1]], player: Theo}
      - roll: [5, 4]
      - refused: take-back
      - refused: {place: [1, 3]}
      - place: [2, 3]
      - roll: [4]
      - refused: take-back
      - refused: {place: [2, 3]}
      - place: [3, 3]
      - expect: {Theo.score: 12, Theo.grid: [[5, 1], [4, 6], [3, 4]], Theo.placed: [], player: Maya}
      - roll: [1]
      - refused: take-back
      - refused: {place: [2, 1]}
      - roll: [6]
      - refused: take-back
      - refused: {place: [1, 1]}
      - place: [3, 1]
      - expect: {Maya.score: 30, Theo.score: 35, round: 2, player: Theo, Theo.placed: []}
  case-9:
    players: [Maya, Theo, Zoë]
    given: {round: 1, Maya.grid: [[5, 3, 2, 1], [3, 3, 6, 6]], Maya.score: 0, Theo.grid: [[1, 5, 4, 6], [5, 5, 3, 2]], Theo.score: 7, Zoë.grid: [[2, 1, 5, 2], [6, 3, 5, 6]], Zoë.score: 0}
    seed: 1
    steps:
      - roll: [3, 3, 1, 3]
      - refused: {place: [1, 1]}
      - place: [1, 2]
      - place: [2, 2]
      - expect: {Maya.score: 0, Maya.grid: [[5, 2, 1], [3, 6, 6]], Maya.placed: [], player: Theo}
      - roll: [6, 2, 6, 2]
      - refused: {place: [1, 1]}
      - place: [1, 4]
      - place: [2, 4]
      - expect: {Theo.score: 7, Theo.grid: [[1, 5, 4], [5, 5, 3]], Theo.placed: [], player: Zoë}
      - roll: [3, 3, 3, 1]
      - refused: {place: [1, 1]}
      - place: [1, 2]
      - place: [2, 2]
      - expect: {Zoë.score: 0, Zoë.grid: [[2, 5, 2], [6, 5, 6]], Zoë.placed: [], player: Maya}
  case-10:
    players: [Maya, Theo]
    given: {round: 4, Maya.grid: [[5, 2, 4], [2, 3, 4]], Maya.score: 7, Theo.grid: [[3], [1], [6]], Theo.score: 0}
    seed: 1
    steps:
      - roll: [2, 2, 3]
      - refused: {place: [1, 1]}
      - place: [1, 2]
      - place: [2, 2]
      - expect: {Maya.score: 7, Maya.grid: [[5, 4], [2, 4]], Maya.placed: [], player: Theo}
      - roll: [3, 1, 5]
      - refused: {place: [3, 1]}
      - place: [1, 1]
      - place: [2, 1]
      - roll: [6]
      - refused: take-back
      - refused: {place: [1, 1]}
      - place: [3, 1]
      - expect: {Maya.score: 22, Theo.score: 0, round: 5, player: Maya, Maya.placed: []}
  case-11:
    players: [Maya, Theo]
    given: {round: 4, Maya.grid: [[4, 4, 2]], Maya.score: 12, Theo.grid: [[3, 3, 1, 4]], Theo.score: 7}
    seed: 1
    steps:
      - roll: [3, 6, 4]
      - refused: {place: [1, 3]}
      - place: [1, 1]
      - roll: [4, 5]
      - refused: take-back
      - refused: {place: [1, 3]}
      - roll: [4, 5]
      - refused: take-back
      - refused: {place: [1, 1]}
      - place: [1, 2]
      - refused: roll
      - stop
      - expect: {Maya.score: 12, Maya.grid: [[4, 4, 2]], Maya.placed: [[1, 1], [1, 2]], player: Theo}
      - roll: [6, 3, 6, 4]
      - refused: {place: [1, 3]}
      - place: [1, 1]
      - place: [1, 4]
      - roll: [4, 2]
      - refused: take-back
      - refused: {place: [1, 3]}
      - stop
      - expect: {Theo.score: 7, Theo.grid: [[3, 3, 1, 4]], Theo.placed: [[1, 1], [1, 4]], player: Maya}
      - take-back
      - roll: [4, 6, 6]
      - refused: {place: [1, 3]}
      - place: [1, 1]
      - roll: [2, 2]
      - refused: take-back
      - refused: {place: [1, 2]}
      - place: [1, 3]
      - roll: [6]
      - refused: take-back
      - refused: {place: [1, 1]}
      - refused: roll
      - stop
      - expect: {Maya.score: 12, Maya.grid: [[4, 4, 2]], Maya.placed: [[1, 1], [1, 3]], player: Theo}
      - roll: [1, 1]
      - refused: take-back
      - refused: {place: [1, 1]}
      - place: [1, 3]
      - roll: [2]
      - refused: take-back
      - refused: {place: [1, 3]}
      - roll: [3]
      - refused: take-back
      - refused: {place: [1, 1]}
      - place: [1, 2]
      - expect: {Maya.score: 22, Theo.score: 7, round: 5, player: Maya, Maya.placed: []}
  case-12:
    players: [Maya, Theo, Zoë]
    given: {round: 5, Maya.grid: [[5], [2], [5]], Maya.score: 30, Theo.grid: [[5, 6], [4, 6]], Theo.score: 0, Zoë.grid: [[6, 1, 6, 6], [3, 6, 6, 3]], Zoë.score: 7}
    seed: 1
    steps:
      - roll: [4, 2, 1]
      - refused: {place: [3, 1]}
      - place: [2, 1]
      - roll: [4, 4]
      - refused: take-back
      - refused: {place: [3, 1]}
      - roll: [2, 5]
      - refused: take-back
      - refused: {place: [2, 1]}
      - place: [1, 1]
      - refused: roll
      - stop
      - expect: {Maya.score: 30, Maya.grid: [[5], [2], [5]], Maya.placed: [[1, 1], [2, 1]], player: Theo}
      - roll: [6, 5]
      - refused: {place: [2, 1]}
      - place: [2, 2]
      - roll: [4]
      - refused: take-back
      - refused: {place: [2, 2]}
      - place: [2, 1]
      - expect: {Theo.score: 0, Theo.grid: [[5, 6]], Theo.placed: [], player: Zoë}
