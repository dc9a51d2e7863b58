examples:
  banking:
    title: Maya holds in time
    players: [Maya, Theo]
    situation: It is the first turn of the game, so Maya’s score is {{ score }}.
    steps:
      - roll: 4
      - roll: 6
      - roll: 2
      - roll: 5
      - roll: 4
      - hold
      - note: Her next turn will start with an empty pot.
      - expect: {Maya.score: 21, player: Theo, pot: 0}

  greedy:
    title: Theo is too greedy
    players: [Theo, Maya]
    given: {Theo.score: 40, pot: 12}
    situation: Theo has a score of {{ score }}. So far this turn, he has {{ pot }} in his pot.
    steps:
      - roll: 5
      - roll: 6
      - note: It would pay to hold now.
      - roll: 1
      - expect: {Theo.score: 40, last_turn.pot: 0, player: Maya}

  finish:
    title: Zoë wins the game
    players: [Zoë, Maya]
    given: {Zoë.score: "{{ max(target - 7, 0) }}"}
    situation: Zoë starts her turn with a score of {{ score }}, so she needs {{ target - score }} more.
    steps:
      - refused: hold
        show: false
      - roll: 3
      - roll: 5
      - note: She needs no more.
      - expect: {winners: []}
      - hold
      - expect: {winners: [Zoë]}

  # The pictures beside the rules and in the quick reference: one roll, and the two ways that its turn can end
  first-roll:
    steps:
      - {roll: 6, show: false}
      - show: {shows: [die]}
  glance-pot:
    steps:
      - roll: 6
  glance-bust:
    steps:
      - {roll: 6, show: false}
      - roll: 1
  glance-hold:
    steps:
      - {roll: 6, show: false}
      - hold

odds:
  usual-turn: {players: [Maya, Theo], play: hold-at-20, mean: Maya.score}
  one-more-roll:
    for: {stake: "[5, 10, 15, 20, 25, 30]"}
    given: {pot: "{{ stake }}"}
    first: roll
    mean: pot
    until: face and pot != stake
