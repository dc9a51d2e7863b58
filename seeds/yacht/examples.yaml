examples:
  full-house:
    title: Maya builds a full house
    situation: It is her third turn. She has filled Ones and Twos.
    players: [Maya, Theo]
    given: {Maya.sheet: {Ones: 3, Twos: 6}, Theo.sheet: {Threes: 9, Fives: 15}}
    steps:
      - roll: [1, 2, 3, 6, 6]
      - keep: [6, 6]
      - note: A high pair is a good start.
      - roll: [1, 5, 5]
      - keep: [5, 5, 6, 6]
      - note: Now a 5 or a 6 will do.
      - roll: 6
      - note: A full house! Now she fills a box.
      - expect: {rolls_used: 3}
      - score: Full house
      - expect: {Maya.score: 37, player: Theo}

  change-of-plan:
    title: Theo changes his mind
    situation: Both of his straights are still empty.
    players: [Theo, Maya]
    steps:
      - roll: [1, 1, 4, 4, 6]
      - keep: [4, 4]
      - note: He hopes for more 4s.
      - roll: [2, 3, 5]
      - keep: [2, 3, 4, 5]
      - note: He gives up one 4 to try for a straight.
      - roll: 6
      - note: A big straight, for **{{ straight_points }}**!
      - score: Big straight
        show: false
      - expect: {Theo.score: "{{ straight_points }}"}

  filling-a-box:
    title: Maya picks a box
    situation: Her dice fit Sixes too, but for only {{ worth("Sixes", hand) }}.
    players: [Maya, Theo]
    at: decide
    given: {Maya.sheet: {Ones: 3, Twos: 6}, hand: [5, 5, 6, 6, 6], rolls_used: "{{ rolls }}"}
    steps:
      - score: Full house
      - note: She saves Choice for a worse turn.

  five-alike:
    title: Zoë's second yacht
    situation: Her Yacht box is full, and there is no bonus.
    players: [Zoë, Maya]
    at: decide
    given: {Zoë.sheet: {Threes: 9, Fives: 15, Choice: 22, Yacht: "{{ yacht_points }}"}, hand: [5, 5, 5, 5, 5]}
    steps:
      - score: Four alike
      - note: The fifth die does not count.

  no-more-rolls:
    show: false
    at: decide
    given: {hand: [5, 5, 6, 6, 6], rolls_used: "{{ rolls }}"}
    steps:
      - refused: {keep: [6, 6, 6]}

  any-subset:
    players: [Maya, Theo]
    steps:
      - roll: [2, 2, 2, 2, 5]
      - legal: {keep: [[], [2], [5], [2, 2], [2, 5], [2, 2, 2], [2, 2, 5], [2, 2, 2, 2], [2, 2, 2, 5]]}

  last-turn:
    title: Theo's last turn
    situation: Only his Yacht box is empty. After his last roll, he is one 6 short.
    players: [Maya, Theo]
    given:
      player: Theo
      Maya.sheet:
        {Ones: 3, Twos: 6, Threes: 9, Fours: 8, Fives: 15, Sixes: 18,
         Full house: 28, Four alike: 20, Little straight: 0, Big straight: 30, Choice: 23, Yacht: 0}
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
      - expect: {Maya.score: 160, Theo.score: 161, winners: [Theo]}

  empty-sheet:
    steps:
      - show: {shows: [sheet], caption: "Your {{ words(len(boxes)) }} boxes. Page {{ page('boxes') }} explains them."}

  # The picture beside the rule `score`
  glance-score:
    given: {sheet: {Fours: 8}}
    steps:
      - show: {shows: [sheet]}

odds:
  yacht: {chance: most_alike(hand) == 5}
