examples:
  banking:
    title: Maya banks her pot
    players: [Maya, Theo]
    steps:
      - roll: 4
      - roll: 6
      - hold
      - expect: {Maya.score: 10, player: Theo}

  greedy:
    title: Theo is too greedy
    players: [Theo, Maya]
    given: {Theo.score: 23, pot: 12}
    steps:
      - roll: 5
      - roll: 6
      - roll: 1
      - expect: {Theo.score: 23, last_turn.pot: 0, player: Maya}

  finish:
    title: Zoë gets home
    players: [Zoë, Maya]
    given: {Zoë.score: "{{ max(target - 7, 0) }}"}
    steps:
      - refused: hold
        show: false
      - roll: 3
      - roll: 5
      - expect: {winners: []}
      - hold
      - expect: {winners: [Zoë]}

odds:
  usual-turn: {players: [Maya, Theo], play: hold-at-20, mean: Maya.score}
  one-more-roll:
    for: {stake: "[5, 10, 15, 20, 25, 30]"}
    given: {pot: "{{ stake }}"}
    first: roll
    mean: pot
    until: face and pot != stake
