format: 1
title: Picnic
players: {min: 3, max: 4}
components:
  food: {kind: cards, from: cards.tsv}
settings: {hand_size: 4}
state:
  game: {deck: [], discard: [], round: 0}
  player: {hand: [], basket: [], score: 0}
secret: {hand: owner, deck: nobody}
terms:
  worth: sum(c.points for c in basket) + sum(c.pair * (count(basket, c) // 2) for c in distinct(basket))
rules:
  shuffle:
    at: setup
    do: deck = food
    next: dealing
  deal:
    text: Each round, deal {{ hand_size }} cards to each player.
    at: dealing
    do: |
      round += 1
      for p in players: deal hand_size from deck to p.hand
    next: new turn
  keep:
    text: Everyone picks a card from their hand. Reveal them together, and lay each in its player’s basket.
    at: turn
    move: keep
    everyone: true
    choose: {card: hand}
    do: move card from hand to basket
    next: kept
  pass:
    text: Pass the rest of your hand to the left. In the second round, pass it to the right.
    at: kept
    when: hand
    do: |
      if round == 1: pass hand left
      else: pass hand right
    next: new turn
  score:
    text: When the hands are empty, score your basket and discard it.
    at: kept
    do: |
      for p in players:
          p.score += p.worth
          move p.basket to discard
    next: scored
  win:
    text: After two rounds, the highest score wins.
    at: scored
    when: round == 2
    do: winners = with_most(p.score for p in players)
    next: end game
  again: {at: scored, next: dealing}
bots:
  greedy:
    - {move: keep, best: card.points + card.pair * (card in basket)}
odds:
  last-pick:
    title: Maya wins from here
    given:
      round: 2
      deck: []
      Maya.hand: [Cake, Ants]
      Theo.hand: [Cherry, Sandwich]
      Zoë.hand: [Cherry, Ants]
    play: random
    others: random
    until: end game
    chance: Maya in winners
examples:
  first-pick:
    title: Keep one, and pass the rest
    given:
      deck: []
      Maya.hand: [Cake, Cherry, Ants]
      Theo.hand: [Cherry, Lemonade, Sandwich]
      Zoë.hand: [Ants, Ants, Sandwich]
    steps:
      - keep: Cake
      - keep: Cherry
      - keep: Sandwich
      - expect: {Theo.hand: [Cherry, Ants], Maya.hand: [Ants, Ants], Zoë.basket: [Sandwich]}
  last-pick:
    title: The end of the picnic
    given:
      round: 2
      deck: []
      Maya.hand: [Ants]
      Maya.basket: [Cake, Sandwich]
      Theo.hand: [Cherry]
      Theo.basket: [Cherry, Lemonade]
      Zoë.hand: [Lemonade]
      Zoë.basket: [Lemonade, Cherry]
    steps:
      - keep: Ants
      - keep: Cherry
      - keep: Lemonade
      - expect: {Maya.score: 4, Theo.score: 6, Zoë.score: 4, winners: [Theo]}
  second-round:
    show: false
    seed: 1
    given: {Maya.hand: [Ants], Theo.hand: [Cake], Zoë.hand: [Cherry]}
    steps:
      - keep: Ants
      - keep: Cake
      - keep: Cherry
      - expect: {round: 2, len(hand): "{{ hand_size }}", Theo.score: 3}
