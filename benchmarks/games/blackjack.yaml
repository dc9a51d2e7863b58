format: 1
title: Kitchen-Table Blackjack
players: {min: 1, max: 4}

settings:
  starting_chips: 20
  stakes: [2, 4, 6]
  hands_to_play: 5
  limit: 21
  bank_stands: 17
  soft_extra: 10
  natural_pays: [3, 2]
  values: {A: 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, J: 10, Q: 10, K: 10}

state:
  game: {bank: [], hands_played: 0}
  player: {chips: 0, stake: 0, hand: [], finished: false}

terms:
  shoe: without([r for r in values] * 4, bank + [c for p in players for c in p.hand])
  hard(held): sum(values[c] for c in held)
  soft(held): '"A" in held and hard(held) + soft_extra <= limit'
  total(held): hard(held) + (soft_extra if soft(held) else 0)
  natural(held): len(held) == 2 and total(held) == limit
  solvent: "[p for p in players if p.chips >= min(stakes)]"
  to_bet: "[p for p in solvent if p.stake == 0]"
  to_play: "[p for p in players if p.stake > 0 and not p.finished]"

rules:
  buy-in:
    text: Everyone takes {{ starting_chips }} chips. You all play against the bank, with one pack, shuffled for every hand.
    at: setup
    do: |
      for p in players:
          p.chips = starting_chips
    next: new turn
  card-values:
    text: |
      Court cards count {{ values["K"] }}, and others their number. An ace counts {{ values["A"] + soft_extra }}
      unless that takes you past {{ limit }}, when it counts {{ values["A"] }}. A hand with a high ace is **soft**.
  bet:
    text: In turn, stake {{ listed(stakes, "or") }} chips. If you cannot afford a stake, sit out.
    at: turn
    move: bet
    choose: {amount: stakes}
    require:
      - {that: amount <= chips, else: You do not have that many chips.}
    do: stake = amount
    next: staked
  next-bet:
    text: Everyone bets before any card is dealt.
    at: staked
    when: to_bet
    do: player = to_bet[0]
    next: new turn
  deal:
    text: Deal two cards to each player who has bet, and one face up to the bank.
    at: staked
    do: |
      for p in to_play:
          p.hand = draw(shoe, 2)
      bank = draw(shoe, 1)
      player = to_play[0]
    next: playing
  hit:
    text: "**Hit** to take another card, as often as you like."
    at: playing
    move: hit
    do: hand += draw(shoe, 1)
  stand:
    text: "**Stand** to keep your total."
    at: playing
    move: stand
    do: finished = true
    next: waiting
  double:
    text: On your first two cards you may **double** your stake, take exactly one more card, and stand.
    at: playing
    move: double
    require:
      - {that: len(hand) == 2, else: You may double only on your first two cards.}
      - {that: chips >= 2 * stake, else: You cannot cover the doubled stake.}
    do: |
      stake += stake
      hand += draw(shoe, 1)
      finished = true
    next: waiting
  bust:
    text: Go over {{ limit }} and you are **bust**. You lose, whatever the bank does.
    at: playing
    when: total(hand) > limit
    do: finished = true
    next: waiting
  next-hand:
    text: Players finish their hands one at a time, in seat order.
    at: waiting
    when: to_play
    do: player = to_play[0]
    next: playing
  bank-draws:
    text: Unless everyone is bust, the bank then draws until it has {{ bank_stands }} or more, soft or hard.
    at: waiting
    when: total(bank) < bank_stands and any(p.hand and total(p.hand) <= limit for p in players)
    do: bank += draw(shoe, 1)
  settle:
    text: |
      Beat the bank, or see it go bust, and you win your stake. Fall short and you lose it. A tie costs nothing.
      A **natural**, {{ limit }} in two cards, beats any other hand and pays {{ natural_pays[0] }} to {{ natural_pays[1] }}.
    at: waiting
    do: |
      for p in players:
          mine = total(p.hand)
          if mine > limit or natural(bank) and not natural(p.hand):
              p.chips -= p.stake
          elif natural(p.hand) and not natural(bank):
              p.chips += p.stake * natural_pays[0] // natural_pays[1]
          elif total(bank) > limit or mine > total(bank):
              p.chips += p.stake
          elif mine < total(bank):
              p.chips -= p.stake
          p.stake = 0
          p.hand = []
          p.finished = false
      bank = []
      hands_played += 1
    next: settled
  cash-out:
    text: After {{ hands_to_play }} hands, or when nobody can bet, the richest player wins, provided that they have made a profit.
    at: settled
    when: hands_played >= hands_to_play or not solvent
    do: winners = [p for p in players if p.chips > starting_chips and p.chips == max(q.chips for q in players)]
    next: end game
  bet-again:
    text: Until then, gather the cards and bet again.
    at: settled
    do: player = solvent[0]
    next: new turn

bots:
  steady:
    - {move: bet}
    - {move: double, when: total(hand) == 11}
    - {move: hit, when: total(hand) < 17 or soft(hand) and total(hand) == 17}
    - {move: stand}

odds:
  bust-on-sixteen:
    players: [Maya]
    at: playing
    given: {Maya.hand: [K, "6"], Maya.stake: 2, bank: ["9"]}
    first: hit
    until: len(Maya.hand) == 3
    chance: total(Maya.hand) > limit

examples:
  soft-ace:
    title: An ace turns hard
    players: [Maya]
    steps:
      - bet: {amount: 4, gets: [A, "6", "10"]}
      - expect: {total(hand): 17, soft(hand): true}
      - hit: "8"
      - expect: {total(hand): 15, soft(hand): false}
      - refused: double
      - hit: "5"
      - stand: "8"
      - expect: {Maya.chips: 24}
  natural-and-bust:
    title: A natural and a bust
    players: [Maya, Theo]
    steps:
      - bet: 4
      - bet: {amount: 2, gets: [A, K, "10", "5", "9"]}
      - stand
      - hit: [Q, J]
      - expect: {Maya.chips: 26, Theo.chips: 18}
  last-hand:
    title: Doubling on the last hand
    players: [Maya]
    given: {hands_played: 4, Maya.chips: 16}
    steps:
      - bet: {amount: 6, gets: ["5", "6", "6"]}
      - double: ["9", K, "7"]
      - expect: {Maya.chips: 28, winners: [Maya]}
  full-game:
    title: An evening's play
    players: [Maya, Theo]
    seed: 5
    steps:
      - simulate: {bot: steady, until: end game}
      - expect: {hands_played: "{{ hands_to_play }}"}
