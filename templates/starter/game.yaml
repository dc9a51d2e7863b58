# A whole game, to change into yours. Run `rulebook build . --watch` in this folder, and the book follows each save.
format: 1
title: My Game
players: {min: 2, max: 4}

# Numbers that both the rules and their text use, so each is written once.
settings:
  target: 30

# What changes during play, with its value at the start.
state:
  player: {score: 0}      # one for each player
  turn: {rolled: []}      # starts afresh on every turn

# Play is always at a step, and each turn starts at `turn`. At a step, the first automatic rule that holds fires.
# If none does, the player picks a move.
rules:
  roll:
    text: On your turn, roll two dice.      # what the book prints
    at: turn
    move: roll                              # the player chooses to do this
    do: rolled = roll(2)
    next: rolled
  doubles:
    text: Doubles score nothing.
    at: rolled
    when: rolled[0] == rolled[1]            # this happens by itself
    next: end turn
  score:
    text: Two different dice score their sum.
    at: rolled                              # with no `move` and no `when`, it always happens
    do: score += sum(rolled)
    next: scored
  win:
    text: The first player to reach **{{ target }} points** wins.
    at: scored
    when: score >= target
    do: winners = [player]
    next: end game
  pass-the-dice:
    at: scored
    next: end turn

# Write what happens and what you expect. The engine plays it, checks it, and draws it.
examples:
  a-close-finish:
    players: [Maya, Theo]
    given: {Maya.score: "{{ target - 9 }}", Theo.score: "{{ target - 4 }}"}
    steps:
      - roll: [2, 4]
      - roll: [5, 5]
      - roll: [1, 6]
      - expect: {Theo.score: "{{ target - 4 }}", winners: [Maya]}
  # With `show: false`, an example is checked and never printed. `rulebook audit` finds what no example shows.
  the-exact-target:
    show: false
    players: [Maya, Theo]
    given: {Maya.score: "{{ target - 4 }}", Theo.score: "{{ target - 3 }}"}
    steps:
      - roll: [1, 2]
      - expect: {winners: []}
      - roll: [1, 2]
      - expect: {winners: [Theo]}
      - legal: []
