# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that the game ends when `score` is exactly 10,000.
  audit-game-over-exactly:
    show: false
    when: target >= 10000
    players: [Maya, Theo]
    at: decide
    given:
      Maya.score: 8250
      Theo.score: "{{ target }}"
      pot: 150
    steps:
      - bank
      - legal: []
      - expect: {winners: [Theo], Maya.score: 8400, player: Theo}

  # Shows that this builds on what `kept` was, and does not replace it.
  audit-keep:
    show: false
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
    players: [Maya, Theo]
    steps:
      - roll: [4, 4, 4, 4, 4, 5]
      - keep: [4, 4, 4, 4, 4]
      - expect: {pot: 1600, rolled: [5], kept: [4, 4, 4, 4, 4]}

  # Shows that this is `straight`, and not `straight + 1`.
  audit-pattern:
    show: false
    players: [Maya, Theo]
    given:
      player: Theo
    steps:
      - roll: [1, 2, 3, 4, 5, 6]
      - keep: [1, 2, 3, 4, 5, 6]
      - expect: {pot: "{{ straight }}", rolled: []}

  # Shows that this is `[1, 2, 4, 8]`, and not `[1, 2, 4, 9]`.
  audit-alike-2:
    show: false
    players: [Maya, Theo]
    steps:
      - roll: [1, 1, 1, 1, 1, 1]
      - keep: [1, 1, 1, 1, 1, 1]
      - expect: {pot: 8000, rolled: []}
