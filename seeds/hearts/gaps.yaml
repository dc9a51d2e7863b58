# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows what `broken = false` does.
  audit-deal:
    show: false
    when: target >= 50
    players: [Maya, Theo, Zoë, Omar]
    seed: 1
    given:
      Omar.hand: ["9♦"]
      Maya.hand: []
      Maya.taken: ["2♥", "3♥", "4♥", "5♥", "6♥", "7♥", "8♥", "9♥", "10♥", "J♥", "Q♥", "K♥"]
      Theo.hand: []
      Zoë.hand: []
      player: Omar
      trick: ["A♥", "Q♠", "4♣"]
      broken: true
    steps:
      - play: "9♦"
      - expect: {broken: false, player: Maya}

  # Shows that `lead` is refused when `not trick` does not hold.
  audit-lead:
    show: false
    players: [Maya, Theo, Zoë, Omar]
    given:
      Maya.hand: ["3♣", "10♣", "K♣", "7♦", "4♠", "9♥"]
      Theo.hand: ["Q♦", "2♠", "9♠", "Q♠", "3♥", "7♥"]
      Zoë.hand: ["A♣", "6♠", "4♥", "8♥", "J♥"]
      Omar.hand: ["5♦", "10♦", "5♠", "5♥", "10♥"]
      trick: ["6♣", "J♣"]
    steps:
      - refused: {lead: "3♣"}

  # Shows what happens when `one.points` does not hold.
  audit-lead-2:
    show: false
    players: [Maya, Theo, Zoë, Omar]
    given:
      Omar.hand: ["8♣", "4♠", "6♠", "J♠", "Q♠", "5♥", "8♥", "Q♥"]
      Maya.hand: ["4♣", "3♦", "J♦", "5♠", "8♠", "4♥", "7♥", "A♥"]
      Theo.hand: ["4♦", "9♦", "3♠", "7♠", "10♠", "2♥", "9♥", "J♥"]
      Zoë.hand: ["7♣", "K♦", "2♠", "9♠", "3♥", "6♥", "10♥", "K♥"]
      player: Omar
    steps:
      - lead: "J♠"
      - expect: {broken: false, Omar.hand: ["8♣", "4♠", "6♠", "Q♠", "5♥", "8♥", "Q♥"], player: Maya}

  # Shows what happens when `one.points` holds.
  audit-lead-3:
    show: false
    players: [Maya, Theo, Zoë, Omar]
    given:
      Maya.hand: ["6♥", "J♥", "10♥", "7♥", "3♥", "9♥", "Q♥", "8♥", "5♥", "4♥"]
      Theo.hand: ["9♣", "6♠", "7♣", "4♦", "9♦", "5♦", "3♦", "8♠", "9♠", "A♥"]
      Zoë.hand: ["3♣", "5♣", "6♦", "7♦", "3♠", "7♠", "4♠", "4♣", "A♦", "K♥"]
      Omar.hand: ["2♠", "Q♦", "2♦", "10♠", "2♥", "5♠", "J♠", "A♠", "K♠", "Q♠"]
    steps:
      - lead: "8♥"
      - expect: {broken: true, len(Maya.hand): 9, player: Theo}

  # Shows what happens when `one.points` does not hold.
  audit-play:
    show: false
    players: [Maya, Theo, Zoë, Omar]
    given:
      Maya.hand: ["4♣", "10♣", "3♦", "J♦", "5♠", "8♠", "4♥", "7♥", "A♥"]
      Theo.hand: ["4♦", "9♦", "3♠", "7♠", "10♠", "2♥", "9♥", "J♥"]
      Zoë.hand: ["7♣", "K♦", "2♠", "9♠", "3♥", "6♥", "10♥", "K♥"]
      Omar.hand: ["8♣", "4♠", "6♠", "J♠", "Q♠", "5♥", "8♥", "Q♥"]
      trick: ["6♣", "J♣", "Q♣"]
    steps:
      - play: "10♣"
      - expect: {broken: false, len(Maya.hand): 8, Omar.taken: ["6♣", "J♣", "Q♣", "10♣"]}

  # Shows that this builds on what `p.score` was, and does not replace it.
  audit-shoot-the-moon:
    show: false
    players: [Maya, Theo, Zoë, Omar]
    given:
      Maya.hand: ["8♣"]
      Maya.taken: ["2♣", "5♣", "6♣", "4♣", "2♠", "4♠", "J♠", "8♠", "3♠", "5♠", "9♠", "K♠"]
      Theo.hand: []
      Theo.taken: ["4♦", "7♦", "Q♠", "6♦", "2♥", "8♥", "7♥", "6♥", "4♥", "A♦", "3♥", "K♥", "10♦", "9♥", "8♦", "A♥", "10♥", "A♣", "K♦", "5♥", "J♦", "10♠", "5♦", "Q♥", "J♥", "7♠", "9♣", "10♣"]
      Zoë.hand: []
      Zoë.taken: ["3♦", "2♦", "Q♦", "9♦", "3♣", "K♣", "J♣", "Q♣"]
      Omar.hand: []
      Omar.score: "{{ target - 19 }}"
      trick: ["A♠", "6♠", "7♣"]
      broken: true
    steps:
      - play: "8♣"
      - expect: {winners: [Theo], Maya.hand: [], Maya.score: 26}

  # Shows that the game goes on when `p.score` is 99.
  audit-win-just-under:
    show: false
    when: target >= 25
    players: [Maya, Theo, Zoë, Omar]
    seed: 1
    given:
      Omar.hand: ["9♠"]
      Omar.taken: ["6♣", "7♣", "4♣", "J♣", "3♥", "4♥", "K♥", "J♥", "6♥", "7♥", "6♠", "10♥"]
      Maya.hand: []
      Maya.taken: ["2♣", "10♣", "5♣", "8♣", "J♦", "5♦", "10♦", "7♦", "A♦", "9♦", "6♦", "K♦", "3♦", "4♦", "2♦", "Q♥", "10♠", "Q♠", "5♥", "7♠", "3♣", "A♣", "Q♣", "K♣", "8♠", "8♦", "5♠", "4♠"]
      Theo.hand: []
      Theo.taken: ["3♠", "J♠", "K♠", "A♠"]
      Zoë.hand: []
      Zoë.taken: ["2♥", "8♥", "A♥", "9♥"]
      Zoë.score: "{{ target - 5 }}"
      player: Omar
      trick: ["9♣", "Q♦", "2♠"]
      broken: true
    steps:
      - play: "9♠"
      - legal: [pass]
      - expect: {player: Maya}

  # Shows that this is the player to the right, and not to the left.
  audit-receiver-right:
    show: false
    when: cards_passed == 3
    players: [Maya, Theo, Zoë, Omar]
    at: passing
    given:
      Theo.hand: ["9♦", "8♠", "5♦", "A♦", "A♣", "10♣", "J♣", "J♠", "A♠", "J♦", "4♣", "6♥", "9♥"]
      Maya.hand: ["6♣", "6♦", "3♠", "J♥", "8♣", "5♠", "K♠", "4♠", "5♥", "2♠", "K♥", "7♠", "6♠"]
      Zoë.hand: ["Q♥", "7♥", "8♥", "10♥", "8♦", "3♦", "10♠", "Q♣", "2♥", "3♥", "4♥", "7♦", "A♥"]
      Omar.hand: ["4♦", "K♣", "Q♦", "Q♠", "9♠", "10♦", "2♣", "9♣", "7♣", "2♦", "K♦", "3♣", "5♣"]
      player: Theo
      deals: 2
    steps:
      - pass: ["A♠", "A♣", "A♦"]
      - pass: ["A♥", "Q♣", "Q♥"]
      - pass: ["K♣", "K♦", "Q♠"]
      - pass: ["J♥", "K♠", "K♥"]
      - expect: {"Theo.hand[10]": "A♥", "Theo.hand[3]": "10♣", "Maya.hand[3]": "8♣"}

  # Shows that this is the player to the left, and not to the right.
  audit-receiver-left:
    show: false
    when: cards_passed == 3
    players: [Maya, Theo, Zoë, Omar]
    at: passing
    given:
      Maya.hand: ["8♣", "A♣", "4♥", "7♦", "6♥", "6♣", "10♣", "Q♠", "3♣", "6♠", "J♥", "3♠", "J♠"]
      Theo.hand: ["4♣", "9♠", "7♠", "4♠", "9♦", "8♦", "A♥", "5♣", "2♣", "Q♥", "2♦", "Q♣", "4♦"]
      Zoë.hand: ["5♥", "10♥", "7♣", "K♦", "K♣", "10♦", "6♦", "A♠", "A♦", "5♦", "10♠", "9♣", "3♦"]
      Omar.hand: ["K♥", "Q♦", "5♠", "7♥", "8♥", "9♥", "J♦", "2♥", "3♥", "J♣", "K♠", "8♠", "2♠"]
      deals: 3
    steps:
      - pass: ["A♣", "J♠", "Q♠"]
      - pass: ["A♥", "Q♣", "Q♥"]
      - pass: ["A♠", "A♦", "K♣"]
      - pass: ["K♠", "K♥", "Q♦"]
      - expect: {"Maya.hand[10]": "A♠", "Maya.hand[1]": "4♥", "Theo.hand[6]": "5♣"}
