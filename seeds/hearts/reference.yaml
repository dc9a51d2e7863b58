words: {your_turn: Each trick}

reference:
  until: take
  turn:
    lead:
      text: no heart until **broken**
      picture: glance-lead
    play:
      repeat: clockwise
      title: Follow
      text: "**suit** if you can"
      picture: glance-follow
    take:
      title: Take
      text: "**highest** of that suit; lead next"
      picture: whole-trick
  notes:
    deal:
      rules: [deal, pass, keep]
      title: Deal and pass
      text: Deal **{{ hand_size }} each**; aces are high. Then pass **{{ cards_passed }} cards**, face down.
      picture: passing
    first-trick:
      rules: [open, first-trick]
      title: First trick
      text: The {{ card("2♣") }} leads. Play **no points**, unless you hold nothing else.
      picture: opening
    break-hearts:
      title: Breaking hearts
      text: Any heart or the {{ card("Q♠") }} breaks them. With only hearts, you may lead one.
      picture: breaking 1
    score:
      title: Score
      text: Each heart that you took is **{{ plural("2♥".points, "point") }}**. The {{ card("Q♠") }} is **{{ "Q♠".points }}**.
    shoot-the-moon:
      text: Take all the points, and **everyone else** scores **{{ all_points }}** instead.
    win:
      rules: [win, deal-again]
      title: Win
      text: Play on until anyone has **{{ target }} or more**. The **lowest** score wins.
  text: |
    ## Which way to pass

    :: table passes

# The positions in its pictures
examples:
  glance-lead:
    players: [Maya, Theo, Zoë, Omar]
    given: &glance {leader: Maya, Maya.hand: [9♦, 4♣], Theo.hand: [K♦, 6♣], Zoë.hand: [7♣, 2♠], Omar.hand: [8♣, Q♠]}
    steps:
      - lead: 9♦
  glance-follow:
    players: [Maya, Theo, Zoë, Omar]
    given: *glance
    steps:
      - lead: 9♦
      - play: K♦
