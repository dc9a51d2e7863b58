examples:
  who-starts:
    players: [Maya, Theo, Zoë]
    at: setup
    gets: [5, 2, 4]
    steps:
      - expect: {player: Maya}

  tie-to-start:
    players: [Maya, Theo, Zoë]
    at: setup
    gets: [5, 2, 5, 3, 6]
    steps:
      - expect: {player: Zoë}

  safe-stop:
    title: Maya stops in time
    players: [Maya, Theo]
    steps:
      - roll: [1, 3, 3, 5, 5, 6]
      - keep: [1]
      - roll: [2, 3, 4, 6, 6]
      - keep: [2, 3, 4]
      - stop
      - expect: {Maya.score: 20, player: Theo}

  gap:
    title: Omar cannot skip the 4
    players: [Omar, Maya]
    steps:
      - {roll: [1, 3, 4, 4, 6, 6], show: false}
      - {keep: [1], show: false}
      - {roll: [2, 3, 5, 6, 6], show: false}
      - refused: {keep: [2, 3, 5]}
      - note: He may keep the 2, or 2-3.
      - legal: {keep: [[2], [2, 3]]}

  bust:
    title: Theo gambles, and busts
    players: [Theo, Maya]
    given: {Theo.score: 35}
    meant: true
    steps:
      - roll: [1, 2, 3, 3, 6, 6]
      - keep: [1, 2, 3]
      - roll: [2, 5, 6]
      - expect: {Theo.score: 35, player: Maya}

  another-try:
    title: Zoë earns another try
    players: [Zoë, Maya]
    steps:
      - roll: [2, 3, 4, 4, 4, 6]
      - expect: {player: Zoë, straight: []}
      - roll: [1, 2, 4, 5, 5, 6]
      - keep: [1, 2]

  no-start:
    title: Omar never gets going
    players: [Omar, Maya]
    steps:
      - roll: [2, 2, 3, 4, 6, 6]
      - expect: {Omar.score: 0, player: Maya}

  all-the-way:
    title: Maya goes all the way
    players: [Maya, Theo]
    given:
      Maya.score: "{{ max(target - 5 * points_per_die, 0) }}"
      Theo.score: "{{ max(target - points_per_die, 0) }}"
    situation: Later in the game, Maya has {{ Maya.score }} points. Theo has {{ Theo.score }}, and will probably win on his next turn.
    meant: true
    steps:
      - roll: [1, 2, 3, 4, 4, 6]
      - keep: [1, 2, 3, 4]
      - note: That would only make {{ score + worth }}.
      - roll: [5, 6]
      - keep: [5, 6]
      - expect: {last_turn.worth: 30, winners: [Maya]}

odds:
  good-start: {chance: 1 in rolled, until: rolled}
  another-try: {chance: 1 not in rolled and most_alike(rolled) >= alike, until: rolled}
  best-turn: {players: [Maya, Theo], mean: Maya.score}
  roll-on:
    for: {held: "numbers(1, dice - 1)"}
    players: [Maya, Theo]
    at: decide
    given: {straight: "{{ numbers(1, held) }}"}
    first: roll
    mean: Maya.score
  next-number:
    for: {held: "numbers(1, dice - 1)"}
    at: decide
    given: {straight: "{{ numbers(1, held) }}"}
    first: roll
    chance: needed in rolled
    until: rolled
