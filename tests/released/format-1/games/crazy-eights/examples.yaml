examples:
  dealt:
    players: [Maya, Theo, Zoë]
    given:
      Maya.hand: [3♠, Q♠, 7♥, 8♣, 10♦]
      Theo.hand: [2♥, 5♣, K♣, 4♦, J♦]
      Zoë.hand: [A♠, 6♠, 9♥, 4♣, 2♦]
      discard: [7♠]
    steps:
      - legal: {play: [3♠, Q♠, 7♥, 8♣]}
      - show:
          highlight: playable
          shows: [theirs, stock, discard, hand]
          caption: Ready to play. Any of Maya's marked cards can go on the {{ card(top) }}.

  matching:
    title: suit or rank
    players: [Maya, Theo]
    given: {Maya.hand: [3♠, Q♠, 7♥, 10♦], Theo.hand: [2♥, 5♣, Q♦, 4♦], discard: [7♠]}
    steps:
      - play: Q♠
      - play: Q♦
      - refused: {play: 7♥}
      - refused: draw
        show: false
      - legal: {play: [10♦]}

  drawing:
    title: Theo has to draw
    players: [Theo, Maya]
    given: {Theo.hand: [2♥, 5♣], Maya.hand: [3♠, 7♥], discard: [4♦, 10♦]}
    steps:
      - legal: [draw]
      - draw: K♠
      - draw: 6♦
      - play: 6♦
      - expect: {Theo.hand: [2♥, 5♣, K♠], player: Maya}

  wild:
    title: Zoë changes the suit
    players: [Zoë, Maya]
    given: {Zoë.hand: [4♥, J♥, 8♣, 2♦], Maya.hand: [9♣, 6♥, A♠], discard: [3♠, K♠]}
    steps:
      - play: 8♣
      - legal: {name: [♠, ♥, ♣, ♦]}
      - name: ♥
      - refused: {play: 9♣}
      - play: 6♥
      - expect: {suit_to_follow: ♥, player: Zoë}

  no-stock:
    players: [Maya, Theo]
    given:
      Maya.hand: [2♣, 5♣]
      Theo.hand: [9♦, J♠]
      discard: "{{ without(deck, ['2♣', '5♣', '9♦', 'J♠']) }}"
    steps:
      - refused: draw
        show: false
      - pass
      - expect: {player: Theo}

  going-out:
    title: Maya goes out
    players: [Maya, Theo, Zoë]
    given:
      Maya.score: "{{ max(target - 60, 0) }}"
      Maya.hand: [5♥]
      Theo.hand: [K♣, 4♦]
      Zoë.hand: [A♠, 8♦, 6♣]
      discard: [2♥, 9♥]
    steps:
      - play: 5♥
      - expect: {Maya.score: "{{ max(target - 60, 0) + court_points + eight_points + 11 }}", winners: [Maya]}

  next-deal:
    players: [Maya, Theo]
    seed: 1
    given: {Maya.hand: [5♥], Theo.hand: [3♣], discard: [9♥]}
    steps:
      - play: 5♥
      - expect: {Maya.score: 3, len(Maya.hand): "{{ hand_for_two }}", player: Theo}
