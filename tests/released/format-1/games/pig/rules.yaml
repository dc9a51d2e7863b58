format: 1
title: Pig
players: {min: 2, max: 6}

settings:
  target: 100

state:
  player: {score: 0}
  turn: {pot: 0, face: 0}

rules:
  begin:
    title: Begin
    text: The youngest player takes the die. Turns go to the left.
  roll:
    title: Roll
    text: Throw the die.
    say: "{{ player }} rolls a {{ die(face) }}."
    at: turn
    move: roll
    do: face = roll(1)[0]
    next: rolled
  bust:
    title: Lose the pot
    text: Roll a {{ die(1) }} and your turn is over. The **pot is lost**, but your score is safe.
    say: The pot is lost, and the die moves on.
    panel: join
    at: rolled
    when: face == 1
    do: pot = 0
    next: end turn
  gain:
    title: Fill the pot
    text: Add any other number to your **pot**, the points of this turn. Then roll again, or hold.
    say: That makes {{ pot }}.
    panel: join
    at: rolled
    do: pot += face
    next: turn
  hold:
    title: Hold
    text: Add the pot to your **score**, and pass the die.
    say: "{{ player }} holds, and banks **{{ plural(pot, 'point') }}**."
    shows: [pot, score]
    at: turn
    move: hold
    require:
      - {that: pot > 0, else: There is nothing in the pot yet.}
    do: score += pot
    next: held
  win:
    title: Win
    text: The first player to bank **{{ plural(target, "point") }}** or more wins at once.
    say: That wins the game!
    panel: join
    at: held
    when: score >= target
    do: winners = [player]
    next: end game
  pass-the-die:
    at: held
    next: end turn

bots:
  hold-at-20:
    - {move: hold, when: pot >= 20 or score + pot >= target}
    - {move: roll}
