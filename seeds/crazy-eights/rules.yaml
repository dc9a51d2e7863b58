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
  suit_name(suit): '{"♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds"}[suit]'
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
      Choose a dealer, who shuffles and deals **{{ plural(hand_size, "card") }}** to each player, or
      **{{ hand_for_two }}** if just two are playing. These are your **hand**: keep it hidden.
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
      If that is an eight, put it back in the middle of the stock and turn up another.
    at: turn-up
    do: |
      discard = draw([one for one in stock if not is_eight(one)], 1)
      named = ""
    next: new turn
  begin:
    title: Begin
    text: The player to the dealer's left goes first. Turns pass to the left.

  play:
    title: Play a card
    text: |
      Put one card on the discard pile. It must match the top card's **suit** ({{ cards(suits) }}) or **rank** (its
      number or letter), or be an **eight**. If you can play, even an eight, **you must**.
    picture: glance-play
    say:
      - when: not hand
        text: "{{ player }} plays {{ their(player) }} last card, the {{ card(one) }}, and goes out."
      - when: is_eight(one)
        text: "{{ player }} plays the {{ card(one) }} on the {{ card(before.top) }}."
      - when: before.named
        text: "{{ player }} follows with the {{ card(one) }}, since {{ suit_name(before.named) }} were named."
      - text: >
          {{ player }} plays the {{ card(one) }} on the {{ card(before.top) }}:
          the same **{{ "suit" if one[-1] == before.suit_to_follow else "rank" }}**.
    at: turn
    move: play
    choose:
      one: {from: hand, else: That card is not in your hand.}
    require:
      - that: fits(one)
        else: >
          {{ player }} cannot play the {{ card(one) }}:
          {{ joined(["the suit named is", suit_name(named)], " ") if named else "it matches neither suit nor rank" }}.
    do: |
      hand = without(hand, [one])
      discard += [one]
      named = ""
    next: played
  draw:
    title: Or draw
    text: If you cannot play, draw from the stock, **one card at a time**, until you can. Then play that card.
    picture: [glance-top, glance-stock]
    say:
      - when: playable
        text: "{{ capital(they(player)) }} draws the {{ card(hand[-1]) }}. {{ capital(they(player)) }} can play it, so {{ they(player) }} must."
      - text: "{{ player }} draws the {{ card(hand[-1]) }}, and still cannot play."
    at: turn
    move: draw
    require:
      - that: not playable
        else: "{{ player }} cannot draw: {{ they(player) }} can play the {{ card(playable[0]) }}, so {{ they(player) }} must."
      - {that: not stock_is_empty, else: The stock is empty.}
    do: hand += draw(stock, 1)
  pass:
    title: Or pass
    text: If you cannot play and the **stock is empty**, pass. That counts as your turn. The discard pile is not shuffled into a new stock.
    say: With no card to play and none to draw, {{ player }} passes.
    at: turn
    move: pass
    require:
      - {that: not playable and stock_is_empty, else: "Play or draw, if you can."}
    next: settled

  eight:
    title: Eights are wild
    text: An eight goes on **any card**. You may play one even if you hold another card that matches.
    picture: glance-eight
    at: played
    when: is_eight(top) and hand
    next: naming
  plain-card:
    at: played
    next: settled
  name-a-suit:
    title: Name a suit
    text: After your eight, **name any suit**. The next card played must be of that suit, or another eight. If the eight was your last card, you name nothing.
    picture: glance-name
    say: "{{ capital(they(player)) }} names **{{ suit_name(suit) }}**."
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
      Play your **last card** and you **go out**: the deal ends, and you score the points in everyone else's hand.
      You may go out on an {{ words(8) }}.
    say: >
      {{ lowest }} {{ noun(len(lowest), "scores", "each score") }}
      **{{ summed([p.penalty for p in without(players, lowest)] or [0]) }}** from the other {{ noun(len(players) - len(lowest), "hand") }}.
    shows: [leftovers]
    at: settled
    when: not hand or stock_is_empty and not any(p.playable for p in players)
    do: |
      prize = sum(p.penalty for p in without(players, lowest))
      for p in lowest:
          p.score += prize
    next: scored
  blocked-deal:
    title: A blocked deal
    text: |
      If a turn ends with the stock empty and **nobody able to play**, the deal ends at once. Whoever holds the
      **fewest points** scores the other hands. Players who tie for fewest each score the rest in full, but not each other's hands.
  next-player:
    at: settled
    next: end turn
  win:
    title: Win
    text: Once anyone has **{{ plural(target, "point") }}** or more, the game ends and the highest score wins. Players who tie share the win.
    say:
      - when: len(winners) == 1
        text: >
          With {{ their(winners[0]) }} earlier {{ winners[0].score - sum(p.penalty for p in without(players, lowest)) }},
          {{ they(winners[0]) }} has **{{ winners[0].score }}** and wins the game.
      - text: "{{ winners }} share the win, with **{{ winners[0].score }}** each."
    panel: join
    at: scored
    when: any(p.score >= target for p in players)
    do: winners = [p for p in players if p.score == max(q.score for q in players)]
    next: end game
  deal-again:
    title: Deal again
    text: If nobody has won yet, the player who went out shuffles all the cards and deals again. After a blocked deal, the dealer is whoever last played or passed.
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
