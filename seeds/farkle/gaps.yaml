# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that the game ends when `score` is exactly 10,000.
  audit-game-over-exactly:
    show: false
    when: dice == 6
    players: [Maya, Theo, Zoë]
    given:
      Zoë.score: "{{ target }}"
      player: Theo
    steps:
      - roll: [2, 2, 2, 5, 6, 6]
      - keep: [2, 2, 2, 5]
      - roll: [2, 4]
      - legal: []
      - expect: {winners: [Zoë], player: Zoë, rolled: []}

  # Shows that a win can be shared.
  audit-game-over:
    show: false
    when: dice == 6
    players: [Maya, Theo, Zoë]
    given:
      Zoë.score: "{{ target - 100 }}"
      Maya.score: "{{ target + 200 }}"
      player: Zoë
    steps:
      - roll: [1, 2, 3, 3, 3, 3]
      - keep: [3, 3, 3]
      - bank
      - expect: {winners: [Maya, Zoë], Zoë.score: "{{ target + 200 }}"}

  # Shows that this builds on what `kept` was, and does not replace it.
  audit-keep:
    show: false
    when: dice == 6
    players: [Maya, Theo]
    steps:
      - roll: [1, 2, 3, 4, 4, 6]
      - keep: [1]
      - roll: [2, 4, 4, 4, 5]
      - keep: [4, 4, 4, 5]
      - expect: {kept: [1, 4, 4, 4, 5], rolled: [2]}

  # Shows that `bank` is allowed when `pot` is exactly 500.
  audit-bank-exactly:
    show: false
    players: [Maya, Theo]
    at: decide
    given:
      pot: "{{ opening }}"
    steps:
      - bank
      - expect: {Maya.score: "{{ opening }}", player: Theo, pot: 0}

  # Shows that this is `[1, 2, 4, 8]`, and not `[1, 2, 5, 8]`.
  audit-alike:
    show: false
    when: dice == 6
    players: [Maya, Theo]
    steps:
      - roll: [2, 2, 2, 2, 2, 5]
      - keep: [2, 2, 2, 2, 2]
      - expect: {pot: 800, rolled: [5], kept: [2, 2, 2, 2, 2]}

  # Shows that this is `[1, 2, 4, 8]`, and not `[1, 2, 4, 9]`.
  audit-alike-2:
    show: false
    when: dice == 6
    players: [Maya, Theo]
    steps:
      - roll: [5, 5, 5, 5, 5, 5]
      - keep: [5, 5, 5, 5, 5, 5]
      - expect: {pot: 4000, rolled: []}

  # Shows that this is `straight`, and not `straight + 1`.
  audit-pattern:
    show: false
    when: dice == 6
    players: [Maya, Theo]
    given:
      player: Theo
    steps:
      - roll: [1, 2, 3, 4, 5, 6]
      - keep: [1, 2, 3, 4, 5, 6]
      - expect: {pot: "{{ straight }}", rolled: []}
