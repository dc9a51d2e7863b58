examples:
  opening:
    title: Maya takes her turn
    situation: She goes first, with every tile standing.
    players: [Maya, Theo]
    steps:
      - roll: [3, 5]
      - legal: {shut: [[8], [1, 7], [2, 6], [3, 5], [1, 2, 5], [1, 3, 4]]}
      - shut: [8]
      - note: Other tiles would do, but it pays to be rid of high ones.
      - roll: [4, 6]
      - shut: [1, 9]
      - expect: {down: [1, 8, 9]}
      - roll: [5, 6]
      - shut: [4, 7]
      - roll: [2, 2]
      - expect: {Maya.score: "{{ sum(numbers(1, tiles)) - 29 }}", player: Theo}

  choices:
    title: Lena has a choice
    situation: She rolls {{ die(2) }} and {{ die(2) }}. The tiles need not match the dice, so there are {{ words(len(ways(4))) }} ways to make 4.
    players: [Lena, Theo]
    steps:
      - {roll: [2, 2], show: false}
      - legal: {shut: [[4], [1, 3]]}
      - show: {shows: [box], highlight: "[1, 3]", caption: She may shut the 1 and the 3.}
      - show: {shows: [box], highlight: "[4]", caption: "She may shut the 4, which saves her low tiles."}

  wrong-total:
    title: The total must be exact
    situation: Kenji has rolled a total of 5.
    players: [Kenji, Maya]
    steps:
      - {roll: [1, 4], show: false}
      - refused: {shut: [1, 3]}

  stuck:
    title: Theo gets stuck, and still wins
    situation: Maya scored {{ Maya.score }}. Theo plays last, and has {{ words(len(standing)) }} tiles left.
    players: [Maya, Theo]
    given: {player: Theo, Maya.score: "{{ sum(numbers(1, tiles)) - 29 }}", down: "{{ without(numbers(1, tiles), [2, 4, 5, 9]) }}"}
    steps:
      - roll: [4, 5]
      - legal: {shut: [[9], [4, 5]]}
      - shut: [9]
      - note: That keeps his low tiles for later.
      - roll: [2, 6]
      - expect: {Theo.score: 11, winners: [Theo]}

  passing:
    title: No single die yet
    situation: Omar has three tiles left.
    players: [Omar, Theo]
    given: {down: "{{ without(numbers(1, tiles), [3, 5, 8]) }}", rolled: [3]}
    steps:
      - legal: [roll]
      - {refused: roll-one, show: false}
      - show:
          wrong: true
          title: Not allowed
          shows: [box, roll]
          highlight: '{"roll": rolled}'
          caption: Omar cannot roll just one die, because the 8 is still standing. He must roll both.
      - roll: [1, 3]
        show: false
      - expect: {Omar.score: 16, player: Theo, down: []}

  shutting:
    title: Zoë shuts the box
    situation: Only the {{ listed(standing) }} are standing.
    players: [Zoë, Omar]
    given: {down: "{{ without(numbers(1, tiles), [1, 2, 3, 7]) }}"}
    steps:
      - roll: [3, 4]
      - shut: [7]
      - note: Now she may roll one die or both.
      - legal: [roll, roll-one]
      - roll-one: 6
      - shut: [1, 2, 3]
      - expect: {winners: [Zoë]}

  # The positions in the pictures beside the rules
  glance-low:
    given: {down: "{{ numbers(4, tiles) }}"}
    steps:
      - roll-one: 4

odds:
  shutting: {play: high-first, chance: not standing}
  usual-score: {play: high-first, mean: score}
