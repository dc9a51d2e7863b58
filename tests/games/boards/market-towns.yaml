format: 1
title: Market Towns
players: {min: 2, max: 3}
settings: {reach: 2}
components:
  shire:
    kind: board
    lines:
      - Old Quay, Saltings, Market Cross, High Moor
      - Saltings, Abbey, Mill End, High Moor
      - Market Cross, Ford, Mill End
      - Old Quay, Lighthouse
    spaces:
      Lighthouse: {at: [5, 15]}
      Old Quay: {at: [10, 50]}
      Saltings: {at: [32, 60]}
      Market Cross: {at: [55, 25]}
      High Moor: {at: [90, 20]}
      Abbey: {at: [50, 88]}
      Ford: {at: [62, 56]}
      Mill End: {at: [85, 72]}
    regions:
      coast: [Lighthouse, Old Quay, Saltings]
terms:
  towns: spaces(shire, player)
  in_reach: "[town for town in empty(shire) if not towns or distance(shire, town, towns) <= reach]"
  points: max([0] + [len(joined_up) for joined_up in groups(shire, player)]) + count(shire[shire.coast], player)
rules:
  build:
    text: Build in an empty town. After your first, it must be within {{ words(reach) }} roads of one of yours.
    at: turn
    move: build
    choose: {town: {from: in_reach, else: "{{ town }} is taken, or too far away."}}
    do: shire[town] = player
    next: end turn
  finish:
    text: When nobody can build, score a point for each town in your largest group, and for each on the coast.
    at: turn
    when: not any(p.in_reach for p in players)
    do: winners = with_most(p.points for p in players)
    next: end game
  pass:
    text: If you cannot build, you pass.
    at: turn
    when: not in_reach
    next: end turn
examples:
  too-far:
    given: {shire: {Lighthouse: Maya, Ford: Theo}}
    steps:
      - legal: {build: [Old Quay, Saltings]}
      - refused: {build: Abbey}
      - build: Saltings
      - expect: {Maya.points: 3}
  the-end:
    given:
      shire: {"Lighthouse, Old Quay": Maya, "Saltings, Abbey, Market Cross, Ford, Mill End": Theo}
    steps:
      - build: High Moor
      - expect: {winners: [Theo], Theo.points: 7}
