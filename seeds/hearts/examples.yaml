examples:
  passing:
    title: Three cards to the left
    players: [Maya, Theo, Zoë, Omar]
    at: passing
    given:
      deals: 1
      Maya.hand: [2♣, 5♣, 9♣, 3♦, 7♦, J♦, 4♠, Q♠, A♠, 2♥, 6♥, 9♥, K♥]
      Theo.hand: [3♣, 6♣, K♣, 2♦, 8♦, Q♦, A♦, 2♠, 7♠, 9♠, 3♥, 7♥, Q♥]
      Zoë.hand: [4♣, 10♣, J♣, A♣, 4♦, 9♦, 3♠, 6♠, 10♠, K♠, 4♥, 8♥, J♥]
      Omar.hand: [7♣, 8♣, Q♣, 5♦, 6♦, 10♦, K♦, 5♠, 8♠, J♠, 5♥, 10♥, A♥]
    steps:
      - pass: [Q♠, A♠, K♥]
      - pass: [K♣, A♦, Q♥]
      - pass: [A♣, K♠, J♥]
      - pass: [Q♣, K♦, A♥]
      - expect: {'"Q♠" in Theo.hand': true, '"A♥" in Maya.hand': true, player: Maya}
      - legal: {lead: [2♣]}

  following:
    title: Theo takes a trick
    players: [Maya, Theo, Zoë, Omar]
    given:
      leader: Maya
      Maya.hand: [7♦, 4♠, 9♥]
      Theo.hand: [Q♦, 9♠, 3♥]
      Zoë.hand: [A♣, 6♠, J♥]
      Omar.hand: [10♦, 8♣, 5♥]
    steps:
      - refused: {lead: 9♥}
      - lead: 7♦
      - refused: {play: 9♠}
      - play: Q♦
      - play: J♥
      - play: 10♦
      - expect: {Theo.penalty: 1, broken: true, player: Theo}
      - legal: {lead: [9♠, 3♥]}

  moon:
    title: Maya shoots the moon
    players: [Maya, Theo, Zoë, Omar]
    seed: 1
    given:
      leader: Maya
      broken: true
      Maya.taken: [2♥, 3♥, 4♥, 5♥, 6♥, 7♥, 8♥, 9♥, 10♥, J♥, Q♥, K♥]
      Maya.hand: [A♥]
      Theo.hand: [Q♠]
      Zoë.hand: [4♣]
      Omar.hand: [9♦]
    steps:
      - lead: A♥
      - play: Q♠
      - play: 4♣
      - play: 9♦
      - expect: {Maya.score: 0, Theo.score: 26, Zoë.score: 26, Omar.score: 26}

  last-deal:
    title: The game ends
    players: [Maya, Theo, Zoë, Omar]
    given:
      leader: Maya
      broken: true
      Maya.score: "{{ target - 10 }}"
      Theo.score: "{{ target - 40 }}"
      Zoë.score: "{{ target - 25 }}"
      Omar.score: "{{ target - 30 }}"
      Maya.hand: [K♠]
      Theo.hand: [3♠]
      Zoë.hand: [Q♠]
      Omar.hand: [5♥]
    steps:
      - lead: K♠
      - play: 3♠
      - play: Q♠
      - play: 5♥
      - expect: {Maya.score: "{{ target + 4 }}", winners: [Theo]}

  no-passing:
    show: false
    players: [Maya, Theo, Zoë, Omar]
    at: setup
    seed: 1
    given: {deals: 3}
    steps:
      - legal: {lead: [2♣]}
