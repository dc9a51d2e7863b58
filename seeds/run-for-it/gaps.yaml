# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that the rule `try-again` does not apply when `not straight` is all that fails.
  audit-try-again:
    show: false
    when: dice == 6
    players: [Maya, Theo]
    steps:
      - roll: [1, 2, 3, 5, 5, 6]
      - keep: [1, 2]
      - roll: [4, 6, 6, 6]
      - expect: {player: Theo, rolled: []}

  # Shows that the rule `try-again` does not apply when `1 not in rolled` is all that fails.
  audit-try-again-2:
    show: false
    when: dice == 6
    players: [Maya, Theo]
    steps:
      - roll: [1, 1, 1, 1, 2, 3]
      - refused: roll

  # Shows that the rule `try-again` applies when `most_alike(rolled)` is more than 3.
  audit-try-again-over:
    show: false
    when: dice == 6 and alike <= 5
    players: [Maya, Theo]
    steps:
      - roll: [4, 6, 6, 6, 6, 6]
      - expect: {player: Maya, rolled: [4, 6, 6, 6, 6, 6]}

  # Shows that exactly 100 wins.
  audit-win-exactly:
    show: false
    when: dice == 6 and target >= 50
    players: [Maya, Theo]
    given:
      Maya.score: "{{ target - 6 * points_per_die }}"
    steps:
      - roll: [1, 2, 3, 4, 5, 6]
      - keep: [1, 2, 3, 4, 5, 6]
      - legal: []
      - expect: {winners: [Maya], Maya.score: "{{ target }}", rolled: []}

  # Shows what happens when `count(rolled, face) == most_alike(rolled)` does not hold.
  audit-largest-set:
    show: false
    when: dice == 6 and alike <= 3
    players: [Maya, Theo]
    steps:
      - roll: [2, 4, 5, 6, 6, 6]
      - expect: {largest_set: [6, 6, 6], rolled: [2, 4, 5, 6, 6, 6]}
