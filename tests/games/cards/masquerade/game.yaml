format: 1
title: Masquerade
players: {min: 3, max: 4, out: not hand}
components:
  guests: {kind: cards, from: cards.csv}
state:
  game: {deck: [], discard: []}
  player: {hand: [], seen: []}
secret: {hand: owner, seen: owner, deck: nobody}
terms:
  rivals: without(still_in, [player])
  standing: hand[0].value
rules:
  deal:
    text: Deal one guest to each player.
    at: setup
    do: |
      deck = guests
      for p in players: deal 1 from deck to p.hand
    next: new turn
  win:
    text: When one player is left, or one card in the deck, whoever holds the highest guest wins.
    at: turn
    when: len(still_in) == 1 or len(deck) == 1
    do: winners = with_most(p.standing for p in still_in)
    next: end game
  draw:
    text: Start your turn by drawing a card.
    at: turn
    move: draw
    do: deal 1 from deck to hand
    next: playing
  play:
    text: Then play one of your two guests, and use its power.
    at: playing
    move: play
    choose: {card: hand}
    do: move card from hand to discard
    next: power
  guess:
    text: "**Gossip.** {{ 'Gossip'.text }}"
    at: power
    move: accuse
    choose: {rival: rivals, guest: "[c for c in guests if c.power != 'guess']"}
    require: discard[-1].power == "guess"
    do: |
      if guest in rival.hand: move rival.hand to discard
    next: end turn
  peek:
    text: "**Valet.** {{ 'Valet'.text }}"
    at: power
    move: peek
    choose: {rival: rivals}
    require: discard[-1].power == "peek"
    do: seen = rival.hand
    next: end turn
  duel:
    text: "**Duellist.** {{ 'Duellist'.text }}"
    at: power
    move: challenge
    choose: {rival: rivals}
    require: discard[-1].power == "duel"
    do: |
      if standing > rival.standing: move rival.hand to discard
      elif standing < rival.standing: move hand to discard
    next: end turn
  swap:
    text: "**Dancer.** {{ 'Dancer'.text }}"
    at: power
    move: swap
    choose: {rival: rivals}
    require: discard[-1].power == "swap"
    do: hand, rival.hand = rival.hand, hand
    next: end turn
  leave:
    text: "**Host.** {{ 'Host'.text }}"
    at: power
    when: discard[-1].power == "leave"
    do: move hand to discard
    next: end turn
  no-power: {at: power, when: "not discard[-1].power", next: end turn}
bots:
  careful:
    - {move: play, best: -card.value}
    - {move: accuse, best: guest in seen}
odds:
  blind-guess:
    title: A guess at random puts someone out
    at: power
    given: {deck: [Poet, Poet], discard: [Gossip], Maya.hand: [Valet], Theo.hand: [Host], Zoë.hand: [Dancer]}
    play: random
    others: random
    until: end turn
    chance: len(still_in) == 2
examples:
  unmasked:
    meant: true
    title: A look, and then a guess
    given:
      deck: [Gossip, Gossip, Poet, Poet, Duellist, Valet]
      Maya.hand: [Valet]
      Theo.hand: [Host]
      Zoë.hand: [Dancer]
    steps:
      - draw: [Gossip]
      - play: Valet
      - peek: Theo
      - expect: {Maya.seen: [Host]}
      - draw: [Poet]
      - play: Poet
      - draw: [Poet]
      - play: Poet
      - draw: [Duellist]
      - play: Gossip
      - accuse: {rival: Theo, guest: Host}
      - expect: {still_in: [Maya, Zoë], player: Zoë}
  last-dance:
    title: A swap and a duel
    given:
      deck: [Gossip, Poet, Duellist, Valet]
      Maya.hand: [Dancer]
      Theo.hand: [Poet]
      Zoë.hand: []
    steps:
      - draw: [Gossip]
      - play: Dancer
      - refused: {swap: Zoë}
      - swap: Theo
      - draw: [Duellist]
      - play: Duellist
      - challenge: Maya
      - expect: {winners: [Maya]}
  host:
    title: The Host leaves
    given: {deck: [Gossip, Poet, Host], Maya.hand: [Valet], Theo.hand: [Poet], Zoë.hand: [Dancer]}
    steps:
      - draw: [Host]
      - play: Host
      - expect: {still_in: [Theo, Zoë]}
