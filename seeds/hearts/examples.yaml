examples:
  passing:
    title: The first deal
    players: &four [Maya, Theo, Zoë, Omar]
    at: passing
    given:
      deals: 1
      Maya.hand: [2♣, 5♣, 9♣, 3♦, 7♦, J♦, 4♠, Q♠, A♠, 2♥, 6♥, 9♥, K♥]
      Theo.hand: [3♣, 6♣, K♣, 2♦, 8♦, Q♦, A♦, 2♠, 7♠, 9♠, 3♥, 7♥, Q♥]
      Zoë.hand: [4♣, 10♣, J♣, A♣, 4♦, 9♦, 3♠, 6♠, 10♠, K♠, 4♥, 8♥, J♥]
      Omar.hand: [7♣, 8♣, Q♣, 5♦, 6♦, 10♦, K♦, 5♠, 8♠, J♠, 5♥, 10♥, A♥]
    steps:
      - show:
          shows: [hand]
          highlight: '["Q♠", "A♠", "K♥"]'
          caption: Maya picks her most dangerous cards. She has too few low spades to hide the {{ card("Q♠") }} behind.
      - pass: [Q♠, A♠, K♥]
      - pass: [K♣, A♦, Q♥]
      - pass: [A♣, K♠, J♥]
      - pass: [Q♣, K♦, A♥]
      - note: Then Maya picks up Omar’s, which are ringed here.
      - expect: {'"Q♠" in Theo.hand': true, '"A♥" in Maya.hand': true, player: Maya}
      - legal: {lead: [2♣]}

  whole-trick:
    title: The fifth trick
    players: *four
    viewer: Maya
    given:
      player: Theo
      leader: Theo
      Maya.hand: [4♣, 10♣, 3♦, J♦, 5♠, 8♠, 4♥, 7♥, A♥]
      Theo.hand: [6♣, 4♦, 9♦, 3♠, 7♠, 10♠, 2♥, 9♥, J♥]
      Zoë.hand: [7♣, J♣, K♦, 2♠, 9♠, 3♥, 6♥, 10♥, K♥]
      Omar.hand: [8♣, Q♣, 4♠, 6♠, J♠, Q♠, 5♥, 8♥, Q♥]
    steps:
      - lead: 9♦
      - note: The others must play diamonds if they can.
      - play: K♦
      - note: It is her only diamond.
      - play: Q♠
      - play: J♦
      - note: She leads next.
      - expect: {Zoë.penalty: 13, broken: true, player: Zoë}

  following:
    title: Maya must follow suit
    players: *four
    given:
      leader: Omar
      trick: [9♦]
      Maya.hand: [4♣, 10♣, 3♦, J♦, 5♠, 7♥, A♥]
      Theo.hand: [6♣, 4♦, 3♠, 7♠, 2♥, 9♥, J♥]
      Zoë.hand: [7♣, J♣, K♦, 2♠, 9♠, 6♥, K♥]
      Omar.hand: [8♣, 4♠, 6♠, Q♠, 5♥, Q♥]
    steps:
      - refused: {play: A♥}
      - legal: {play: [3♦, J♦]}
      - show:
          title: Allowed
          shows: [trick, hand]
          highlight: '["3♦", "J♦"]'
          caption: She may play either diamond. She need not try to win.

  breaking:
    title: Zoë breaks hearts
    situation: No points have been played in this deal, so Maya could not lead a heart.
    players: *four
    given:
      leader: Maya
      Maya.hand: [9♣, 7♦, 4♠, 8♠, 2♥, 9♥]
      Theo.hand: [6♣, Q♦, 2♠, 9♠, 3♥, 7♥]
      Zoë.hand: [J♣, A♣, 6♠, Q♠, 4♥, J♥]
      Omar.hand: [8♣, 5♦, 10♦, 5♠, 5♥, 10♥]
    steps:
      - refused: {lead: 2♥}
      - lead: 7♦
      - play: Q♦
      - play: J♥
      - play: 10♦
      - note: Hearts are now **broken**, so he may lead one.
      - expect: {Theo.penalty: 1, broken: true, player: Theo}
      - legal: {lead: [6♣, 2♠, 9♠, 3♥, 7♥]}

  opening:
    title: Theo has no clubs
    players: *four
    given:
      leader: Maya
      player: Theo
      trick: [2♣]
      Maya.hand: [3♣, 5♣, 6♣, 9♣, K♣, 3♦, 7♦, 4♠, A♠, 2♥, 6♥, 9♥]
      Theo.hand: [2♦, 8♦, J♦, Q♦, A♦, 2♠, 7♠, 9♠, Q♠, 3♥, 7♥, Q♥, K♥]
      Zoë.hand: [4♣, 10♣, J♣, A♣, 4♦, 9♦, 3♠, 6♠, 10♠, K♠, 4♥, 8♥, J♥]
      Omar.hand: [7♣, 8♣, Q♣, 5♦, 6♦, 10♦, K♦, 5♠, 8♠, J♠, 5♥, 10♥, A♥]
    steps:
      - refused: {play: Q♠}
      - legal: {play: [2♦, 8♦, J♦, Q♦, A♦, 2♠, 7♠, 9♠]}

  ducking:
    title: Maya ducks
    players: *four
    given:
      leader: Zoë
      trick: [6♣, J♣]
      Maya.hand: [3♣, 10♣, K♣, 7♦, 4♠, 9♥]
      Theo.hand: [Q♦, 2♠, 9♠, Q♠, 3♥, 7♥]
      Zoë.hand: [A♣, 6♠, 4♥, 8♥, J♥]
      Omar.hand: [5♦, 10♦, 5♠, 5♥, 10♥]
    steps:
      - show:
          shows: [trick, hand]
          highlight: '"10♣"'
          caption: The {{ card("10♣") }} cannot beat the jack, so Maya sheds it safely, and saves her {{ card("3♣") }} for later.
      - play: 10♣
        show: false
      - play: Q♠
        show: false
      - expect: {Omar.penalty: 13}

  scoring:
    title: The last deal of a game
    situation: Each player has turned up the points that they took.
    players: *four
    given:
      leader: Maya
      broken: true
      Maya.score: "{{ target - 10 }}"
      Theo.score: "{{ target - 40 }}"
      Zoë.score: "{{ target - 25 }}"
      Omar.score: "{{ target - 42 }}"
      Maya.taken: [9♥]
      Theo.taken: [2♥, 7♥]
      Zoë.taken: [3♥, 8♥, J♥, A♥]
      Omar.taken: [4♥, 6♥, 10♥, Q♥, K♥]
      Maya.hand: [K♠]
      Theo.hand: [3♠]
      Zoë.hand: [Q♠]
      Omar.hand: [5♥]
    steps:
      - lead: K♠
      - play: 3♠
      - play: Q♠
      - play: 5♥
      - expect: {Maya.score: "{{ target + 5 }}", winners: [Theo]}

  moon:
    title: Maya takes them all
    situation: She has taken every heart but the ace, and one trick is left.
    players: *four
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

  no-passing:
    show: false
    players: *four
    at: setup
    seed: 1
    given: {deals: 3}
    steps:
      - legal: {lead: [2♣]}

  aces-are-high:
    show: false
    players: *four
    at: passing
    steps:
      - expect:
          '[(name + "♣").rank for name in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]]': "{{ numbers(2, 14) }}"

  nothing-but-points:
    show: false
    players: *four
    given:
      trick: [2♣]
      Maya.hand: [Q♠, 2♥, 3♥, 4♥, 5♥, 6♥, 7♥, 8♥, 9♥, 10♥, J♥, Q♥, K♥]
      Theo.hand: [3♣]
      Zoë.hand: [4♣]
      Omar.hand: [5♣]
    steps:
      - play: Q♠
      - expect: {broken: true}

  only-the-queen-may-lead:
    show: false
    players: *four
    given: {Maya.hand: [Q♠, 2♥], Theo.hand: [3♣, 6♣], Zoë.hand: [4♣, 7♣], Omar.hand: [5♣, 8♣]}
    steps:
      - legal: {lead: [Q♠]}

  shared-win:
    show: false
    players: *four
    given: {Maya.score: "{{ target - 1 }}", Omar.score: 1, Maya.hand: [A♣], Theo.hand: [3♣], Zoë.hand: [4♣], Omar.hand: [5♥]}
    steps:
      - lead: A♣
      - play: 3♣
      - play: 4♣
      - play: 5♥
      - expect: {winners: [Theo, Zoë]}
