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
          shows: [table, fan, stock, discard]
          caption: Zoë has dealt for three, so Maya goes first.

  matching:
    title: Same suit, or same rank
    situation: Lena and Omar are playing a game for two. The top card is the {{ card(top) }}.
    players: [Lena, Omar]
    given: {Lena.hand: [2♣, J♣, 6♥, 9♦], Omar.hand: [3♥, 4♠, J♦, 5♦], discard: [K♥, 4♥, 4♣]}
    steps:
      - play: J♣
      - play: J♦
      - refused: {play: 6♥}
      - note: She must play the {{ card('9♦') }}.
      - refused: draw
        show: false
      - legal: {play: [9♦]}

  drawing:
    title: Kenji draws an eight
    situation: He has no diamond, no ten and no eight to play on the {{ card(top) }}.
    players: [Kenji, Lena]
    given: {Kenji.hand: [2♥, 5♣], Lena.hand: [3♠, 7♥], discard: [4♦, 10♦]}
    steps:
      - legal: [draw]
      - draw: K♣
      - draw: 8♠
      - play: 8♠
      - name: ♣
      - note: He holds more clubs than any other suit.
      - expect: {Kenji.hand: [2♥, 5♣, K♣], player: Lena}

  wild:
    title: Ines changes the suit
    situation: She has no spade and no king, so she must play her eight.
    players: [Ines, Ravi]
    given: {Ines.hand: [4♥, J♥, 8♣, 2♦], Ravi.hand: [9♣, 6♥, A♠], discard: [3♠, K♠]}
    steps:
      - play: 8♣
      - legal: {name: [♠, ♥, ♣, ♦]}
      - name: ♥
      - note: She has two hearts left to play.
      - refused: {play: 9♣}
      - play: 6♥
      - expect: {suit_to_follow: ♥, player: Ines}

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
    situation: She has {{ plural(score, 'point') }} from earlier deals, and now plays her last card, the {{ card(hand[0]) }}.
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

  blocked:
    title: Lena and Omar are blocked
    situation: The stock is empty, and neither player can match the {{ card(top) }}.
    players: [Lena, Omar]
    at: settled
    seed: 1
    given:
      Lena.hand: [9♠, J♠, 4♥]
      Omar.hand: [2♣, 5♣]
      discard: "{{ without(deck, ['9♠', 'J♠', '4♥', '2♣', '5♣']) }}"
    steps:
      - note: Nobody went out, but he holds the fewest points.
      - expect: {Omar.score: "{{ court_points + 13 }}", Lena.score: 0}

  shared-win:
    show: false
    players: [Maya, Theo, Zoë]
    at: settled
    given:
      Maya.score: "{{ target - 1 }}"
      Theo.score: "{{ target - 1 }}"
      Maya.hand: [2♣]
      Theo.hand: [2♠]
      Zoë.hand: [9♥]
      discard: "{{ without(deck, ['2♣', '2♠', '9♥']) }}"
    steps:
      - expect: {winners: [Maya, Theo], Theo.score: "{{ target + 8 }}"}

  # The pictures beside the rules
  glance-eight:
    given: {hand: [4♥, J♥, 8♣], discard: [K♦]}
    steps:
      - play: 8♣

  glance-name:
    given: {hand: [4♥, J♥, 8♣], discard: [K♦]}
    steps:
      - {play: 8♣, show: false}
      - name: ♥

  glance-top:
    given: {hand: [2♥, 5♣], discard: [7♠]}
    steps:
      - show: {shows: [discard]}

  next-deal:
    players: [Maya, Theo]
    seed: 1
    given: {Maya.hand: [5♥], Theo.hand: [3♣], discard: [9♥]}
    steps:
      - play: 5♥
      - expect: {Maya.score: 3, len(Maya.hand): "{{ hand_for_two }}", player: Theo}
