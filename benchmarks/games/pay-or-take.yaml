format: 1
title: Not For Me
players: {min: 3, max: 7}
settings:
  low: 3
  high: 35
  removed: 9
  chips_few: 11
  chips_six: 9
  chips_seven: 7
state:
  game: {deck: [], offer: 0, pot: 0}
  player: {taken: [], chips: 0}
terms:
  card_points: sum(c for c in taken if c - 1 not in taken)
  total: card_points - chips
rules:
  set-up:
    text: |
      Shuffle the cards {{ low }} to {{ high }}, and remove {{ removed }} unseen. Take {{ chips_few }} chips each:
      {{ chips_six }} with six players, and {{ chips_seven }} with {{ words(max_players) }}.
    at: setup
    do: |
      deck = without(numbers(low, high), draw(numbers(low, high), removed))
      for p in players:
          p.chips = chips_few if len(players) <= 5 else chips_six if len(players) == 6 else chips_seven
    next: flip
  scoring:
    text: |
      When the cards run out, add up your cards, counting only the **lowest card of each run**. Subtract your chips.
      The lowest total wins.
    at: flip
    when: not deck
    do: winners = [p for p in players if p.total == min(q.total for q in players)]
    next: end game
  flip:
    text: Turn up the top card.
    at: flip
    do: |
      offer = pick(deck)
      deck = without(deck, [offer])
    next: new turn
  decline:
    text: Put one chip on the card, and the turn passes left. With no chips you cannot decline.
    at: turn
    move: decline
    require:
      - {that: chips > 0, else: You have no chips.}
    do: |
      chips -= 1
      pot += 1
    next: end turn
  take:
    text: Take the card and all the chips on it. Then turn up the next card, and choose again.
    at: turn
    move: take
    do: |
      taken = sorted(taken + [offer])
      chips += pot
      pot = 0
    next: flip
view:
  offer: {cards: offer, label: On offer}
  pot: {tokens: pot, label: Chips on it}
  taken: {cards: taken, label: "{{ player }}"}
examples:
  bidding:
    title: Zoë takes the chips
    players: [Maya, Theo, Zoë]
    given: {offer: 17, deck: [5, 18, 30]}
    steps:
      - decline
      - decline
      - take: 30
      - expect: {Zoë.taken: [17], Zoë.chips: "{{ chips_few + 2 }}", player: Zoë}
  broke:
    title: Out of chips
    players: [Maya, Theo, Zoë]
    given: {offer: 33, deck: [5, 18], Maya.chips: 0, pot: 4}
    steps:
      - refused: decline
      - take: 5
      - expect: {Maya.chips: 4}
  runs:
    title: A run saves Maya
    players: [Maya, Theo, Zoë]
    given: {offer: 21, deck: [], Maya.taken: [20, 22], Theo.taken: [8, 30], Zoë.taken: [12, 25], Maya.chips: 5, Theo.chips: 12, Zoë.chips: 16}
    steps:
      - take
      - expect: {Maya.total: 15, winners: [Maya]}
