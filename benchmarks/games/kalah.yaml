format: 1
title: Kalah
players: {min: 2, max: 2}

settings:
  houses: 6
  seeds_each: 4

state:
  player: {pits: [], store: 0}
  turn: {last: 0}     # 0 to houses - 1: own houses; houses: own store; above: the other side

terms:
  rival: left_of(player)
  lap: 2 * houses + 1
  facing: houses - 1 - last

rules:
  fill:
    text: Each player has a row of {{ houses }} houses, and a store on the right. Put {{ seeds_each }} seeds in every house.
    at: setup
    do: |
      for p in players:
          p.pits = [seeds_each] * houses
    next: new turn
  sow:
    text: |
      Take all the seeds from one of your houses and **sow** them anticlockwise, one to each house.
      Sow into your own store, but skip your opponent's.
    at: turn
    move: sow
    choose:
      house: numbers(1, houses)
    require:
      - {that: "pits[house - 1] > 0", else: That house is empty.}
    do: |
      handful = pits[house - 1]
      pits[house - 1] = 0
      other = rival
      for step in numbers(1, handful):
          last = (house - 1 + step) % lap
          if last < houses:
              pits[last] += 1
          elif last == houses:
              store += 1
          else:
              other.pits[last - houses - 1] += 1
    next: sown
  capture:
    text: |
      If the last seed lands in an **empty house of yours** and the house opposite holds seeds,
      put that seed and all those opposite in your store.
    at: sown
    when: last < houses and pits[last] == 1 and rival.pits[facing] > 0
    do: |
      other = rival
      store += 1 + other.pits[facing]
      pits[last] = 0
      other.pits[facing] = 0
  sweep:
    text: |
      The game ends when **either row is empty**. Seeds still in a row go to its owner's store.
      The fuller store wins, and equal stores share the win.
    at: sown
    when: any(sum(p.pits) == 0 for p in players)
    do: |
      for p in players:
          p.store += sum(p.pits)
          p.pits = [0] * houses
      winners = [p for p in players if p.store >= left_of(p).store]
    next: end game
  again:
    text: If the last seed lands in **your store**, take another turn.
    at: sown
    when: last == houses
    next: new turn
  hand-over:
    text: Otherwise your turn is over.
    at: sown
    next: end turn

invariants:
  - that: sum(p.store + sum(p.pits) for p in players) == 2 * houses * seeds_each
    else: Seeds have been lost or gained.

bots:
  chain:
    - move: sow
      when: house + pits[house - 1] == houses + 1
      best: house
    - move: sow
      best: pits[house - 1]

examples:
  free-turn:
    title: Maya sows twice
    steps:
      - sow: 3
      - expect: {Maya.store: 1, player: Maya}
      - refused: {sow: 3}
      - sow: 6
      - expect: {Maya.pits: [4, 4, 0, 5, 5, 0], Theo.pits: [5, 5, 5, 5, 4, 4], Maya.store: 2, player: Theo}
  raid:
    title: A capture
    given: {Maya.pits: [2, 3, 0, 5, 1, 4], Theo.pits: [3, 1, 2, 6, 0, 4], Maya.store: 9, Theo.store: 8}
    steps:
      - sow: 1
      - expect: {Maya.store: 16, Theo.pits: [3, 1, 2, 0, 0, 4]}
  finish:
    title: Maya runs out
    given: {Maya.pits: [0, 0, 0, 0, 0, 2], Theo.pits: [1, 0, 3, 0, 0, 2], Maya.store: 21, Theo.store: 19}
    steps:
      - sow: 6
      - expect: {Maya.store: 22, Theo.store: 26, winners: [Theo]}
