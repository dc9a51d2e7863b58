# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that this builds on what `lanterns` was, and does not replace it.
  audit-hare:
    show: false
    players: [Maya, Theo]
    given:
      Maya.hand: ["Hare", "Hare"]
      Maya.played: ["Cat", "Frog", "Mouse", "Hare"]
      Maya.lanterns: 1
      Theo.hand: ["Frog", "Owl"]
      stalls: ["Bear"]
      cleared: ["Frog"]
    steps:
      - play: {card: "Hare", gets: ["Bear"]}
      - expect: {Maya.lanterns: 2, Maya.hand: ["Hare"], Maya.played: ["Cat", "Frog", "Mouse", "Hare", "Hare"]}

  # Shows that the turn passes to the left after the rule `fox`.
  audit-fox:
    show: false
    players: [Maya, Theo]
    given:
      Maya.hand: ["Fox", "Frog", "Frog"]
      Maya.played: ["Owl", "Raccoon", "Hare"]
      Theo.hand: ["Mouse", "Mouse"]
      stalls: []
    steps:
      - play: "Fox"
      - expect: {player: Theo, Maya.hand: ["Frog", "Frog"], Maya.played: ["Owl", "Raccoon", "Hare", "Fox"]}

  # Shows what `hunch = character` does.
  audit-bear:
    show: false
    players: [Maya, Theo]
    given:
      Maya.hand: ["Cat", "Bear"]
      Maya.played: ["Owl", "Mouse", "Fox", "Hare"]
      Theo.hand: ["Hare", "Hare"]
      stalls: []
    steps:
      - play: "Bear"
      - suspect: "Mouse"
      - expect: {Maya.hunch: "Mouse", player: Theo}

  # Shows what `unmasked = true` does.
  audit-catch:
    show: false
    players: [Maya, Theo]
    at: dawn
    given:
      Theo.hand: []
      Theo.hunch: "Mouse"
      Theo.accused: "Hare"
      Maya.accused: "Raccoon"
      Maya.coins: 47
      player: Theo
      night: "{{ nights }}"
      thief: ["Mouse"]
    steps:
      - accuse: "Fox"
      - accuse: "Mouse"
      - expect: {unmasked: true, winners: [Maya], Theo.accused: "Fox"}

  # Shows what `unmasked = true` does.
  audit-escape:
    show: false
    players: [Maya, Theo]
    at: dawn
    given:
      Theo.hand: []
      Theo.played: ["Raccoon", "Raccoon", "Mouse", "Fox", "Hare"]
      Theo.accused: "Frog"
      Maya.hand: []
      Maya.accused: "Fox"
      player: Theo
      night: "{{ nights }}"
      thief: ["Frog"]
      stalls: ["Hare"]
    steps:
      - accuse: "Hare"
      - accuse: "Bear"
      - expect: {unmasked: true, winners: [Theo], Theo.accused: "Hare"}

  # Shows that a win can be shared.
  audit-win:
    show: false
    players: [Maya, Theo, Zoë, Omar]
    at: dawn
    given:
      Omar.played: ["Raccoon", "Fox"]
      Omar.accused: "Owl"
      Omar.coins: "{{ bear_coins + 22 }}"
      Maya.accused: "Owl"
      Theo.accused: "Owl"
      Zoë.hand: []
      Zoë.hunch: "Frog"
      Zoë.accused: "Owl"
      Zoë.coins: "{{ fox_coins + 22 }}"
      player: Omar
      night: "{{ nights }}"
      thief: ["Frog"]
      stalls: ["Hare"]
    steps:
      - accuse: "Owl"
      - accuse: "Hare"
      - accuse: "Hare"
      - accuse: "Owl"
      - expect: {winners: [Zoë, Omar], Omar.coins: "{{ fox_coins + bear_coins + 22 }}"}

  # Shows that this is `len(players) == 3`, and not `len(players) == 4`.
  audit-last-night:
    show: false
    players: [Maya, Theo, Zoë]
    at: dawn
    given:
      Zoë.accused: "Fox"
      Maya.hunch: "Hare"
      Maya.accused: "Fox"
      Maya.coins: 33
      Theo.hand: []
      Theo.accused: "Bear"
      player: Zoë
      night: "{{ nights_for_three }}"
      thief: ["Hare"]
      stalls: ["Raccoon"]
    steps:
      - accuse: "Fox"
      - accuse: "Fox"
      - accuse: "Raccoon"
      - expect: {winners: [Maya], Maya.coins: "{{ bear_coins + 33 }}", Theo.accused: "Raccoon"}
