# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that the rule `try-again` does not apply when `not straight` is all that fails.
  audit-try-again:
    show: false
    players: [Maya, Theo]
    steps:
      - roll: [1, 2, 3, 4, 5, 6]
      - keep: [1, 2]
      - roll: [3, 3, 3, 3]
      - refused: roll

  # Shows that the rule `try-again` applies when `most_alike(rolled)` is more than 3.
  audit-try-again-over:
    show: false
    players: [Maya, Theo]
    steps:
      - roll: [4, 6, 6, 6, 6, 6]
      - expect: {player: Maya, rolled: [4, 6, 6, 6, 6, 6]}

  # Shows that the rule `try-again` does not apply when `1 not in rolled` is all that fails.
  audit-try-again-2:
    show: false
    players: [Maya, Theo]
    steps:
      - roll: [1, 2, 3, 4, 4, 4]
      - refused: roll

  # Shows that exactly 100 wins.
  audit-win-exactly:
    show: false
    players: [Maya, Theo]
    given:
      Maya.score: "{{ target - 3 * points_per_die }}"
    steps:
      - roll: [1, 1, 2, 3, 3, 4]
      - keep: [1, 2, 3]
      - stop
      - legal: []
      - expect: {winners: [Maya], Maya.score: "{{ target }}"}

  # Shows what happens when `count(rolled, face) == most_alike(rolled)` does not hold.
  audit-largest-set:
    show: false
    players: [Maya, Theo]
    steps:
      - roll: [2, 4, 5, 6, 6, 6]
      - expect: {largest_set: [6, 6, 6], rolled: [2, 4, 5, 6, 6, 6]}
