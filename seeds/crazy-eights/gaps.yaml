# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows what `discard = []` does.
  audit-deal:
    show: false
    when: hand_for_two == 7
    players: [Maya, Theo]
    seed: 1
    given:
      Maya.hand: ["6♠"]
      Theo.hand: ["A♣", "7♥"]
      discard: ["10♦", "7♦", "Q♦", "6♦", "2♦", "3♦", "J♦", "J♣", "2♣", "5♣", "5♥", "K♥", "10♥", "4♥", "4♠", "K♠", "Q♠", "9♠", "8♣", "4♣", "7♣", "3♣", "6♣"]
    steps:
      - play: "6♠"
      - expect: {Maya.hand: ["7♠", "6♦", "A♦", "A♥", "K♥", "J♥", "8♣"], player: Theo}

  # Shows what happens when `len(players) == 2` does not hold.
  audit-deal-2:
    show: false
    players: [Maya, Theo, Zoë]
    at: setup
    seed: 1
    steps:
      - expect: {len(Maya.hand): "{{ hand_size }}"}

  # Shows what `named = ''` does.
  audit-turn-up:
    show: false
    when: target >= 50
    players: [Maya, Theo]
    at: naming
    seed: 1
    given:
      Theo.hand: ["2♥", "4♣", "Q♣", "2♣", "10♥"]
      Maya.hand: ["7♦", "7♣", "5♣", "5♥", "A♦", "K♣", "9♣"]
      player: Theo
      discard: ["9♠", "6♠", "5♠", "3♠", "2♠", "A♠", "A♥", "7♥", "J♥", "J♦", "J♣", "8♣", "8♦", "3♦", "10♦", "10♠", "10♣", "6♣", "A♣", "3♣", "3♥", "Q♥", "Q♦", "4♦", "K♦", "6♦", "9♦", "9♥", "K♥", "6♥", "4♥", "4♠", "Q♠", "7♠", "K♠", "J♠", "8♥", "2♦", "5♦", "8♠"]
    steps:
      - name: "♠"
      - expect: {named: "", player: Maya}

  # Shows what happens when `not is_eight(one)` does not hold.
  audit-turn-up-2:
    show: false
    when: hand_for_two == 7
    players: [Maya, Theo]
    at: setup
    seed: 1
    steps:
      - expect: {discard: ["Q♥"]}

  # Shows that this builds on what `discard` was, and does not replace it.
  audit-play:
    show: false
    players: [Maya, Theo]
    given:
      Maya.hand: ["9♥", "A♣", "3♦"]
      Theo.hand: ["2♥", "Q♥", "6♣"]
      discard: ["5♣", "K♣", "K♥", "K♠", "Q♠", "8♥", "10♦", "5♦", "A♦"]
    steps:
      - play: "3♦"
      - expect: {len(discard): 10, Maya.hand: ["9♥", "A♣"], player: Theo}

  # Shows what `named = ''` does.
  audit-play-2:
    show: false
    players: [Maya, Theo]
    given:
      Maya.hand: ["3♥"]
      Maya.score: "{{ target - 21 }}"
      Theo.hand: ["10♥", "6♥", "Q♥", "5♣", "9♠", "K♥", "2♥"]
      discard: ["K♣", "4♣", "10♣", "3♣", "Q♣", "Q♦", "Q♠", "8♥", "4♦", "9♦", "9♣", "8♣", "3♠", "K♠", "A♠", "A♦", "K♦", "J♦", "8♠"]
      named: "♥"
    steps:
      - play: "3♥"
      - expect: {named: "", winners: [Maya], Maya.hand: []}

  # Shows that `pass` is refused when `not playable` is all that fails.
  audit-pass:
    show: false
    players: [Maya, Theo]
    given:
      Maya.hand: ["2♠", "2♣", "A♣", "4♥", "4♣", "A♥"]
      Theo.hand: ["4♠", "5♦", "9♦", "3♦", "A♦", "6♦", "4♦", "10♦", "K♠", "5♥", "A♠", "Q♠", "Q♦", "2♥"]
      discard: ["J♠", "3♠", "9♠", "9♣", "6♣", "Q♣", "8♥", "10♥", "K♥", "8♠", "5♣", "10♣", "3♣", "J♣", "8♣", "Q♥", "9♥", "3♥", "7♥", "7♦", "K♦", "K♣", "8♦", "2♦", "J♦", "J♥", "6♥", "6♠", "10♠", "5♠", "7♠", "7♣"]
    steps:
      - refused: pass

  # Shows that the rule `go-out` applies when `stock_is_empty and (not any([p.playable for p in players]))` is all that holds.
  audit-go-out:
    show: false
    when: court_points >= 6
    players: [Maya, Theo]
    given:
      Maya.hand: ["2♠", "4♥", "10♥", "Q♠", "Q♥", "10♠", "K♠", "6♥"]
      Theo.hand: ["2♣", "5♣", "10♣", "4♣", "6♣"]
      Theo.score: "{{ target - 47 }}"
      discard: ["Q♦", "K♦", "7♦", "8♥", "7♠", "J♠", "6♠", "A♠", "8♣", "3♥", "2♥", "9♥", "5♥", "5♠", "5♦", "4♦", "4♠", "9♠", "8♦", "Q♣", "7♣", "9♣", "3♣", "3♠", "3♦", "6♦", "10♦", "2♦", "9♦", "8♠", "7♥", "K♥", "J♥", "A♥", "A♣", "K♣", "J♣", "J♦", "A♦"]
    steps:
      - pass
      - legal: []
      - expect: {winners: [Theo], Theo.score: "{{ target + 3 * court_points - 15 }}"}

  # Shows that the game ends when `p.score` is exactly 100.
  audit-win-exactly:
    show: false
    players: [Maya, Theo]
    given:
      Theo.hand: ["10♣"]
      Theo.score: "{{ target - court_points - 20 }}"
      Maya.hand: ["6♣", "3♣", "J♦", "A♣", "9♣", "A♠"]
      player: Theo
      discard: ["4♠", "Q♠", "Q♥", "Q♣", "7♣", "7♠", "5♠", "K♠", "9♠", "2♠", "2♦", "4♦", "9♦", "3♦", "5♦", "5♥", "5♣"]
    steps:
      - play: "10♣"
      - expect: {winners: [Theo], Theo.hand: [], Theo.score: "{{ target }}"}

  # Shows that the game goes on when `p.score` is 99.
  audit-win-just-under:
    show: false
    when: hand_for_two >= 4 and target >= 25
    players: [Maya, Theo]
    seed: 1
    given:
      Maya.hand: ["8♠"]
      Theo.hand: ["6♦", "2♦", "Q♦"]
      Theo.score: "{{ target - 1 }}"
      discard: ["7♣", "5♣", "10♣", "2♣", "6♣", "8♥", "4♠", "9♠", "2♠", "3♠", "3♦", "3♥", "6♥"]
    steps:
      - play: "8♠"
      - legal: [play]
      - expect: {player: Theo}

  # Shows that this is the player to the left, and not to the right.
  audit-deal-again-left:
    show: false
    players: [Maya, Theo, Zoë]
    seed: 1
    given:
      Maya.hand: ["J♠"]
      Theo.hand: ["A♠"]
      Zoë.hand: ["3♥", "A♦"]
      discard: ["7♦", "Q♦", "5♦", "5♥", "10♥", "K♥", "K♣", "A♣", "7♣", "10♣", "8♣", "K♠", "5♠"]
    steps:
      - play: "J♠"
      - expect: {player: Theo}

  # Shows that this is `discard + held`, and not just `held`.
  audit-stock:
    show: false
    players: [Maya, Theo]
    seed: 1
    given:
      Maya.hand: ["6♣", "3♣", "J♦", "A♣", "9♣", "A♠"]
      Theo.hand: ["10♣"]
      discard: ["4♠", "Q♠", "Q♥", "Q♣", "7♣", "7♠", "5♠", "K♠", "9♠", "2♠", "2♦", "4♦", "9♦", "3♦", "5♦", "5♥"]
    steps:
      - draw
      - expect: {Maya.hand: ["6♣", "3♣", "J♦", "A♣", "9♣", "A♠", "10♠"]}
