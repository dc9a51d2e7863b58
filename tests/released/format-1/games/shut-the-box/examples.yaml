examples:
  opening:
    title: Maya's first two rolls
    players: [Maya, Theo]
    steps:
      - roll: [3, 5]
      - legal: {shut: [[8], [1, 7], [2, 6], [3, 5], [1, 2, 5], [1, 3, 4]]}
      - shut: [8]
      - roll: [4, 6]
      - shut: [1, 9]
      - expect: {down: [1, 8, 9]}

  choices:
    title: every way to shut a five
    players: [Maya, Theo]
    steps:
      - roll: [1, 4]
        show: false
      - legal: {shut: [[5], [1, 4], [2, 3]]}
      - show: {highlight: "[5]", caption: "The {{ card(5) }} by itself…"}
      - show: {highlight: "[1, 4]", caption: "…or {{ cards([1, 4]) }}, as on the dice…"}
      - show: {highlight: "[2, 3]", caption: "…or {{ cards([2, 3]) }}. Only the total matters."}
      - refused: {shut: [1, 3]}

  stuck:
    title: Theo gets stuck, and still wins
    players: [Maya, Theo]
    given: {player: Theo, Maya.score: 14, down: "{{ without(numbers(1, tiles), [2, 4, 5, 9]) }}"}
    steps:
      - roll: [4, 5]
      - legal: {shut: [[9], [4, 5]]}
      - shut: [9]
      - roll: [2, 6]
      - expect: {Theo.score: 11, winners: [Theo]}

  passing:
    players: [Maya, Theo]
    given: {down: "{{ without(numbers(1, tiles), [3, 5, 8]) }}"}
    steps:
      - legal: [roll]
      - refused: roll-one
      - roll: [1, 3]
        show: false
      - expect: {Maya.score: 16, player: Theo, down: []}

  shutting:
    title: Zoë shuts the box
    players: [Zoë, Maya]
    given: {down: "{{ without(numbers(1, tiles), [1, 2, 4]) }}"}
    steps:
      - legal: [roll, roll-one]
      - roll-one: 4
      - shut: [4]
      - roll-one: 3
      - shut: [1, 2]
      - expect: {winners: [Zoë]}

odds:
  shutting: {play: high-first, chance: not standing}
  usual-score: {play: high-first, mean: score}
