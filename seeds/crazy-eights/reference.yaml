reference:
  turn:
    draw:
      prompt: Cannot play?
      title: Draw
      text: one at a time, until you can play
      picture: glance-stock
    play:
      rules: [play, eight]
      title: Play
      text: |
        the same **suit or rank**, or any eight

        If you can, you must.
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
        Anyone deals first: **{{ hand_size }} each**, or {{ hand_for_two }} for two players. Turn up a card; if it is an
        eight, put it back in the middle of the stock and turn up another. The player to the dealer’s left goes first.
    go-out:
      rules: [go-out, deal-again]
      text: >
        Play your **last card**, and score everyone else’s hand. If the stock is empty and nobody can play, whoever holds
        the fewest points scores instead; tied players each score the rest in full. Whoever had the last turn deals next.
    points:
      rules: [go-out]
      title: Points in a hand
      text: >
        Any eight **{{ eight_points }}**; king, queen or jack **{{ court_points }}**; ace **{{ points("A♠") }}**;
        others **their number**.
    win:
      text: Once anyone has **{{ plural(target, "point") }}** or more, the highest score wins. Ties share the win.

# The positions in its pictures
examples:
  glance-stock:
    given: {hand: [2♥, 5♣], discard: [10♦]}
    steps:
      - draw: 6♦
  glance-play:
    given: {hand: [3♠, 7♥, 8♣], discard: [7♠]}
    steps:
      - play: 7♥
