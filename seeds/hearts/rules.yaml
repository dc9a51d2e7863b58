format: 1
title: Hearts
players: {min: 4, max: 4}

settings:
  target: 100
  cards_passed: 3
  directions: [left, right, across, none]

state:
  game: {deck: [], trick: [], leader: 0, broken: false, deals: 0}
  player: {hand: [], taken: [], score: 0}

secret: {hand: owner, deck: nobody}

terms:
  hand_size: len(pack) // len(players)
  direction: directions[(deals - 1) % len(directions)]
  receiver: '{"left": left_of(player), "right": right_of(player), "across": left_of(left_of(player))}[direction]'
  first_trick: len(hand) == hand_size
  suit_led: trick[0].suit
  can_follow: any(one.suit == suit_led for one in hand)
  top_rank: max(one.rank for one in trick if one.suit == suit_led)
  beats(one): one.suit == suit_led and one.rank >= top_rank
  points_in(some): sum(one.points for one in some)
  all_points: points_in(pack)
  penalty: points_in(taken)
  shooters: "[p for p in players if p.penalty == all_points]"

rules:
  deal:
    title: Deal
    text: Shuffle, and deal all the cards, **{{ hand_size }}** to each player. These are your **hand**. Keep it hidden.
    at: [setup, deal]
    do: |
      deck = pack
      deals += 1
      broken = false
      for p in players:
          p.taken = []
          deal hand_size from deck to p.hand
    next: passing

  keep:
    title: Keep your cards
    text: On every **{{ ordinal(len(directions)) }} deal**, nobody passes.
    at: passing
    when: direction == "none"
    next: opening
  pass:
    title: Pass
    text: |
      Everyone chooses **{{ plural(cards_passed, "card") }}** and passes them face down: on the first deal to the
      **left**, on the second to the **right**, and on the third **across** the table. Pass yours before you look at
      those that you are given.
    say: "{{ player }} passes {{ cards(some) }} to {{ receiver }}."
    at: passing
    move: pass
    everyone: true
    choose:
      some: {from: hand, count: cards_passed, else: "Choose {{ words(cards_passed) }} cards from your hand."}
    do: move some from hand to receiver.hand
    next: opening

  open:
    title: The two of clubs leads
    text: Whoever holds the {{ card("2♣") }} **leads** it, as the first card of the first trick.
    at: opening
    do: |
      for p in players:
          if "2♣" in p.hand:
              leader = p
      player = leader
    next: new turn

  lead:
    title: Lead
    text: |
      Start a trick with any card, but **no heart** until hearts are **broken**: that is, until a heart or the
      {{ card("Q♠") }} has been played in this deal. If you hold only hearts, you may lead one.
    say: "{{ player }} leads the {{ card(one) }}."
    at: turn
    move: lead
    choose:
      one: {from: hand, else: That card is not in your hand.}
    require:
      - {that: not trick, else: This trick has been led already.}
      - that: not first_trick or one == "2♣"
        else: The first trick starts with the {{ card("2♣") }}.
      - that: broken or one.suit != "hearts" or all(other.suit == "hearts" for other in hand)
        else: "{{ player }} cannot lead the {{ card(one) }}: hearts are not yet broken."
    do: &play-the-card |
      move one from hand to trick
      if one.points:
          broken = true
    next: played
  play:
    title: Follow suit
    text: |
      Going left, everyone else plays one card. You must **follow suit** if you can: play a card of the suit that was
      led. If you have none, play any card. On the **first trick**, play no heart and not the {{ card("Q♠") }},
      unless you hold nothing else.
    say:
      - when: one.suit == suit_led
        text: "{{ player }} follows with the {{ card(one) }}."
      - text: "{{ player }} has no {{ suit_led }}, and plays the {{ card(one) }}."
    at: turn
    move: play
    choose:
      one: {from: hand, else: That card is not in your hand.}
    require:
      - {that: trick, else: Somebody must lead first.}
      - that: not can_follow or one.suit == suit_led
        else: "{{ player }} cannot play the {{ card(one) }}: {{ they(player) }} must follow {{ suit_led }}."
      - that: not first_trick or not one.points or all(other.points for other in hand)
        else: "{{ player }} cannot play the {{ card(one) }}: no points may be played on the first trick."
    do: *play-the-card
    next: played

  take:
    title: Take the trick
    text: |
      The **highest card of the suit led** takes the trick. Aces are high, and there are no trumps. The winner keeps
      the cards face down, and leads the next trick.
    say: "{{ player }} takes the trick, and **{{ plural(points_in(before.trick), 'point') }}**."
    at: played
    when: len(trick) == len(players)
    do: |
      for one in trick:
          player = left_of(player)
          if beats(one):
              leader = player
      player = leader
      move trick to taken
    next: taken
  next-player:
    at: played
    next: end turn
  next-trick:
    at: taken
    when: hand
    next: new turn

  shoot-the-moon:
    title: Shoot the moon
    text: Take **every heart and the {{ card("Q♠") }}**, and you score nothing. Everyone else scores **{{ all_points }}**.
    say: "{{ shooters }} has shot the moon: everyone else scores **{{ all_points }}**."
    at: taken
    when: shooters
    do: |
      for p in without(players, shooters):
          p.score += all_points
    next: scored
  score:
    title: Score
    text: |
      After the last trick, score the cards that you took: **{{ "2♥".points }}** for each heart, and
      **{{ "Q♠".points }}** for the {{ card("Q♠") }}. Points are bad.
    say: '{{ ["{p} scores {p.penalty}" for p in players] }}.'
    at: taken
    do: |
      for p in players:
          p.score += p.penalty
    next: scored

  win:
    title: Win
    text: Once anyone has **{{ plural(target, "point") }}** or more, the game ends and the **lowest score** wins. Players who tie share the win.
    say: "{{ winners }} {{ noun(len(winners), 'wins', 'share the win') }}, with **{{ winners[0].score }}**."
    at: scored
    when: any(p.score >= target for p in players)
    do: winners = [p for p in players if p.score == min(q.score for q in players)]
    next: end game
  deal-again:
    title: Deal again
    text: Until then, gather the cards and deal again.
    at: scored
    next: deal

bots:
  # Passes its high cards, leads low, ducks as high as it can, and unloads points when it cannot follow.
  careful:
    - move: pass
      best: sum(one.rank + (10 if one.suit == "spades" and one.rank >= "Q♠".rank else 0) for one in some)
    - move: lead
      best: [one != "Q♠", -one.rank]
    - move: play
      when: not beats(one)
      best: [one.points, one.rank]
    - move: play
      best: [one != "Q♠", one.rank if len(trick) == len(players) - 1 else -one.rank]
