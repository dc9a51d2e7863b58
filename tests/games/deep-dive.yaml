format: 1
title: Deep Dive
subtitle: Fish for pearls, and mind the sharks
players: {min: 2, max: 5}

settings:
  dice: 3
  target: 12
  too_many: 3

state:
  player: {pearls: 0}
  turn: {rolled: [], haul: 0, sharks: 0, phase: dive, last_roll: []}

components:
  dice:
    kind: dice
    count: dice
    label: "{{ plural(dice, 'diving die', 'diving dice') }}"
    faces: [pearl, pearl, pearl, wave, shark, shark]
    looks:
      pearl: {symbol: ●}
      wave: {symbol: ≈}
      shark: {symbol: ▲}
  pearls: {kind: other, label: Beads to count pearls with}

rules:
  dive:
    title: Dive
    text: Roll all {{ words(dice) }} dice. Each {{ die("pearl") }} adds one to your **haul**, and each {{ die("shark") }} brings a shark.
    at: turn
    move: dive
    do: |
      last_roll = rolled
      rolled = roll(dice, ["pearl", "pearl", "pearl", "wave", "shark", "shark"])
      haul += count(rolled, "pearl")
      sharks += count(rolled, "shark")
      phase = "decide"
    next: dived
  chased:
    title: Sharks
    text: With {{ words(too_many) }} sharks, you drop your haul and your turn ends.
    at: dived
    when: sharks >= too_many
    do: haul = 0
    next: end turn
  swim-on:
    title: Deeper, or up?
    text: Otherwise, dive again or surface.
    at: dived
    next: turn
  surface:
    title: Surface
    text: Surface to take one pearl for each point of your haul. That ends your turn.
    at: turn
    move: surface
    require:
      - {that: phase == "decide", else: Every turn starts with a dive.}
    do: pearls += haul
    next: surfaced
  win:
    title: Winning
    text: The first player with **{{ target }} pearls** wins.
    at: surfaced
    when: pearls >= target
    do: winners = [player]
    next: end game
  pass-the-dice:
    at: surfaced
    next: end turn

examples:
  in-time:
    title: Ines comes up in time
    players: [Ines, Omar]
    steps:
      - dive: [pearl, pearl, wave]
      - dive: [pearl, shark, shark]
      - surface
      - expect: {Ines.pearls: 3}
  too-deep:
    title: Omar goes too deep
    players: [Omar, Ines]
    given: {Omar.pearls: 5, haul: 4, sharks: 2, phase: decide}
    steps:
      - dive: [pearl, wave, shark]
      - refused: surface
      - expect: {Omar.pearls: 5, player: Ines}
  the-last-pearl:
    title: Ada finds her last pearl
    players: [Ada, Omar]
    given: {Ada.pearls: "{{ target - 2 }}"}
    steps:
      - dive: [pearl, pearl, pearl]
      - surface
      - expect: {winners: [Ada]}
