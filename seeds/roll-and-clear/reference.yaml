reference:
  turn:
    fresh-start:
      title: Dice still on cards?
      text: |
        Before your first roll, **keep all** or **take all back**.

        No free dice? You must take them back.
      picture: glance-waiting
    roll:
      text: |
        your free dice

        those not on cards
      picture: glance-roll
      repeat: up to {{ plural(rolls, "roll") }}
    place:
      title: Place
      text: |
        any matches you like

        one per card, then locked
      picture: glance-place
    clear:
      rules: [clear, pick-up, close-up]
      prompt: Row or column full?
      title: Clear it!
      text: Discard the line, close the gap, and pick up **all** your dice.
      picture: glance-clear 1
    stop:
      rules: [stop, dice-stay]
      prompt: Out of rolls, or stopping early?
      title: Dice stay
      text: Leave placed dice on their cards. Play goes left.
      picture: glance-stop
  notes:
    lines:
      rules: [dice-limit, shortest-line, last-line, too-many-dice]
      title: Longest line = your dice
      text: >
        You own one die per card in your longest line. Caught rolling more? Lose your turn.
        A line, even your last, clears only whole, with **{{ shortest_line }} cards or more**.
    round-over:
      prompt: One grid empty?
      rules: [round-over, next-round]
      title: Round over
      text: Everyone scores the **sum** of their leftover cards. Whoever sits left of the empty grid starts next.
      picture: glance-leftovers
    setup:
      rules: [deal, lay-out, take-dice, first-player]
      title: Set up each round
      text: >
        Shuffle. Everyone gets {{ plural(dice, "die", "dice") }} and a face-up grid, **{{ columns }} across,
        {{ rows }} down**. Draw lots for the game’s first turn.
    game-over:
      title: Win
      text: After **{{ plural(rounds, "round") }}**, the **lowest total** wins. Ties share the win.

# The positions in its pictures
examples:
  glance-waiting:
    given: {grid: [[4, 1, 6], [2, 5, 3]], placed: [[1, 1], [2, 2]]}
    steps:
      - show: {shows: [grid]}
  glance-roll:
    given: {grid: [[1, 3, 5, 4]]}
    steps:
      - roll: [2, 5, 1, 6]
        show: false
      - show: {shows: [roll]}
  glance-place:
    given: {grid: [[1, 3, 5, 4]]}
    steps:
      - roll: [2, 5, 1, 6]
        show: false
      - place: [1, 3]
  glance-clear:
    given: {grid: [[1, 3, 5, 4], [2, 6, 6, 3]], placed: [[1, 1], [1, 3], [1, 4]]}
    steps:
      - roll: [3]
        show: false
      - place: [1, 2]
  glance-stop:
    given: {grid: [[1, 3, 5, 4]], placed: [[1, 1], [1, 3], [1, 4]]}
    steps:
      - show: {shows: [grid]}
  glance-leftovers:
    given: {grid: [[6, 2]]}
    steps:
      - show: {shows: [grid]}
