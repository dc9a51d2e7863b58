examples:
  good-turn:
    title: Maya gets on the board
    situation: She has no score yet, so she needs {{ opening }} this turn before she can bank.
    players: [Maya, Theo]
    steps:
      - roll: [1, 2, 3, 4, 4, 6]
      - legal: {keep: [[1]]}
      - keep: [1]
      - roll: [2, 4, 4, 4, 5]
      - legal: {keep: [[5], [4, 4, 4], [4, 4, 4, 5]]}
      - keep: [4, 4, 4, 5]
      - bank
      - note: Her last die is not worth the risk.
      - expect: {Maya.score: 550, player: Theo}

  one-roll:
    title: One roll, three choices
    situation: Lena may take any of the points in this roll. The fewer dice she sets aside, the more she can roll again.
    players: [Lena, Maya]
    steps:
      - {roll: [1, 2, 3, 4, 4, 4], show: false}
      - legal: {keep: [[1], [4, 4, 4], [1, 4, 4, 4]]}
      - show: {shows: [roll], highlight: "[1]", caption: "The {{ die(1) }} scores **{{ worth([1]) }}**, and leaves five dice."}
      - show: {shows: [roll], highlight: "[4, 4, 4]", caption: "The set scores **{{ worth([4, 4, 4]) }}**, and leaves three dice."}
      - show:
          shows: [roll]
          highlight: "[1, 4, 4, 4]"
          caption: Both score {{ worth([1]) }} + {{ worth([4, 4, 4]) }} = **{{ worth([1, 4, 4, 4]) }}**, and leave two dice.

  idle-dice:
    title: Too soon
    situation: Omar rolled {{ dice([1, 3, 3, 4, 5, 6]) }}, and has set aside the 1 and the 5.
    players: [Omar, Maya]
    steps:
      - {roll: [1, 3, 3, 4, 5, 6], show: false}
      - {refused: {keep: [1, 3, 3]}, show: false}
      - {keep: [1, 5], show: false}
      - refused: bank

  farkled:
    title: Theo pushes his luck
    situation: He has a score of {{ thousands(score) }}, so he is on the board and may bank any amount.
    meant: true
    players: [Theo, Maya]
    given: {Theo.score: 1200}
    steps:
      - roll: [1, 2, 3, 6, 6, 6]
      - keep: [1, 6, 6, 6]
      - note: It would pay to bank, but he gambles.
      - roll: [3, 6]
      - note: A new {{ die(6) }} cannot join his earlier set.
      - expect: {Theo.score: 1200, last_turn.pot: 0, player: Maya}

  hot:
    title: Zoë has hot dice
    situation: Her first roll of the turn is three different pairs.
    players: [Zoë, Maya]
    steps:
      - roll: [2, 2, 3, 3, 6, 6]
      - keep: [2, 2, 3, 3, 6, 6]
      - note: The risk is small, so she rolls.
      - roll: [2, 3, 3, 3, 3, 4]
      - keep: [3, 3, 3, 3]
      - note: Now it would pay to bank.
      - expect: {pot: 2100, free: 2}

  last-lap:
    title: Theo steals the win
    situation: Late in the game, Maya has {{ thousands(Maya.score) }} and Theo has {{ thousands(Theo.score) }}. It is Maya's turn.
    players: [Maya, Theo]
    given: {Maya.score: "{{ target - 400 }}", Theo.score: "{{ target - 1200 }}"}
    steps:
      - roll: [2, 3, 5, 5, 5, 6]
      - keep: [5, 5, 5]
      - bank
      - roll: [1, 1, 1, 1, 3, 4]
      - keep: [1, 1, 1, 1]
      - bank
      - expect: {winners: [Theo]}

  # The positions in the pictures beside the rules
  glance-total:
    steps:
      - {roll: [2, 3, 5, 6, 6, 6], show: false}
      - {keep: [5, 6, 6, 6], show: false}
      - show: {shows: [pot]}
  glance-bank:
    steps:
      - {roll: [2, 3, 5, 6, 6, 6], show: false}
      - {keep: [5, 6, 6, 6], show: false}
      - bank
  glance-farkle:
    given: {kept: [5, 6, 6, 6], rolled: [3, 4]}
    steps:
      - expect: {worth(rolled): 0}
      - show: {shows: [roll]}

odds:
  farkle:
    for: {thrown: "numbers(1, dice)"}
    at: decide
    given: {kept: "{{ [1] * (dice - thrown) }}"}
    first: roll
    chance: not worth(rolled)
    until: rolled
