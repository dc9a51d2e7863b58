examples:
  good-turn:
    title: Maya gets on the board
    players: [Maya, Theo]
    steps:
      - roll: [1, 2, 3, 4, 4, 6]
      - legal: {keep: [[1]]}
      - keep: [1]
      - roll: [2, 4, 4, 4, 5]
      - legal: {keep: [[5], [4, 4, 4], [4, 4, 4, 5]]}
      - keep: [4, 4, 4, 5]
      - bank
      - expect: {Maya.score: 550, player: Theo}

  idle-dice:
    players: [Theo, Maya]
    steps:
      - roll: [1, 3, 3, 4, 5, 6]
        show: false
      - refused: {keep: [1, 3, 3]}
      - keep: [1, 5]
        show: false
      - refused: bank

  farkled:
    title: Theo pushes his luck
    players: [Theo, Maya]
    given: {Theo.score: 1200}
    steps:
      - roll: [1, 2, 3, 6, 6, 6]
      - keep: [1, 6, 6, 6]
      - roll: [3, 6]
      - note: That {{ die(6) }} cannot join the earlier set.
      - expect: {Theo.score: 1200, last_turn.pot: 0, player: Maya}

  hot:
    title: Zoë has hot dice
    players: [Zoë, Maya]
    steps:
      - roll: [2, 2, 3, 3, 6, 6]
      - keep: [2, 2, 3, 3, 6, 6]
      - roll: [2, 3, 3, 3, 3, 4]
      - keep: [3, 3, 3, 3]
      - expect: {pot: 2100, free: 2}

  last-lap:
    title: Theo steals the win
    players: [Maya, Theo]
    given: {Maya.score: "{{ target - 400 }}", Theo.score: "{{ target - 1200 }}"}
    steps:
      - roll: [2, 3, 5, 5, 5, 6]
      - keep: [5, 5, 5]
      - bank
      - roll: [1, 2, 3, 4, 5, 6]
      - keep: [1, 2, 3, 4, 5, 6]
      - bank
      - expect: {winners: [Theo]}

odds:
  farkle:
    for: {thrown: "numbers(1, dice)"}
    at: decide
    given: {kept: "{{ [1] * (dice - thrown) }}"}
    first: roll
    chance: not worth(rolled)
    until: rolled
