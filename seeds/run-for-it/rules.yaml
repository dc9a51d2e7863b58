format: 1
title: Run For It
players: {min: 2}

settings:
  dice: 6
  points_per_die: 5
  target: 100
  alike: 3      # equal dice that earn another try

variants:
  sprint:
    title: The sprint
    text: Race to just **{{ plural(target, "point") }}**. This variant is our own.
    set: {target: 50}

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
    text: Everyone rolls one die. The **highest** goes first, and play passes to the left.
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
    text: If you tie for the highest, roll again to settle it.
    at: rolled-off
    next: setup

  # A turn
  first-roll:
    title: Roll all {{ words(dice) }}
    text: >
      Start each turn with **all {{ words(dice) }} dice**. You need a {{ die(1) }} to begin your straight.
    say: "**{{ player }} rolls** all {{ words(dice) }} dice."
    at: turn
    move: roll
    do: rolled = roll(dice)
    next: rolled
  try-again:
    title: Another try
    text: >
      No {{ die(1) }} on a roll of all {{ words(dice) }}, but **{{ words(alike) }} or more alike**? You do not
      bust: roll again. Tries are unlimited.
    say: There is no {{ die(1) }}, but {{ words(len(largest_set)) }} alike earn another try.
    panel: join
    highlight: largest_set
    at: rolled
    when: not straight and 1 not in rolled and most_alike(rolled) >= alike
    next: turn
  bust:
    title: Bust
    text: >
      If a roll lacks your **next number**, your turn ends with **no points** (but see Another try). Your total is safe.
    say:
      - when: straight
        text: There is no {{ die(needed) }}, so {{ they(player) }} busts and scores nothing.
      - text: With no {{ die(needed) }} and too few dice alike, {{ they(player) }} busts.
    panel: join
    at: rolled
    when: needed not in rolled
    next: end turn
  build:
    title: Build
    text: >
      **Keep** dice in a row, counting up from {{ die(1) }}. You must keep at least one from each roll.
    say:
      - when: len(straight) == 1
        text: "{{ capital(they(player)) }} keeps the {{ die(1) }}, which is worth {{ plural(worth, 'point') }}."
      - when: before.straight
        text: "{{ capital(they(player)) }} adds the {{ listed(run) }}."
      - text: "{{ capital(they(player)) }} keeps {{ listed(run) }}, worth {{ plural(worth, 'point') }}."
    panel: join
    at: rolled
    move: keep
    choose:
      run: {from: subsets(rolled), else: Those dice were not rolled.}
    require:
      - that: run
        else: Keep at least one die.
      - that: run == numbers(needed, needed + len(run) - 1)
        else: >
          {{ player }} cannot keep {{ joined(run, "-") }}, as that
          {{ "skips" if max(run) >= needed + len(run) else "repeats" }} a number.
    do: |
      straight += run
      rolled = without(rolled, run)
    next: decide
  no-gaps:
    title: No gaps
    text: >
      Keep a die only if it is the **very next number**. You need not keep every die that fits.

  full-straight:
    title: A full straight
    text: >
      Keep all {{ words(dice) }} dice, and you score **{{ plural(points_per_die * dice, "point") }}** at once. Your turn
      ends there: you do not roll again.
    say: "**A full straight!**"
    shows: [total, straight]
    at: decide
    when: len(straight) == dice
    next: scoring
  push:
    title: Stop or run
    text: >
      **Stop** and score, or **run for it**: roll the dice that are left, and build again.
    say:
      - when: len(straight) == 1
        text: "**{{ capital(they(player)) }} runs for it**, with so little to lose."
      - text: "**{{ player }} runs for it**, and gambles {{ plural(worth, 'point') }}."
    at: decide
    move: roll
    do: rolled = roll(dice - len(straight))
    next: rolled
  stop:
    title: Stop and score
    text: >
      When you stop, add your points to your **total** on the score sheet. Pass all the dice to the left.
    say: >
      **{{ capital(they(player)) }} stops.** {{ capital(words(dice - len(straight))) }}
      {{ noun(dice - len(straight), "die", "dice") }} to find a {{ needed }}? Too risky.
    shows: [total, straight]
    at: decide
    move: stop
    next: scoring

  scoring:
    title: Score
    text: Score **{{ plural(points_per_die, "point") }}** for each die in your straight.
    say:
      - when: before.score
        text: "{{ capital(their(player)) }} total is now {{ before.score }} + {{ worth }} = **{{ score }}**."
      - text: "{{ capital(they(player)) }} scores **{{ plural(worth, 'point') }}**."
    panel: join
    at: scoring
    do: score += worth
    next: scored
  win:
    title: Win the race
    text: >
      Be the first with a total of **{{ plural(target, "point") }}** or more, and you win at once. Nobody gets another turn.
    say: "{{ capital(they(player)) }} wins!"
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
