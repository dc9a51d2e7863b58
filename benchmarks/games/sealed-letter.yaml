format: 1
title: The Sealed Letter
players: {min: 2, max: 4}

settings:
  favours_to_win: 3
  court:
    Guard: {rank: 1, copies: 5}
    Priest: {rank: 2, copies: 2}
    Baron: {rank: 3, copies: 2}
    Maid: {rank: 4, copies: 2}
    Prince: {rank: 5, copies: 2}
    King: {rank: 6, copies: 1}
    Countess: {rank: 7, copies: 1}
    Princess: {rank: 8, copies: 1}

state:
  game: {pile: [], aside: ""}      # the pile is shuffled once, and dealt from the front
  player: {hand: [], out: false, shielded: false, favours: 0, seen: ""}
  turn: {played: ""}

terms:
  full_deck: '[name for name in court for i in numbers(1, court[name]["copies"])]'
  rank(name): court[name]["rank"]
  alive: "[p for p in players if not p.out]"
  targets: "[p for p in alive if p != player and not p.shielded]"
  highest: max(rank(p.hand[0]) for p in alive)

rules:
  deal:
    text: Shuffle the {{ len(full_deck) }} cards. Set one aside face down, and deal one to each player.
    at: [setup, deal]
    do: |
      pile = draw(full_deck, len(full_deck))
      aside = pile[0]
      pile = pile[1:]
      for p in players:
          p.hand = pile[:1]
          pile = pile[1:]
          p.out = false
          p.shielded = false
          p.seen = ""
    next: new turn
  draw:
    text: Start your turn by drawing the top card.
    at: turn
    move: draw
    do: |
      shielded = false
      hand += pile[:1]
      pile = pile[1:]
    next: holding
  play:
    text: |
      Play one of your two cards and carry out its effect. If you hold the **Countess** with the King or a Prince,
      you must play her. Play the **Princess** and you are out. The **Maid** shields you from all effects until your next turn.
    at: holding
    move: play
    choose:
      who: distinct(hand)
    require:
      - that: not ("Countess" in hand and who in ["King", "Prince"])
        else: You must play the Countess.
    do: |
      hand = without(hand, [who])
      played = who
      if who == "Maid":
          shielded = true
      elif who == "Princess":
          out = true
    next: effect
  no-target:
    text: The Guard, Priest, Baron and King do nothing if every rival is shielded or out.
    at: effect
    when: played in ["Maid", "Countess", "Princess"] or played != "Prince" and not targets
    next: resolved
  guard:
    text: "**Guard:** choose a rival and name any card but a Guard. If they hold it, they are out."
    at: effect
    move: accuse
    choose:
      rival: {from: targets, else: That player cannot be chosen.}
      guess: {from: '[name for name in court if name != "Guard"]', else: You may not name a Guard.}
    require:
      - {that: played == "Guard", else: Only a Guard accuses.}
    do: |
      if guess in rival.hand:
          rival.out = true
    next: resolved
  priest:
    text: "**Priest:** look at a rival's card."
    at: effect
    move: peek
    choose: {rival: targets}
    require:
      - {that: played == "Priest", else: Only a Priest looks.}
    do: seen = rival.hand[0]
    next: resolved
  baron:
    text: "**Baron:** compare cards with a rival in secret. The lower rank is out. On a tie, nothing happens."
    at: effect
    move: duel
    choose: {rival: targets}
    require:
      - {that: played == "Baron", else: Only a Baron duels.}
    do: |
      if rank(hand[0]) > rank(rival.hand[0]):
          rival.out = true
      elif rank(hand[0]) < rank(rival.hand[0]):
          out = true
    next: resolved
  prince:
    text: |
      **Prince:** choose anyone, even yourself, to discard their card and draw another. If the pile is empty, they take
      the card set aside. Whoever discards the Princess is out.
    at: effect
    move: dismiss
    choose: {anyone: "targets + [player]"}
    require:
      - {that: played == "Prince", else: Only a Prince dismisses.}
    do: |
      if "Princess" in anyone.hand:
          anyone.out = true
      elif pile:
          anyone.hand = pile[:1]
          pile = pile[1:]
      else:
          anyone.hand = [aside]
    next: resolved
  king:
    text: "**King:** trade cards with a rival."
    at: effect
    move: trade
    choose: {rival: targets}
    require:
      - {that: played == "King", else: Only the King trades.}
    do: |
      mine = hand
      hand = rival.hand
      rival.hand = mine
    next: resolved
  round-over:
    text: |
      The round ends when one player is left, or the pile is empty after a turn. Of those still in, whoever holds the
      **highest rank** gains a favour. Tied players gain one each.
    at: resolved
    when: len(alive) == 1 or not pile
    do: |
      best = [p for p in alive if rank(p.hand[0]) == highest]
      for p in best:
          p.favours += 1
      player = best[0]
    next: rewarded
  next-suitor:
    text: Otherwise play passes to the left, skipping anyone who is out.
    at: resolved
    do: |
      seat = index_of(players, player)
      player = [p for p in players[seat + 1:] + players[:seat] if not p.out][0]
    next: new turn
  win:
    text: The first to hold {{ favours_to_win }} favours wins.
    at: rewarded
    when: any(p.favours >= favours_to_win for p in players)
    do: winners = [p for p in players if p.favours >= favours_to_win]
    next: end game
  new-round:
    text: Until then, deal again. The round's winner starts; after a tie, the one in the earliest seat.
    at: rewarded
    next: deal

examples:
  found-out:
    title: A look, then an accusation
    players: [Maya, Theo, Zoë]
    given: {Maya.hand: [Guard], Theo.hand: [Baron], Zoë.hand: [Prince], aside: Guard, pile: [Priest, Countess, Maid, Guard, King, Guard]}
    steps:
      - draw
      - play: Priest
      - peek: Theo
      - expect: {Maya.seen: Baron}
      - draw
      - play: Countess
      - draw
      - play: Maid
      - draw
      - play: Guard
      - refused: {accuse: {rival: Zoë, guess: Prince}}
      - accuse: {rival: Theo, guess: Baron}
      - expect: {Theo.out: true, player: Zoë}
  countess:
    title: The Countess must go
    given: {Maya.hand: [King], Theo.hand: [Guard], aside: Guard, pile: [Countess, Priest, Baron]}
    steps:
      - draw
      - refused: {play: King}
      - play: Countess
      - expect: {Maya.hand: [King]}
  bad-trade:
    title: The Princess changes hands
    seed: 2
    given: {Maya.hand: [Prince], Theo.hand: [Princess], aside: Guard, pile: [King, Guard, Baron]}
    steps:
      - draw
      - play: King
      - trade: Theo
      - draw
      - play: Prince
      - dismiss: Maya
      - expect: {Theo.favours: 1, player: Theo}
  final-duel:
    title: A duel decides the game
    given: {Maya.hand: [King], Theo.hand: [Maid], Maya.favours: 2, aside: Guard, pile: [Baron, Guard]}
    steps:
      - draw
      - play: Baron
      - duel: Theo
      - expect: {winners: [Maya]}
