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
    title: Who starts?
    text: The youngest player takes the first turn, and play passes to the left. One of you keeps everyone’s score.
  roll:
    title: Roll
    text: Start every turn with an **empty pot**, and roll the die. You must roll at least once.
    picture: first-roll
    shows: [die, pot]
    say:
      - when: pot
        text: "{{ capital(they(player)) }} rolls a {{ die(face) }}."
      - text: "{{ player }} rolls a {{ die(face) }}."
    at: turn
    move: roll
    do: face = roll(1)[0]
    next: rolled
  bust:
    title: Rolled a 1? Lose the pot
    text: You **score nothing** this turn, and pass the die to the left. Your score from earlier turns is safe.
    picture: glance-bust
    say: "{{ capital(they(player)) }} loses the pot, but keeps {{ their(player) }} score of {{ score }}."
    panel: join
    at: rolled
    when: face == 1
    do: pot = 0
    next: end turn
  gain:
    title: Rolled 2 to 6? Add it
    text: Add the number to your pot. Then either **roll again** and risk the pot, or **hold**.
    picture: glance-pot
    say:
      - when: before.pot
        text: That brings {{ their(player) }} pot to {{ summed([before.pot, face]) }}.
      - text: "{{ capital(they(player)) }} adds {{ pot }} to {{ their(player) }} empty pot."
    panel: join
    at: rolled
    do: pot += face
    next: turn
  hold:
    title: Had enough? Hold
    text: Add your pot to your **score**, write it down, and pass the die to the left.
    picture: glance-hold
    say:
      - when: before.score
        text: "{{ capital(they(player)) }} **holds**. That brings {{ their(player) }} score to {{ summed([before.score, pot]) }}."
      - text: "{{ capital(they(player)) }} **holds**, and scores {{ plural(pot, 'point') }}."
    shows: [pot, score]
    at: turn
    move: hold
    require:
      - {that: pot > 0, else: There is nothing in the pot yet.}
    do: score += pot
    next: held
  win:
    title: Hold to win
    text: When you hold and your score reaches **{{ plural(target, "point") }}** or more, you win at once.
    say: "{{ player }} wins!"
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
