format: 1
title: Go Fish
players: {min: 2, max: 5}
settings:
  hand_small: 5
  hand_big: 7
  few_players: 3
  book_size: 4
  ranks: 13
state:
  game: {pond: []}
  player: {hand: [], books: []}
  turn: {asked: 0, lucky: false}
terms:
  deck: numbers(1, ranks) * book_size
  complete: "[r for r in distinct(hand) if count(hand, r) == book_size]"
  most: max(len(p.books) for p in players)
rules:
  deal:
    text: Deal {{ hand_big }} cards each, or {{ hand_small }} with more than {{ few_players }} players. The rest are the **pond**.
    at: setup
    do: |
      pond = deck
      for p in players:
          p.hand = sorted(draw(pond, hand_big if len(players) <= few_players else hand_small))
          pond = without(pond, p.hand)
    next: new turn
  lay-book:
    text: Whenever you hold all {{ book_size }} cards of a rank, lay them down as a **book**.
    at: [turn, got]
    when: complete
    do: |
      books += complete
      hand = [c for c in hand if c not in books]
  game-over:
    text: When all the books are down, whoever has most wins.
    at: [turn, got]
    when: not pond and not any(p.hand for p in players)
    do: winners = [p for p in players if len(p.books) == most]
    next: end game
  refill:
    text: If you start a turn with no cards, draw one.
    at: turn
    when: not hand and pond
    do: |
      hand = draw(pond, 1)
      pond = without(pond, hand)
  sit-out:
    text: With no cards and no pond, you sit out.
    at: turn
    when: not hand
    next: end turn
  ask:
    text: Ask another player for a rank **that you hold**. They must give you all that they have.
    at: turn
    move: ask
    choose:
      who: without(players, [player])
      rank: {from: distinct(hand), else: You must hold that rank.}
    do: |
      taken = [c for c in who.hand if c == rank]
      who.hand = without(who.hand, taken)
      hand = sorted(hand + taken)
      asked = rank
      lucky = len(taken) > 0
    next: answered
  fish:
    text: If they have none, **go fish** by drawing a card from the pond, if any are left.
    at: answered
    when: not lucky and pond
    do: |
      caught = pick(pond)
      pond = without(pond, [caught])
      hand = sorted(hand + [caught])
      lucky = caught == asked
    next: got
  no-fishing:
    at: answered
    next: got
  again:
    text: If you got the rank that you asked for, go again.
    at: got
    when: lucky
    next: new turn
  next-player:
    text: Otherwise the turn passes left.
    at: got
    next: end turn
view:
  hand: {cards: hand, label: "{{ player }}", each_player: true}
  books: {tokens: books, label: Books}
examples:
  asking:
    title: A hit, then a miss
    players: [Maya, Theo]
    given: {Maya.hand: [2, 5, 9], Theo.hand: [5, 5, 8], pond: [1, 3, 9]}
    steps:
      - refused: {ask: {who: Theo, rank: 8}}
      - ask: {who: Theo, rank: 5}
      - ask: {who: Theo, rank: 2, gets: [3]}
      - expect: {Maya.hand: [2, 3, 5, 5, 5, 9], player: Theo}
  lucky-book:
    title: A lucky catch makes a book
    players: [Maya, Theo]
    given: {Maya.hand: [9, 9, 9], Theo.hand: [5, 8], pond: [1, 3, 9]}
    steps:
      - ask: {who: Theo, rank: 9, gets: [9, 1]}
      - expect: {Maya.books: [9], Maya.hand: [1], player: Maya}
  ending:
    title: The last book
    players: [Zoë, Maya, Theo]
    given: {Zoë.hand: [], Maya.hand: [7, 7], Theo.hand: [7, 7], pond: [], Zoë.books: [1, 2, 3, 4], Maya.books: [5, 6, 8, 9], Theo.books: [10, 11, 12, 13]}
    steps:
      - ask: {who: Theo, rank: 7}
      - expect: {winners: [Maya]}
