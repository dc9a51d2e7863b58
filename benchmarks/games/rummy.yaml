format: 1
title: Tiny Rummy
players: {min: 2, max: 3}
settings:
  hand_size: 6
  top_rank: 8
  meld_size: 3
  out_bonus: 10
  target: 30
  suits: [♠, ♥, ♣]
state:
  game: {stock: [], discard: []}
  player: {hand: [], score: 0}
  turn: {picked: []}
terms:
  deck: "[[r, s] for s in suits for r in numbers(1, top_rank)]"
  is_set(some): len(distinct([c[0] for c in some])) == 1
  is_run(some): len(distinct([c[1] for c in some])) == 1 and max(c[0] for c in some) - min(c[0] for c in some) == len(some) - 1
  deadwood: sum(c[0] for c in hand)
rules:
  deal:
    text: Deal {{ hand_size }} cards each. Turn one up as the discard pile; the rest are the stock.
    at: [setup, deal]
    do: |
      stock = deck
      for p in players:
          p.hand = draw(stock, hand_size)
          stock = without(stock, p.hand)
      discard = draw(stock, 1)
      stock = without(stock, discard)
    next: new turn
  draw:
    text: Start your turn by drawing from the stock.
    at: turn
    move: draw
    do: |
      got = pick(stock)
      stock = without(stock, [got])
      hand += [got]
    next: holding
  pick-up:
    text: Or take the top discard. You may not throw it back this turn, unless it is your last card.
    at: turn
    move: pickup
    do: |
      picked = discard[-1]
      hand += [picked]
      discard = discard[:-1]
    next: holding
  meld:
    text: You may lay down **melds** of {{ meld_size }} or more cards, either of one rank or in sequence in one suit.
    at: holding
    move: meld
    choose:
      some: subsets(hand)
    require:
      - {that: len(some) >= meld_size, else: Too few cards.}
      - {that: is_set(some) or is_run(some), else: That is neither a set nor a run.}
    do: hand = without(hand, some)
  throw:
    text: End your turn by discarding a card.
    at: holding
    move: throw
    choose:
      one: hand
    require:
      - {that: one != picked or len(hand) == 1, else: You just picked that up.}
    do: |
      hand = without(hand, [one])
      discard += [one]
    next: thrown
  go-out:
    text: When your hand is empty, score {{ out_bonus }} points plus the ranks in the other hands.
    at: [holding, thrown]
    when: not hand
    do: score += out_bonus + sum(p.deadwood for p in players)
    next: scored
  stock-out:
    text: If a turn ends with the stock empty, nobody scores.
    at: thrown
    when: not stock
    next: scored
  next-player:
    at: thrown
    next: end turn
  win:
    text: The first player to reach {{ target }} points wins.
    at: scored
    when: score >= target
    do: winners = [player]
    next: end game
  redeal:
    text: Otherwise deal again, and the next player starts.
    at: scored
    do: player = left_of(player)
    next: deal
bots:
  greedy:
    - {move: meld, best: len(some)}
    - {move: draw}
    - {move: throw, best: "-len([c for c in hand if c[0] == one[0] or c[1] == one[1] and abs(c[0] - one[0]) == 1])"}
view:
  discard: {pile: discard, label: Discard}
  hand: {cards: hand, label: "{{ player }}"}
examples:
  a-run:
    title: Maya lays a run
    players: [Maya, Theo]
    given: {Maya.hand: [[2, ♠], [3, ♠], [7, ♥], [8, ♣], [1, ♥]], Theo.hand: [[5, ♥], [6, ♣]], discard: [[4, ♠]], stock: [[1, ♠], [2, ♥]]}
    steps:
      - pickup
      - refused: {throw: [4, ♠]}
      - meld: [[2, ♠], [3, ♠], [4, ♠]]
      - throw: [8, ♣]
      - expect: {len(Maya.hand): 2, player: Theo}
  going-out:
    title: Maya goes out and wins
    players: [Maya, Theo]
    given: {Maya.hand: [[7, ♠], [7, ♥], [2, ♣]], Theo.hand: [[5, ♥], [6, ♣]], discard: [[4, ♠]], stock: [[7, ♣], [2, ♥]], Maya.score: "{{ target - 5 }}"}
    steps:
      - draw: [[7, ♣]]
      - meld: [[7, ♠], [7, ♥], [7, ♣]]
      - throw: [2, ♣]
      - expect: {winners: [Maya], Maya.score: "{{ target + 6 + out_bonus }}"}
  dry:
    title: The stock runs dry
    players: [Maya, Theo]
    seed: 3
    given: {Maya.hand: [[7, ♠], [1, ♥], [2, ♣]], Theo.hand: [[5, ♥], [6, ♣]], discard: [[4, ♠]], stock: [[8, ♣]]}
    steps:
      - draw: [[8, ♣]]
      - throw: [8, ♣]
      - expect: {Maya.score: 0, player: Theo}
