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
    situation: Maya, Theo and Zoë have been dealt the cards on page {{ page("welcome") }}. You see what Maya sees.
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
      - play: Frog
      - note: Zoë still has not seen them.
      - expect: {Maya.glimpsed: [Mouse, Frog], Maya.lanterns: 1, Zoë.coins: "{{ starting_coins + mouse_coins }}"}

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
            The last cards are cleared. Maya counts the {{ len(face_up) }} cards that are face up, her own witness, and
            the two of Theo’s that her Frog showed her.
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
    players: [Lena, Omar]
    at: dawn
    given:
      night: "{{ nights }}"
      thief: [Frog]
      stalls: [Mouse, Cat]
      cleared: [Mouse, Frog, Owl]
      Lena.hand: []
      Omar.hand: []
      Lena.played: [Hare, Raccoon, Mouse, Cat, Fox]
      Omar.played: [Bear, Mouse, Raccoon, Hare, Frog]
      Lena.witnesses: [Hare]
      Omar.witnesses: [Owl]
      Omar.hunch: Frog
      Lena.coins: 27
      Omar.coins: 25
    steps:
      - accuse: Owl
      - accuse: Cat
      - expect: {Lena.coins: "{{ 27 + fox_coins }}", Omar.coins: "{{ 25 + bear_coins }}"}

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
