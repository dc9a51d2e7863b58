# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows what `discard = []` does.
  audit-deal:
    show: false
    when: hand_for_two == 7 and target >= 75 and court_points <= 12
    players: [Maya, Theo]
    seed: 1
    given:
      Theo.hand: ["7♣"]
      Maya.hand: ["A♣", "K♦", "2♦", "7♦", "6♦", "Q♦", "4♥", "Q♣", "10♣", "J♣"]
      player: Theo
    steps:
      - play: "7♣"
      - expect: {Theo.hand: ["3♦", "5♠", "2♠", "7♦", "9♥", "K♣", "A♠"], player: Maya}

  # Shows what happens when `len(players) == 2` does not hold.
  audit-deal-2:
    show: false
    players: [Maya, Theo, Zoë]
    at: setup
    seed: 1
    steps:
      - expect: {len(Maya.hand): "{{ hand_size }}"}

  # Shows what happens when `not is_eight(one)` does not hold.
  audit-turn-up:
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

  # Shows that the rule `eight` does not apply when `hand` is all that fails.
  audit-eight:
    show: false
    when: target >= 25
    players: [Maya, Theo]
    seed: 1
    given:
      Theo.hand: ["8♦"]
      Maya.hand: ["A♦", "2♠", "A♣", "Q♠"]
      player: Theo
    steps:
      - play: "8♦"
      - expect: {len(Theo.hand): "{{ hand_for_two }}", player: Maya}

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

  # Shows that this is the player to the left, and not to the right.
  audit-deal-again-left:
    show: false
    when: target >= 50
    players: [Maya, Theo, Zoë]
    seed: 1
    given:
      Maya.hand: ["4♦", "3♠", "K♠", "2♣", "A♠"]
      Theo.hand: ["3♥", "7♣", "2♥"]
      Zoë.hand: ["9♥", "10♥"]
      discard: ["7♦", "8♣", "9♠", "10♠", "6♠", "6♥", "K♥", "K♣", "8♥", "7♥", "7♠", "Q♠", "2♠", "4♠", "8♠", "4♥", "4♣", "10♣", "10♦", "8♦", "6♣", "9♣", "J♣", "J♥", "J♠", "5♠", "5♥", "5♣", "3♣", "3♦", "K♦", "Q♦", "Q♥", "Q♣", "A♣", "A♥", "A♦", "J♦", "9♦", "6♦", "2♦", "5♦"]
    steps:
      - play: "4♦"
      - expect: {player: Theo}

  # Shows what `named = ''` does.
  audit-turn-up-2:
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
