format: 1
title: Salvage
players: {min: 2, max: 4}
components:
  finds: {kind: cards, from: finds.csv}
  coins: {kind: cards, faces: [1, 2, 3], count: 6}
settings: {target: 15, hand_size: 3}
state:
  game: {sea: [], discard: [], haul: [], bank: [], spent: []}
  player: {hand: [], bid: [], gold: 0}
secret: {hand: owner, sea: nobody, bank: nobody}
terms:
  buyer: "with_most([sum(p.bid), p == player] for p in players)[0]"
rules:
  deal:
    text: Shuffle the finds to make the sea. Deal {{ hand_size }} coins to each player.
    at: setup
    do: |
      sea = finds
      bank = coins
      for p in players: deal hand_size from bank to p.hand
    next: new turn
  dive:
    text: Turn up a card from the sea, and add it to the haul. If the sea is empty, shuffle the discards to refill it.
    at: turn
    move: dive
    do: deal 1 from sea to haul reshuffling discard
    next: dived
  bust:
    text: A second Shark loses the whole haul.
    at: dived
    when: count(haul, "Shark") == 2
    do: move haul to discard
    next: end turn
  safe: {at: dived, next: turn}
  sell:
    text: Instead of diving again, you may sell the haul.
    at: turn
    move: sell
    require: [{that: haul, else: There is nothing to sell yet.}]
    next: bidding
  bid:
    text: Everyone bids one or two coins, face down. Reveal them together.
    at: bidding
    move: bid
    everyone: true
    choose:
      offer: {from: hand, count: [1, 2]}
    do: move offer from hand to bid
    next: sold
  buy:
    text: The highest bid scores the haul’s gold. The diver wins a tie, or else the earliest seat.
    at: sold
    do: |
      buyer.gold += sum(c.gold for c in haul)
      move haul to discard
    next: paying
  pay:
    text: Every bid is spent, and everyone draws one coin.
    at: paying
    do: |
      for p in players: move p.bid to spent
      for p in players: deal 1 from bank to p.hand reshuffling spent
    next: paid
  win:
    text: The first to {{ target }} gold wins.
    at: paid
    when: any(p.gold >= target for p in players)
    do: winners = with_most(p.gold for p in players)
    next: end game
  next-diver: {at: paid, next: end turn}
bots:
  wary:
    - {move: sell, when: "'Shark' in haul"}
    - {move: dive}
    - {move: bid, best: sum(offer)}
odds:
  bitten:
    title: One more dive meets the second Shark
    given: {sea: [], discard: [Shark, Pearl, Bottle, Bottle], haul: [Shark]}
    first: dive
    play: wary
    until: len(haul) != 1
    chance: count(haul, "Shark") == 2
examples:
  auction:
    title: Maya sells her haul
    given: {Maya.hand: [1, 1, 3], Theo.hand: [2, 3, 3], bank: [1, 2, 2], Theo.gold: "{{ target - 4 }}"}
    steps:
      - refused: sell
      - dive: [Pearl]
      - dive: [Shark]
      - sell
      - refused: {bid: [1, 1, 3]}
      - bid: [3, 1]
      - bid: {offer: [2, 3], gets: [2, 1]}
      - expect: {winners: [Theo], Maya.hand: [1, 2]}
  bitten:
    title: One dive too many
    given: {sea: [Shark], discard: [Bottle, Compass, Shark], haul: [Pearl]}
    steps:
      - dive: [Shark]
      - dive: [Shark]
      - expect: {haul: [], player: Theo, discard: [Pearl, Shark, Shark]}
  tie:
    show: false
    seed: 1
    given: {haul: [Compass], Maya.hand: [2], Theo.hand: [1, 1]}
    steps:
      - sell
      - bid: [2]
      - bid: [1, 1]
      - expect: {Maya.gold: 2, player: Theo}
