examples:
  good-catch:
    title: Zoë lands a good catch
    situation: It is her fifth turn, and she needs 10 or more for her next fish.
    players: [Zoë, Theo]
    given:
      crossed: {fish: 2, timber: 1, salt: 1}
      used: 1
      hold: {a1: 2, b1: 2, c2: 5, d3: 1}
    steps:
      - roll: [2, 4, 6]
      - note: She could stow the 6, and sell the others as timber.
      - stow: {die: 2, space: b2}
      - note: It lies next to another 2.
      - sell: fish
      - expect: {Zoë.crossed.fish: 3, Zoë.used: 1, Zoë.pairs: 2, player: Theo}

  hauling:
    title: Theo hauls in a full row
    situation: He has stowed a die, and the other two make 7. He has {{ words(spare) }} ropes left.
    players: [Theo, Maya]
    at: selling
    given:
      crossed: {fish: 1, timber: 4, salt: 3}
      used: "{{ ropes - 2 }}"
      hand: [3, 4]
      hold: |
        6 6 1 1
        6 3 3 1
        2 . 3 .
    steps:
      - show: Two ropes would stretch his 7 to the 9 of fish, or of timber.
      - refused: {sell: salt}
      - sell: timber
      - note: The row is full, so he circles its **bonus** too.
      - expect: {Theo.spare: 0, 'Theo.earnings("timber")': "{{ 5 * cross_points + bonus.timber }}"}

  last-turn:
    title: The last turn of the day
    players: [Maya, Theo]
    given:
      player: Theo
      Maya.crossed: {fish: 5, timber: 2, salt: 2}
      Maya.used: 4
      Maya.hold: |
        1 1 4 4
        1 2 2 4
        3 2 2 6
      Theo.crossed: {fish: 2, timber: 5, salt: 3}
      Theo.used: "{{ ropes }}"
      Theo.hold: |
        6 6 1 1
        6 3 3 1
        2 5 3 .
    steps:
      - {roll: [1, 4, 6], show: false}
      - {stow: {die: 1, space: d3}, show: false}
      - {sell: fish, show: false}
      - expect: {winners: [Theo], Maya.pairs: 8, Theo.pairs: 7}
      - show: {player: Maya, shows: [sheet], caption: "Maya filled her row of fish, and has **{{ Maya.score }}**."}
      - show: {player: Theo, shows: [sheet], caption: "Theo used every rope, and wins with **{{ Theo.score }}**."}

  # The small pictures beside the rules
  glance:
    given: {crossed: {fish: 1, timber: 1, salt: 0}, hold: {a1: 3, c2: 6}}
    steps:
      - roll: [3, 4, 5]
      - stow: {die: 3, space: b1}
      - sell: fish
  glance-rope:
    at: selling
    given: {crossed: {fish: 0, timber: 1, salt: 0}, hold: {a1: 3, b1: 3}, hand: [2, 3]}
    steps:
      - sell: timber

  passing:
    show: false
    players: [Maya, Theo]
    steps:
      - roll: [1, 1, 1]
      - stow: {die: 1, space: a1}
      - pass
      - expect: {Maya.score: "{{ ropes }}", player: Theo}
