reference:
  turn:
    roll:
      rules: [first-roll, push]
      title: Roll
      text: all {{ words(dice) }} dice, then those that are left
      picture: glance-roll
    build:
      title: Build
      text: Keep one or more dice, **in order** from {{ die(1) }}
      picture: glance-build
      repeat: Run for it!
    bust:
      prompt: Next number missing?
      title: Bust
      text: No points (but see Another try). Your total is safe.
      picture: glance-bust
    stop:
      rules: [stop, scoring]
      prompt: Had enough?
      title: Stop
      text: Score **{{ plural(points_per_die, "point") }}** for each die in your straight.
      picture: glance-stop
    full-straight:
      rules: [full-straight, scoring]
      prompt: All {{ words(dice) }} kept?
      title: Full straight
      text: Score **{{ plural(points_per_die * dice, "point") }}** at once.
      picture: glance-full
  notes:
    try-again:
      text: >
        No {{ die(1) }} on a roll of all {{ words(dice) }}, but **{{ words(alike) }} or more alike**? No bust: roll
        again, as often as it happens.
      picture: glance-alike
    start:
      rules: [roll-off, roll-off-tie]
      text: Everyone rolls one die. The **highest** starts; if you tie for the highest, roll again. Play passes to the left.
    straight:
      rules: [no-gaps, build]
      text: Your straight counts up from {{ die(1) }}. You need not keep every die that fits.
    win:
      text: The first player with **{{ plural(target, "point") }}** or more wins at once.

# The positions in its pictures
examples:
  glance-roll:
    steps:
      - {roll: [1, 2, 4, 5, 5, 6], show: false}
      - show: {shows: [roll]}
  glance-build:
    steps:
      - {roll: [1, 2, 4, 5, 5, 6], show: false}
      - keep: [1, 2]
  glance-bust:
    given: {straight: [1, 2], rolled: [2, 4, 6, 6]}
    steps:
      - expect: {needed in rolled: false}
      - show: {shows: [roll]}
  glance-alike:
    steps:
      - roll: [2, 3, 5, 6, 6, 6]
  glance-stop:
    steps:
      - {roll: [1, 2, 4, 5, 5, 6], show: false}
      - {keep: [1, 2], show: false}
      - show: {shows: [straight]}
  glance-full:
    given: {straight: "{{ numbers(1, dice) }}"}
    steps:
      - show: {shows: [straight]}
