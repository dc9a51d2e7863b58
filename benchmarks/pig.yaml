# Pig as OpenSpiel has it: stopping is always legal, and rolling is not once the pot would win.
format: 1
title: Pig
players: {min: 2, max: 2}
settings: {target: 100}
state:
  player: {score: 0}
  turn: {pot: 0, face: 0}
rules:
  throw:
    at: turn
    move: roll
    require: [score + pot < target]
    do: face = roll(1)[0]
    next: rolled
  lose: {at: rolled, when: face == 1, next: end turn}
  gain: {at: rolled, do: pot += face, next: turn}
  hold: {at: turn, move: hold, do: score += pot, next: held}
  win: {at: held, when: score >= target, do: "winners = [player]", next: end game}
  pass: {at: held, next: end turn}
bots:
  hold-at-20:
    - {move: hold, when: pot >= 20 or score + pot >= target}
    - {move: roll}
