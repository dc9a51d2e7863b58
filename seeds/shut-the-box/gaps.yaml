# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that `roll-one` is allowed when `max(standing)` is exactly 6.
  audit-one-die-exactly:
    show: false
    when: tiles == 9 and highest_face >= 6
    players: [Maya]
    given:
      down: [1, 5, 7, 8, 9]
    steps:
      - roll-one: [3]
      - expect: {rolled: [3]}

  # Shows that `roll-one` is refused when `max(standing)` is 7.
  audit-one-die-just-over:
    show: false
    when: tiles >= 9 and highest_face <= 6
    players: [Maya]
    given:
      down: [2, 6, 8, 9]
    steps:
      - refused: roll-one

  # Shows that the game is over after the rule `shut-the-box`.
  audit-shut-the-box:
    show: false
    when: tiles == 9
    players: [Maya]
    at: rolled
    given:
      down: [1, 2, 3, 4, 6, 8, 9]
      rolled: [6, 6]
    steps:
      - shut: [5, 7]
      - legal: []
      - expect: {winners: [Maya], down: [1, 2, 3, 4, 5, 6, 7, 8, 9]}

  # Shows what `rolled = []` does.
  audit-roll-again:
    show: false
    when: 7 <= tiles <= 11
    players: [Maya]
    steps:
      - roll: [2, 5]
      - shut: [7]
      - expect: {rolled: [], down: [7]}

  # Shows that a win can be shared.
  audit-win:
    show: false
    when: tiles == 9
    players: [Maya, Theo]
    given:
      Maya.score: 8
      player: Theo
      down: [1, 2, 3, 4, 5, 6, 7, 9]
    steps:
      - roll: [1, 5]
      - expect: {winners: [Maya, Theo], rolled: [1, 5]}
