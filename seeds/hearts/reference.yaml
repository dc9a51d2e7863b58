reference:
  turn:
    lead:
      prompt: Won the last trick?
      text: any card, but **no heart** until they are broken
      picture: breaking 1
    play:
      prompt: Everyone else
      title: Follow
      text: suit if you can, or else play any card
      picture: glance-follow
    take:
      prompt: All four have played?
      text: The **highest card of the suit led** wins, and leads next. Aces are high.
      picture: whole-trick
  notes:
    deal:
      rules: [deal, pass, keep]
      title: Deal and pass
      text: >
        Deal **{{ hand_size }} each**, and pass **{{ cards_passed }}**: left on the first deal, then right, then across,
        then not at all.
    first-trick:
      rules: [open, first-trick]
      title: First trick
      text: The {{ card("2♣") }} leads. Play **no points**, unless you hold nothing else.
    break-hearts:
      title: Breaking hearts
      text: Any heart or the {{ card("Q♠") }} breaks them. With only hearts, you may lead one.
    score:
      title: Score
      text: Each heart that you took is **{{ plural("2♥".points, "point") }}**. The {{ card("Q♠") }} is **{{ "Q♠".points }}**.
    shoot-the-moon:
      text: Take all the points, and **everyone else** scores **{{ all_points }}** instead.
    win:
      rules: [win, deal-again]
      title: Win
      text: Deal again until someone has **{{ target }} or more**. The **lowest** score wins.

# The positions in its pictures
examples:
  glance-follow:
    players: [Maya, Theo, Zoë, Omar]
    given: {leader: Maya, Maya.hand: [9♦, 4♣], Theo.hand: [K♦, 6♣], Zoë.hand: [7♣, 2♠], Omar.hand: [8♣, Q♠]}
    steps:
      - lead: 9♦
      - play: K♦
