format: 1
title: Partners
players: {min: 4, max: 4, teams: 2}
components:
  pack: {kind: cards, from: cards.csv}
settings: {hand_size: 5}
state:
  game: {deck: [], upcard: [], led: ""}
  player: {hand: [], played: [], won: [], tricks: 0}
secret: {hand: owner, deck: nobody, won: nobody}
terms:
  trumps: upcard[0].suit
  strength(c): "[c.suit == trumps, c.suit == led, c.rank]"
  team_tricks: sum(p.tricks for p in team)
rules:
  deal:
    text: Deal {{ hand_size }} cards to each player. Turn up one more, whose suit is trumps.
    at: setup
    do: |
      deck = pack
      for p in players: deal hand_size from deck to p.hand
      deal 1 from deck to upcard
    next: new turn
  play:
    text: Play a card. Follow the suit that was led, if you can.
    at: turn
    move: play
    choose: {card: hand}
    require:
      - that: card.suit == led or not any(c.suit == led for c in hand)
        else: "{{ player }} must follow {{ led }}."
    do: |
      if not led: led = card.suit
      move card from hand to played
    next: played
  take:
    title: Take the trick
    text: The highest trump takes the trick, or else the highest card of the suit led. Its player leads next.
    at: played
    when: all(p.played for p in players)
    do: |
      player = with_most(strength(p.played[0]) for p in players)[0]
      for p in players: move p.played to won
      tricks += 1
      led = ""
    next: taken
  next-player: {at: played, next: end turn}
  win:
    text: Partners sit opposite each other. When the hands are empty, the pair with more tricks wins.
    at: taken
    when: not hand
    do: winners = with_most(p.team_tricks for p in players)
    next: end game
  lead: {at: taken, next: new turn}
bots:
  eager:
    - {move: play, best: card.rank}
odds:
  last-two:
    title: Maya’s side wins from here
    given: &last-two
      upcard: [9♣]
      deck: []
      Maya.hand: [A♠, 9♥]
      Theo.hand: [K♠, 10♥]
      Zoë.hand: [9♠, J♦]
      Omar.hand: [Q♥, 10♣]
      Maya.tricks: 1
      Theo.tricks: 1
      Zoë.tricks: 1
    play: random
    others: random
    until: end game
    chance: Maya in winners
examples:
  deal:
    title: The deal
    at: setup
    seed: 3
    steps:
      - expect: {len(hand): "{{ hand_size }}", len(upcard): 1}
  trumped:
    title: The last two tricks
    given: *last-two
    steps:
      - play: A♠
      - refused: {play: 10♥}
      - play: K♠
      - play: 9♠
      - play: 10♣
      - expect: {player: Omar, Omar.tricks: 1, Omar.team_tricks: 2}
      - play: Q♥
      - play: 9♥
      - play: 10♥
      - play: J♦
      - expect: {winners: [Theo, Omar]}
