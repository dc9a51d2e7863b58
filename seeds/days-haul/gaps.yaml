# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that `sell` is refused when `short(row, sum(hand))` is one more than `spare`.
  audit-sell-just-over:
    show: false
    players: [Maya]
    at: selling
    given:
      Maya.crossed: {"fish": 1, "timber": 1, "salt": 4}
      Maya.used: "{{ ropes - 5 }}"
      hand: [1, 2]
    steps:
      - refused: {sell: "fish"}

  # Shows that one is enough here, and not all are needed.
  audit-win-any:
    show: false
    players: [Maya, Theo]
    given:
      Maya.crossed: {"fish": 3, "timber": 0, "salt": 3}
      Maya.hold: |
        6 6 4 6
        3 1 5 2
        0 3 2 1
      Theo.crossed: {"fish": 2, "timber": 2, "salt": 1}
      Theo.hold: |
        0 4 5 3
        4 3 2 6
        4 2 6 2
    steps:
      - roll: [3, 3, 3]
      - stow: {die: 3, space: a3}
      - pass
      - legal: [roll]
      - expect: {player: Theo, hand: []}

  # Shows that a win can be shared.
  audit-win:
    show: false
    when: ropes == 6 and pair_points == 1 and cross_points == 3
    players: [Maya, Theo]
    given:
      Theo.crossed: {"fish": 1, "timber": 0, "salt": 3}
      Theo.used: 4
      Theo.hold: |
        5 1 4 4
        4 3 5 2
        0 2 1 5
      Maya.crossed: {"fish": 1, "timber": 3, "salt": 1}
      Maya.used: "{{ ropes }}"
      Maya.hold: |
        4 1 4 3
        2 2 1 5
        2 5 3 1
      player: Theo
    steps:
      - roll: [1, 2, 6]
      - stow: {die: 1, space: a3}
      - sell: "timber"
      - expect: {winners: [Maya, Theo], Theo.crossed: {"fish": 1, "timber": 1, "salt": 3}}

  # Shows that the game is over after the rule `win`.
  audit-win-2:
    show: false
    players: [Maya]
    given:
      Maya.crossed: {"fish": 3, "timber": 5, "salt": 3}
      Maya.hold: |
        6 6 3 4
        5 0 3 3
        5 2 3 3
    steps:
      - roll: [3, 3, 5]
      - stow: {die: 5, space: b2}
      - pass
      - legal: []
      - expect: {winners: [Maya]}

  # Shows what happens when `row == 'fish'` holds.
  audit-short:
    show: false
    players: [Maya]
    steps:
      - roll: [3, 5, 6]
      - stow: {die: 6, space: c2}
      - sell: "fish"
      - expect: {Maya.used: 0, Maya.crossed: {"fish": 1, "timber": 0, "salt": 0}, hand: []}

  # Shows that this is `max(total - wanted(row), 0)`, and not `max(total - wanted(row), -1)`.
  audit-short-2:
    show: false
    players: [Maya]
    given:
      Maya.crossed: {"fish": 4, "timber": 3, "salt": 1}
      Maya.hold: |
        0 4 6 0
        3 0 6 5
        2 2 0 5
    steps:
      - roll: [1, 3, 3]
      - stow: {die: 3, space: a1}
      - sell: "salt"
      - expect: {Maya.used: 0, Maya.crossed: {"fish": 4, "timber": 3, "salt": 2}, hand: []}
