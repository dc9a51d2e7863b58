format: 1
title: Run For It
players: {min: 2}

settings:
  dice: 6
  points_per_die: 5
  target: 100
  alike: 3      # equal dice that earn another try

state:
  game: {contenders: []}
  player: {score: 0, opening: 0}
  turn: {rolled: [], straight: []}

terms:
  needed: len(straight) + 1
  worth: points_per_die * len(straight)
  largest_set: "[face for face in rolled if count(rolled, face) == most_alike(rolled)][:most_alike(rolled)]"

invariants:
  - that: straight == numbers(1, len(straight))
    else: A straight counts up from 1 without a gap.
  - that: all(p.score >= 0 for p in players)
    else: Nobody can have less than no points.

rules:
  # Setting up
  roll-off:
    title: Who starts?
    text: Everyone rolls one die. The **highest** number takes the first turn, and play goes to the left.
    say:
      - when: len(contenders) == 1
        text: "{{ contenders[0] }} rolls highest, and goes first."
      - text: "{{ contenders }} tie, and roll again."
    shows: [openings]
    at: setup
    do: |
      rolling = contenders or players
      for p in rolling:
          p.opening = roll(1)[0]
      best = max(p.opening for p in rolling)
      contenders = [p for p in rolling if p.opening == best]
    next: rolled-off
  first-player:
    at: rolled-off
    when: len(contenders) == 1
    do: player = contenders[0]
    next: new turn
  roll-off-tie:
    text: Players who tie for the highest roll again.
    at: rolled-off
    next: setup

  # A turn
  first-roll:
    title: Open
    text: Roll **all {{ words(dice) }} dice**. You need a {{ die(1) }} to get going.
    say: "{{ player }} rolls all {{ words(dice) }} dice."
    at: turn
    move: roll
    do: rolled = roll(dice)
    next: rolled
  try-again:
    title: Another try
    text: |
      If your opening roll has no {{ die(1) }} but shows **{{ words(alike) }} or more dice alike**, you do not bust.
      Roll all {{ words(dice) }} dice again.

      You can earn as many tries as luck allows, but only on an opening roll. Once your straight has begun,
      matching dice are no help.
    say: There is no {{ die(1) }}, but {{ words(len(largest_set)) }} alike earn another try.
    panel: join
    highlight: largest_set
    at: rolled
    when: not straight and 1 not in rolled and most_alike(rolled) >= alike
    next: turn
  bust:
    title: Bust
    text: |
      If a roll does not show the **next number** that you need, your turn ends with **no points**.

      Points from your earlier turns are safe.
    say:
      - when: straight
        text: No {{ die(needed) }}, so that is a bust! The {{ plural(worth, "point") }} of this turn are lost.
      - text: With no {{ die(needed) }} and too few dice alike, the turn is over.
    panel: join
    at: rolled
    when: needed not in rolled
    next: end turn
  build:
    title: Build your straight
    text: |
      Set dice aside **in order, with no gaps**: {{ die(1) }}, then {{ die(2) }}, then {{ die(3) }} and so on.
      Keep at least one die from each roll.

      You may keep fewer dice than you could.
    say:
      - when: before.straight
        text: The straight grows with {{ dice(run) }}.
      - text: The straight starts with {{ dice(run) }}.
    panel: join
    highlight: run
    at: rolled
    move: keep
    choose:
      run: {from: subsets(rolled), else: Those dice were not rolled.}
    require:
      - that: run
        else: Keep at least one die.
      - that: run == numbers(needed, needed + len(run) - 1)
        else: "{{ player }} cannot keep {{ dice(run) }}, because the straight must count up from {{ die(needed) }} with no gap."
    do: |
      straight += run
      rolled = without(rolled, run)
    next: decide

  full-straight:
    title: A full straight
    text: Set aside all {{ words(dice) }} dice and you score at once. Your turn ends.
    say: Every die is in line!
    shows: [straight, total]
    at: decide
    when: len(straight) == dice
    next: scoring
  push:
    title: Run for it…
    text: Roll the dice that are left. If you get your next number, build on and choose again.
    say: "{{ player }} runs for it with {{ plural(len(rolled), 'die', 'dice') }}."
    at: decide
    move: roll
    do: rolled = roll(dice - len(straight))
    next: rolled
  stop:
    title: …or stop
    text: Score your straight, and pass all the dice to the left.
    say: "{{ player }} would need a {{ die(needed) }} from {{ plural(dice - len(straight), 'die', 'dice') }}, and stops."
    shows: [straight, total]
    at: decide
    move: stop
    next: scoring

  scoring:
    title: Score
    text: Each die in your straight is worth **{{ plural(points_per_die, "point") }}**.
    say: The straight scores **{{ plural(worth, "point") }}**.
    panel: join
    at: scoring
    do: score += worth
    next: scored
  win:
    title: Win
    text: The first player with **{{ plural(target, "point") }}** or more on the score sheet wins at once.
    say: With {{ score }} in all, {{ player }} wins.
    panel: join
    at: scored
    when: score >= target
    do: winners = [player]
    next: end game
  pass-the-dice:
    at: scored
    next: end turn

bots:
  # Keeps every die that it can, and rolls on only while that pays on average: with a single die held.
  sensible:
    - {move: keep, best: len(run)}
    - {move: stop, when: len(straight) > 1 or score + worth >= target}
    - {move: roll}
