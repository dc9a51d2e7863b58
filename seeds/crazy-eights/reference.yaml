reference:
  turn:
    draw:
      prompt: Cannot play?
      title: Draw
      text: one at a time, until you can play
      picture: glance-stock
    play:
      rules: [play, eight]
      prompt: If you can, you must
      title: Play
      text: the same **suit or rank**, or any eight
      picture: glance-play
    pass:
      prompt: Stock empty too?
      title: Pass
      text: Only if you can neither play nor draw.
    name-a-suit:
      prompt: Played an eight?
      text: The next card must be of that suit, or an eight.
  notes:
    deal:
      rules: [deal, turn-up, begin]
      text: >
        Deal **{{ plural(hand_size, "card") }} each** ({{ hand_for_two }} for two players). The rest are the **stock**, to draw from. Turn one up;
        if it is an eight, bury it mid-stock and turn up another. Play starts on the dealer’s left, and passes left.
    go-out:
      text: >
        Play your **last card**, even an eight, and score everyone else’s hand:
        eights **{{ eight_points }}**; kings, queens and jacks **{{ court_points }}**; aces **{{ points("A♠") }}**;
        others **their number**.
    blocked-deal:
      rules: [blocked-deal, go-out]
      text: >
        Stock empty, and nobody can play? The hand with the **fewest points** scores the rest. Tied hands each score the rest, but not each other.
    win:
      rules: [win, deal-again]
      title: Win, or deal again
      text: >
        At **{{ plural(target, "point") }}** or more, the highest score wins; ties share the win. Until then, the next dealer is whoever last played or passed.

# The positions in its pictures
examples:
  glance-stock:
    given: {hand: [2♥, 5♣], discard: [7♠]}
    steps:
      - draw: 7♥
  glance-play:
    given: {hand: [2♥, 5♣, 7♥], discard: [7♠]}
    steps:
      - play: 7♥
