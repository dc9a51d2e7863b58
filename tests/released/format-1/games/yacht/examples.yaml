examples:
  full-house:
    title: Maya builds a full house
    players: [Maya, Theo]
    given: {Maya.sheet: {Ones: 3, Sixes: 18}}
    steps:
      - roll: [1, 2, 4, 4, 6]
      - keep: [4, 4]
      - roll: [3, 4, 5]
      - keep: [4, 4, 4, 5]
      - roll: 5
      - refused: {keep: [4, 4, 4]}
      - score: Full house
      - expect: {Maya.score: 43, player: Theo}

  change-of-plan:
    title: Theo changes his mind
    players: [Theo, Maya]
    steps:
      - roll: [1, 1, 3, 3, 6]
      - keep: [3, 3]
      - roll: [2, 4, 5]
      - keep: [2, 3, 4, 5]
      - note: One {{ die(3) }} goes back.
      - roll: 6
      - note: A big straight!
      - score: Big straight
        show: false
      - expect: {Theo.score: "{{ straight_points }}"}

  any-subset:
    players: [Maya, Theo]
    steps:
      - roll: [2, 2, 2, 2, 5]
      - legal: {keep: [[], [2], [5], [2, 2], [2, 5], [2, 2, 2], [2, 2, 5], [2, 2, 2, 2], [2, 2, 2, 5]]}

  last-turn:
    title: Theo's last turn
    players: [Maya, Theo]
    given:
      player: Theo
      Maya.sheet:
        {Ones: 3, Twos: 6, Threes: 9, Fours: 8, Fives: 15, Sixes: 18,
         Full house: 22, Four alike: 20, Little straight: 0, Big straight: 30, Choice: 23, Yacht: 0}
      Theo.sheet:
        {Ones: 2, Twos: 4, Threes: 12, Fours: 12, Fives: 10, Sixes: 24,
         Full house: 0, Four alike: 16, Little straight: 30, Big straight: 30, Choice: 21}
    steps:
      - roll: [2, 3, 6, 6, 6]
        show: false
      - keep: [6, 6, 6]
        show: false
      - roll: [1, 6]
        show: false
      - keep: [6, 6, 6, 6]
        show: false
      - roll: 4
        show: false
      - refused: {score: Four alike}
      - score: Yacht
      - expect: {Maya.score: 154, Theo.score: 161, winners: [Theo]}

odds:
  yacht: {chance: most_alike(hand) == 5}
