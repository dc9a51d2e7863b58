format: 1
title: Crazy Eights
players: {min: 2, max: 5}

settings:
  hand_size: 5
  hand_for_two: 7
  target: 100
  eight_points: 50
  court_points: 10
  suits: [♠, ♥, ♣, ♦]
  ranks: [A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K]

state:
  game: {discard: [], named: ""}      # named: the suit called for by an eight on top
  player: {hand: [], score: 0}

terms:
  deck: "[rank + suit for suit in suits for rank in ranks]"
  held: "[one for p in players for one in p.hand]"
  stock: without(deck, discard + held)
  rank_of(one): one[:-1]
  is_eight(one): one[0] == "8"
  top: discard[-1]
  suit_to_follow: named or top[-1]
  fits(one): is_eight(one) or one[-1] == suit_to_follow or rank_of(one) == rank_of(top)
  playable: "[one for one in hand if fits(one)]"
  points(one): eight_points if is_eight(one) else court_points if one[0] in "JQK" else index_of(ranks, rank_of(one)) + 1
  penalty: sum(points(one) for one in hand)
  lowest: "[p for p in players if p.penalty == min(q.penalty for q in players)]"
  stock_is_empty: len(discard) + len(held) == len(deck)

rules:
  deal:
    title: Deal
    text: |
      Shuffle, and deal **{{ plural(hand_size, "card") }}** to each player, or **{{ hand_for_two }}** if just two are playing.
      Keep your hand hidden.
    at: [setup, deal]
    do: |
      discard = []
      for p in players:
          p.hand = []
      for p in players:
          p.hand = draw(stock, hand_for_two if len(players) == 2 else hand_size)
    next: turn-up
  turn-up:
    title: Turn up a card
    text: |
      Put the rest face down as the **stock**. Turn up its top card to start the **discard pile**.
      If that is an eight, bury it and turn up another.
    at: turn-up
    do: |
      discard = draw([one for one in stock if not is_eight(one)], 1)
      named = ""
    next: new turn
  begin:
    title: Begin
    text: The player to the dealer's left goes first. Turns go to the left.

  play:
    title: Play a card
    text: Put one card on the discard pile. It must match the top card's **suit or rank**, or be an eight.
    say:
      - when: is_eight(one)
        text: "{{ player }} plays the {{ card(one) }}, which goes on anything."
      - when: one[-1] == before.suit_to_follow
        text: "{{ player }} follows suit with the {{ card(one) }}."
      - text: "{{ player }} matches the rank with the {{ card(one) }}."
    highlight: '{"discard": one}'
    at: turn
    move: play
    choose:
      one: {from: hand, else: That card is not in your hand.}
    require:
      - that: fits(one)
        else: >
          The {{ card(one) }} is no {{ card(suit_to_follow) }}{{ "" if named else ", and does not match the rank" }}.
    do: |
      hand = without(hand, [one])
      discard += [one]
      named = ""
    next: played
  draw:
    title: Or draw
    text: If you cannot play, **draw one card at a time** until you can. Then play it.
    say: "{{ player }} cannot play, and draws the {{ card(hand[-1]) }}."
    at: turn
    move: draw
    require:
      - that: not playable
        else: "{{ player }} can play the {{ card(playable[0]) }}, and so may not draw."
      - {that: not stock_is_empty, else: The stock is empty.}
    do: hand += draw(stock, 1)
  pass:
    title: Or pass
    text: If you cannot play and the **stock is empty**, your turn is over.
    say: With no card to play and none to draw, {{ player }} passes.
    at: turn
    move: pass
    require:
      - {that: not playable and stock_is_empty, else: "Play or draw, if you can."}
    next: settled

  eight:
    title: Eights are wild
    text: You may play an eight on **any card**, even if you hold another that fits.
    at: played
    when: is_eight(top) and hand
    next: naming
  plain-card:
    at: played
    next: settled
  name-a-suit:
    title: Name a suit
    text: After your eight, **name any suit**. The next card played must be of that suit, or another eight.
    say: "{{ player }} names {{ card(suit) }}."
    panel: join
    at: naming
    move: name
    choose:
      suit: suits
    do: named = suit
    next: settled

  go-out:
    title: Go out
    text: |
      The first player with **no cards left** wins the deal, and scores the points in everyone else's hand.

      If the stock is empty and nobody can play, whoever holds the fewest points wins the deal instead.
    say: "{{ lowest }} {{ noun(len(lowest), 'scores', 'score') }} **{{ lowest[0].score - before.lowest[0].score }}** from the other hands."
    shows: [leftovers]
    at: settled
    when: not hand or stock_is_empty and not any(p.playable for p in players)
    do: |
      prize = sum(p.penalty for p in without(players, lowest))
      for p in lowest:
          p.score += prize
    next: scored
  next-player:
    at: settled
    next: end turn
  win:
    title: Win
    text: The first player with **{{ plural(target, "point") }}** or more wins the game.
    say: With {{ winners[0].score }} in all, that wins the game.
    panel: join
    at: scored
    when: any(p.score >= target for p in players)
    do: winners = [p for p in players if p.score == max(q.score for q in players)]
    next: end game
  deal-again:
    title: Deal again
    text: Until then, whoever took the last turn shuffles all the cards and deals again.
    at: scored
    do: player = left_of(player)
    next: deal

bots:
  # Saves its eights, sheds high cards first, and names the suit that it holds most of.
  thrifty:
    - move: play
      best: [not is_eight(one), points(one)]
    - move: name
      best: count([one[-1] for one in hand], suit)
    - {move: draw}
    - {move: pass}
