reference:
  turn:
    roll:
      text: all dice not set aside
      picture: glance-roll
    keep:
      title: Set aside
      text: at least one scoring die or combination
      picture: glance-keep
      repeat: as often as you dare
    farkle:
      prompt: No die scores?
      title: Farkle!
      text: You lose your turn total, but your score is safe. Pass the dice to the left.
    bank:
      rules: [bank, on-the-board]
      prompt: Had enough?
      title: Bank
      text: Add your turn total to your score. Your first bank must be **{{ opening }} or more**. Pass the dice to the left.
  notes:
    singles:
      rules: [keep, sets]
      title: What scores
      text: |
        :: table other-scores
        **Each roll scores by itself**: never combine dice from different rolls.
    sets:
      rules: [sets, keep]
      title: "Each set of three or more alike"
      text: |
        :: table set-scores
    hot-dice:
      text: All {{ words(dice) }} dice set aside? Bank now, or roll **all {{ words(dice) }} again** and keep adding.
    win:
      rules: [game-over, last-lap]
      title: The last lap
      text: >
        Once you have banked **{{ thousands(target) }} or more**, the others get one more turn each. The **highest score** wins;
        ties share the win.

tables:
  other-scores:
    for: {some: "[[1], [5], numbers(1, 6), [2, 2, 4, 4, 6, 6]]"}
    columns:
      - heading: Dice
        cell: "{{ dice(some) if len(some) == 1 else 'A straight, 1 to 6' if most_alike(some) == 1 else 'Three different pairs' }}"
      - {heading: Points, cell: "**{{ thousands(worth(some)) }}**"}
  set-scores:
    for: {face: "numbers(1, 6)"}
    columns:
      - {heading: Die, cell: "{{ die(face) }}"}
      - for: {copies: "numbers(3, dice)"}
        heading: "{{ copies }} alike"
        cell: "{{ thousands(worth([face] * copies)) }}"

# The positions in its pictures
examples:
  glance-roll:
    steps:
      - {roll: [2, 3, 5, 6, 6, 6], show: false}
      - show: {shows: [roll]}
  glance-keep:
    steps:
      - {roll: [2, 3, 5, 6, 6, 6], show: false}
      - {keep: [5, 6, 6, 6], show: false}
      - show: {shows: [kept]}
