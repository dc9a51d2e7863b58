examples:
  dealt:
    players: &three [Maya, Theo, Zoë]
    given: &deal
      thief: [Cat]
      stalls: [Mouse, Frog, Hare, Owl, Fox]
      Maya.hand: [Mouse, Frog, Hare, Raccoon]
      Theo.hand: [Mouse, Cat, Owl, Bear]
      Zoë.hand: [Mouse, Frog, Hare, Raccoon]
    steps:
      - show: >
          The table for three, as Maya sees it. She holds a Mouse, a Frog, a Hare and a Raccoon, so she already knows
          four cards that are not the thief.

  night:
    title: The night begins
    situation: Maya, Theo and Zoë have been dealt the cards on page {{ page("dealt") }}. You see what Maya sees.
    players: *three
    seed: 1
    given: *deal
    steps:
      - play: {card: Hare, gets: [Fox]}
      - note: There is only one Fox, so the thief is no Fox.
      - play: {card: Owl, gets: [Mouse, Frog]}
      - note: Only he sees them.
      - play: Mouse
      - name: Mouse
      - expect: {Theo.witnesses: [Mouse, Frog], Maya.lanterns: 1, Zoë.coins: "{{ starting_coins + mouse_coins }}"}

  dawn:
    title: The same night ends
    situation: Everyone has played three cards. Theo played the Bear, and named the Hare as his suspect.
    players: *three
    seed: 1
    given: *deal
    steps:
      - {play: {card: Hare, gets: [Fox]}, show: false}
      - {play: {card: Owl, gets: [Mouse, Frog]}, show: false}
      - {play: Mouse, show: false}
      - {name: Mouse, show: false}
      - {play: Frog, show: false}
      - {play: Cat, show: false}
      - {charge: Zoë, show: false}
      - {play: {card: Raccoon, gets: [Hare]}, show: false}
      - {play: {card: Raccoon, gets: [Owl]}, show: false}
      - {play: Bear, show: false}
      - {suspect: Hare, show: false}
      - {play: Frog, show: false}
      - expect: {Maya.suspects: [Hare, Cat], Zoë.suspects: [Cat], Theo.suspects: [Hare, Cat, Owl]}
      - show:
          shows: [table, played, thief, cleared, witnesses]
          caption: >
            The last cards are cleared. Maya counts off the {{ len(face_up) }} cards that are face up, and her own witness.
            With her Frog, she peeked at both of Theo’s. Zoë took hers later.
      - show:
          shows: [hand, glimpsed, suspects]
          caption: >
            That leaves a Hare and a Cat. One is Zoë’s witness, and the other is the thief. The Cat pays more, so Maya
            picks the Cat.
      - accuse: Cat
      - accuse: Owl
      - accuse: Cat
      - note: The difference is Maya’s lantern.
      - expect:
          night: 2
          player: Theo
          Maya.coins: "{{ starting_coins + frog_coins + raccoon_coins + bounty + 5 + lantern_coins }}"
          Theo.coins: "{{ starting_coins + owl_coins + 2 }}"
          Zoë.coins: "{{ starting_coins + mouse_coins - 1 + raccoon_coins + frog_coins + bounty + 5 }}"

  escape:
    title: The thief gets away
    situation: It is the last dawn. Lena played the Fox. Omar played the Bear and named the Frog, but then changed his mind.
    players: [Lena, Omar, Kenji]
    at: dawn
    given:
      night: "{{ nights_for_three }}"
      thief: [Frog]
      stalls: [Mouse, Cat]
      cleared: [Hare, Mouse, Frog, Owl]
      Lena.hand: []
      Lena.played: [Raccoon, Mouse, Fox]
      Lena.witnesses: [Hare]
      Lena.coins: 21
      Omar.hand: []
      Omar.played: [Mouse, Bear, Raccoon]
      Omar.witnesses: [Owl]
      Omar.hunch: Frog
      Omar.coins: 19
      Kenji.hand: []
      Kenji.played: [Hare, Frog, Cat]
      Kenji.lanterns: 1
      Kenji.coins: 25
    steps:
      - accuse: Owl
      - accuse: Cat
      - accuse: Cat
      - expect: {Lena.coins: "{{ 21 + fox_coins }}", Omar.coins: "{{ 19 + bear_coins }}", Kenji.coins: 25}

  # Checked, but not printed
  fresh-night:
    show: false
    players: *three
    at: morning
    seed: 1
    given:
      player: Theo
      unmasked: true
      cleared: [Fox]
      Maya.played: [Bear]
      Maya.hunch: Cat
      Maya.lanterns: 1
      Maya.witnesses: [Owl]
      Maya.glimpsed: [Owl]
      Maya.hand: [Frog]
    steps:
      - expect:
          night: 2
          player: Zoë
          unmasked: false
          len(thief): 1
          len(stalls): "{{ len(cast) - 1 - 3 * (cards_dealt // 3) }}"
          len(Maya.hand): "{{ cards_dealt // 3 }}"
          face_up + Maya.witnesses + Maya.glimpsed: []
          Maya.lanterns: 0
          Maya.hunch: ""

  every-reward:
    show: false
    steps:
      - expect:
          "[reward(name) - bounty for name in characters]": [1, 2, 3, 4, 5, 6, 7, 8]
          "[count(cast, name) for name in characters]": [4, 3, 3, 2, 2, 2, 1, 1]

  empty-stalls:
    show: false
    given:
      thief: [Fox]
      stalls: [Bear]
      Maya.hand: [Owl, Hare, Mouse, Frog, Frog]
      Theo.hand: [Raccoon, Owl, Mouse, Cat, Cat]
      Maya.coins: 0
      Theo.coins: 0
    steps:
      - play: {card: Owl, gets: [Bear]}
      - play: Raccoon
      - play: Hare
      - play: Owl
      - expect:
          Maya.witnesses: [Bear]
          Theo.witnesses: []
          cleared: []
          Maya.lanterns: 1
          Maya.coins: "{{ owl_coins }}"
          Theo.coins: "{{ raccoon_coins + owl_coins }}"

  knocking:
    show: false
    given:
      thief: [Fox]
      stalls: []
      Maya.hand: [Mouse, Mouse, Owl, Frog]
      Theo.hand: [Cat, Mouse, Hare, Frog]
      Maya.witnesses: [Bear]
      Maya.coins: 0
      Theo.coins: 0
    steps:
      - play: Mouse
      - legal: [name]
      - name: Owl
      - play: Cat
      - legal: [charge]
      - charge: Maya
      - expect: {Maya.coins: 0, Theo.coins: 1}
      - play: Mouse
      - name: Hare
      - play: Mouse
      - name: Bear
      - expect: {Maya.coins: "{{ mouse_coins }}", Theo.coins: "{{ 1 + mouse_coins }}"}
