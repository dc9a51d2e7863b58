# The rules are those of OpenSpiel's `hearts` with its default options, played deal after deal to a target:
#   on:  pass_cards, no_pts_on_first_trick, must_break_hearts, qs_breaks_hearts
#   off: can_lead_any_club, can_lead_hearts_instead_of_qs, jd_bonus, avoid_all_tricks_bonus
# OpenSpiel picks the direction of the pass at random; here it goes round. benchmarks/hearts.py compares the two.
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
  passing_to(way): '{"left": "to the left", "right": "to the right", "across": "across the table", "none": "no pass"}[way]'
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
    text: Anyone shuffles and deals all the cards, **{{ hand_size }}** to each player. These are your **hand**. Keep it hidden.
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
    title: Or hold them
    text: On every **{{ ordinal(len(directions)) }} deal**, nobody passes. Then the order starts again.
    at: passing
    when: direction == "none"
    next: opening
  pass:
    title: Pass {{ words(cards_passed) }} cards
    text: |
      Everyone chooses **any {{ words(cards_passed) }} cards** from their hand, and passes them face down to another
      player. Pass yours before you look at those that you are given.
    say: Everyone passes {{ words(cards_passed) }} cards {{ passing_to(direction) }}.
    panel: merge
    at: passing
    move: pass
    everyone: true
    choose:
      some: {from: hand, count: cards_passed, else: "Choose {{ words(cards_passed) }} cards from your hand."}
    do: move some from hand to receiver.hand
    next: opening

  open:
    title: The two of clubs leads
    text: After any passing, whoever holds the {{ card("2♣") }} **must lead it** to start the first trick.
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
      Start a trick by playing any card face up, but no heart until hearts are **broken** (page {{ page("break-hearts") }}).
    say: "**{{ player }} leads** the {{ card(one) }}."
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
      Clockwise, the others each add a card. You **must play the suit led** if you can. If you have none, play any card.
    say:
      - when: one.suit == suit_led
        text: "**{{ player }}** follows with the {{ card(one) }}."
      - text: "**{{ player }}** has no {{ suit_led }}, and throws away the {{ card(one) }}."
    at: turn
    move: play
    choose:
      one: {from: hand, else: That card is not in your hand.}
    require:
      - {that: trick, else: Somebody must lead first.}
      - that: not can_follow or one.suit == suit_led
        else: "{{ player }} cannot play the {{ card(one) }}: {{ they(player) }} has {{ suit_led }}, and must follow suit."
      - that: not first_trick or not one.points or all(other.points for other in hand)
        else: "{{ player }} cannot play the {{ card(one) }}: no points may be played on the first trick."
    do: *play-the-card
    next: played
  # These two spell out what `lead` and `play` require.
  break-hearts:
    title: Breaking hearts
    text: |
      You **may not lead a heart** until hearts are **broken**: that is, until any heart or the {{ card("Q♠") }} has
      been played in this deal. That mostly happens when someone cannot follow suit.

      If you hold **only hearts**, you may lead one. The {{ card("Q♠") }} itself may be led before hearts are broken.
    picture: breaking 1
  first-trick:
    title: No points on the first trick
    text: |
      If you have no clubs, you still may not play **a heart or the {{ card("Q♠") }}** on the first trick, unless you
      hold nothing else.
    picture: opening

  take:
    title: Take the trick
    text: |
      The **highest card of the suit led** wins. The winner keeps the trick face down, and leads the next.
    say:
      - when: points_in(before.trick)
        text: >
          **{{ player }} wins** with the highest of the {{ before.suit_led }}. The trick costs {{ them(player) }}
          **{{ plural(points_in(before.trick), "point") }}**.
      - text: "**{{ player }} wins** with the highest of the {{ before.suit_led }}, and takes no points."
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
    text: |
      Take **every heart and the {{ card("Q♠") }}** in one deal, and you score nothing. Instead, **everyone else scores
      {{ all_points }}**. You need not announce it, or win every trick.
    say: "**{{ shooters }} has shot the moon**, and scores nothing. Everyone else scores **{{ all_points }}**."
    shows: [table, taken, score]
    at: taken
    when: shooters
    do: |
      for p in without(players, shooters):
          p.score += all_points
    next: scored
  score:
    title: Count your points
    text: |
      When the hands are empty, turn over the tricks that you took. Add **{{ plural("2♥".points, "point") }} for each
      heart** to your score, and **{{ "Q♠".points }} for the {{ card("Q♠") }}**. Other cards count for nothing.
    say: '{{ ["{p} adds {p.penalty}" for p in players] }}.'
    shows: [table, taken, score]
    at: taken
    do: |
      for p in players:
          p.score += p.penalty
    next: scored

  win:
    title: The lowest score wins
    text: |
      The game ends after a deal that leaves anyone with **{{ plural(target, "point") }} or more**. The **lowest score**
      wins, and players who tie for it share the win.
    say: >
      {{ [p for p in players if p.score >= target] }} reached {{ target }}, so the game is over.
      **{{ winners }} {{ noun(len(winners), "wins", "share the win") }}**, with {{ winners[0].score }}.
    panel: join
    at: scored
    when: any(p.score >= target for p in players)
    do: winners = [p for p in players if p.score == min(q.score for q in players)]
    next: end game
  deal-again:
    title: Deal again
    text: Until then, gather all the cards, deal again, and pass in the next direction.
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
