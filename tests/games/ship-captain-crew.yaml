format: 1
title: Ship, Captain and Crew
subtitle: Put to sea, then load the hold
players: {min: 2, max: 6}

settings:
  dice: 5
  rolls: 3
  rounds: 3
  needed: [6, 5, 4]

state:
  game: {round: 1}
  player: {score: 0, has_sailed: false}
  turn: {aboard: [], rolled: [], rolls_used: 0, cargo: 0}

terms:
  ready: len(aboard) == len(needed)
  can_board: not ready and needed[len(aboard)] in rolled

components:
  dice: {kind: dice, count: dice, label: "{{ plural(dice, 'die', 'dice') }}", in_play: rolled + aboard}
  scores: {kind: other, label: Pencil and paper}

rules:
  roll:
    title: Roll
    text: Roll all the dice that you have not set aside. You start with {{ words(dice) }}, and may roll up to {{ words(rolls) }} times.
    at: [turn, choose]
    move: roll
    require:
      - {that: rolls_used < rolls, else: "All {{ words(rolls) }} rolls are used."}
    do: |
      rolled = roll(dice - len(aboard))
      rolls_used += 1
    next: rolled
  board:
    title: Ship, captain, crew
    text: Set aside a {{ die(6) }} as your ship, then a {{ die(5) }} as captain, then a {{ die(4) }} as crew, in that order.
    at: rolled
    when: can_board
    do: |
      face = needed[len(aboard)]
      aboard += [face]
      rolled = without(rolled, [face])
  load:
    title: Cargo
    text: Once you have all three, the other two dice are your **cargo**.
    at: rolled
    when: ready
    do: cargo = sum(rolled)
    next: choose
  stranded:
    title: Stranded
    text: With no crew after your last roll, you score nothing.
    at: rolled
    when: rolls_used == rolls
    next: ended
  roll-on:
    at: rolled
    next: choose
  sail:
    title: Sail
    text: Sail to add your cargo to your score. Until your last roll, you may roll both cargo dice again instead.
    at: choose
    move: sail
    require:
      - {that: ready, else: "{{ player }} needs a ship, a captain and a crew first."}
    do: score += cargo
    next: ended
  pass-the-dice:
    at: ended
    when: any(not p.has_sailed for p in players if p != player)
    do: has_sailed = true
    next: end turn
  win:
    title: Winning
    text: After {{ words(rounds) }} rounds, the highest score wins.
    at: ended
    when: round == rounds
    do: winners = [p for p in players if p.score == max(q.score for q in players)]
    next: end game
  next-round:
    title: Rounds
    text: A round ends when everyone has had a turn.
    at: ended
    do: |
      round += 1
      for p in players:
          p.has_sailed = false
    next: end turn

examples:
  a-full-hold:
    title: Maya fills her hold
    steps:
      - roll: [1, 2, 4, 4, 6]
      - refused: sail
      - roll: [1, 2, 4, 5]
      - roll: [5, 6]
      - sail
      - expect: {Maya.score: 11, player: Theo}
  no-ship:
    title: Theo never leaves port
    players: [Theo, Maya]
    given: {Theo.score: 9, Maya.score: 7, round: 2, Maya.has_sailed: true}
    steps:
      - roll: [1, 3, 4, 5, 5]
      - roll: [2, 2, 3, 5, 6]
      - roll: [1, 3, 6]
      - expect: {Theo.score: 9, round: 3}
  last-voyage:
    title: Zoë wins on the last voyage
    players: [Zoë, Maya]
    given: {Zoë.score: 15, Maya.score: 22, round: "{{ rounds }}", Maya.has_sailed: true}
    steps:
      - roll: [3, 4, 5, 6, 6]
      - sail
      - expect: {winners: [Zoë]}
