format: 1
title: Trump Call
subtitle: A short whist for three or four
players: {min: 3, max: 4}

settings:
  hand_size: 5
  target: 15
  contract: 2
  made_bonus: 2
  set_penalty: 3
  suits: [♠, ♥, ♣, ♦]
  strength: {"7": 1, "8": 2, "9": 3, "10": 4, J: 5, Q: 6, K: 7, A: 8}

state:
  game: {trumps: "", trick: [], caller_seat: 0}
  player: {hand: [], tricks: 0, score: 0}

terms:
  pack: "[rank + s for s in suits for rank in strength]"
  caller: players[caller_seat]
  suit_of(c): c[-1]
  led: suit_of(trick[0]) if trick else ""
  power(c): strength[c[:-1]] + (200 if suit_of(c) == trumps else 100 if suit_of(c) == led else 0)
  powers: "[power(c) for c in trick]"
  top_score: max(p.score for p in players)
  leaders: "[p for p in players if p.score == top_score]"

rules:
  deal:
    text: Shuffle a pack of sevens to aces, and deal {{ hand_size }} cards each. In the first deal, the first player is the **caller**.
    at: [setup, deal]
    do: |
      rest = pack
      for p in players:
          p.hand = draw(rest, hand_size)
          rest = without(rest, p.hand)
          p.tricks = 0
      trumps = ""
      player = caller
    next: new turn
  call:
    text: The caller looks at their hand, **names trumps**, and leads to the first trick.
    at: turn
    move: call
    choose: {suit: suits}
    require:
      - {that: not trumps, else: Trumps have been named.}
    do: trumps = suit
  play:
    text: Play one card each, going left. You must **follow the suit led** if you can. If you cannot, play anything.
    at: turn
    move: play
    choose:
      c: {from: hand, else: You do not hold that card.}
    require:
      - {that: trumps, else: Name trumps first.}
      - that: suit_of(c) == led or not any(suit_of(h) == led for h in hand)
        else: You must follow suit.
    do: |
      hand = without(hand, [c])
      trick += [c]
    next: played
  next-card:
    text: The trick goes on until everyone has played to it.
    at: played
    when: len(trick) < len(players)
    next: end turn
  take-trick:
    text: The highest trump takes the trick, or else the highest card of the suit led. Aces are high.
    at: played
    do: |
      player = players[(index_of(players, player) + 1 + index_of(powers, max(powers))) % len(players)]
      tricks += 1
      trick = []
    next: taken
  lead-again:
    text: Whoever takes a trick leads to the next.
    at: taken
    when: hand
    next: new turn
  scoring:
    text: |
      When the cards run out, score a point for each trick. A caller with at least {{ contract }} tricks
      gains {{ made_bonus }} more. A caller with fewer loses {{ set_penalty }}, but no score goes below zero.
    at: taken
    do: |
      for p in players:
          p.score += p.tricks
          if p == caller:
              if p.tricks >= contract:
                  p.score += made_bonus
              else:
                  p.score = max(0, p.score - set_penalty)
    next: scored
  win:
    text: If one player now leads alone with **{{ target }} points** or more, they win.
    at: scored
    when: top_score >= target and len(leaders) == 1
    do: winners = leaders
    next: end game
  redeal:
    text: Otherwise deal again. The player to the caller's left is the new caller.
    at: scored
    do: caller_seat = (caller_seat + 1) % len(players)
    next: deal

bots:
  bold:
    - move: call
      best: count([suit_of(h) for h in hand], suit)
    - move: play
      when: not trick or power(c) > max(powers)
      best: power(c)
    - move: play
      best: 0 - power(c)

examples:
  a-trick:
    title: Zoë trumps an ace
    players: [Maya, Theo, Zoë]
    given:
      Maya.hand: [A♠, K♥, Q♥, 9♥, 7♦]
      Theo.hand: [8♠, J♠, A♥, 10♣, K♦]
      Zoë.hand: [7♥, 8♣, Q♣, 9♦, A♦]
    steps:
      - call: ♥
      - play: A♠
      - refused: {play: A♥}
      - play: 8♠
      - play: 7♥
      - expect: {Zoë.tricks: 1, player: Zoë}
  caller-fails:
    title: The caller falls short
    players: [Maya, Theo, Zoë]
    seed: 3
    given: {trumps: ♣, Maya.hand: [10♦], Theo.hand: [K♦], Zoë.hand: [A♠], Maya.tricks: 1, Theo.tricks: 1, Zoë.tricks: 2, Maya.score: 6}
    steps:
      - play: 10♦
      - play: K♦
      - play: A♠
      - expect: {Maya.score: 4, Theo.score: 2, Zoë.score: 2, player: Theo}
  game-won:
    title: Maya makes her call and wins
    players: [Maya, Theo, Zoë]
    given: {trumps: ♣, Maya.hand: [J♣], Theo.hand: [9♣], Zoë.hand: [A♠], Maya.tricks: 2, Theo.tricks: 1, Zoë.tricks: 1, Maya.score: 11, Theo.score: 12}
    steps:
      - play: J♣
      - play: 9♣
      - play: A♠
      - expect: {Maya.score: 16, winners: [Maya]}
