reference:
  turn:
    roll:
      text: all dice not set aside
      picture: glance-roll
    keep:
      title: Set aside
      text: at least one scoring die or set
      picture: glance-keep
      repeat: or risk it and roll on
    farkle:
      prompt: No die scores?
      title: Farkle!
      text: You lose this turn’s points, but your score is safe.
    bank:
      rules: [bank, on-the-board]
      prompt: Had enough?
      title: Bank
      text: Score this turn’s points. Your first bank must be **{{ opening }} or more**.
  notes:
    singles:
      rules: [keep]
      title: Each roll scores by itself
      text: |
        :: table singles
        You can never add to a set from an earlier roll. Four alike and a pair are not three pairs.
    sets:
      rules: [sets, keep]
      title: "Sets: three or more alike"
      text: |
        :: table sets
    hot-dice:
      text: All {{ words(dice) }} dice set aside? Bank now, or roll **all {{ words(dice) }} again** and keep adding.
    win:
      rules: [game-over, last-lap]
      text: >
        Once someone has **{{ thousands(target) }}**, everyone else gets one more turn. The **highest score** wins,
        and ties share the win.

# The positions in its pictures
examples:
  glance-roll:
    steps:
      - {roll: [2, 3, 4, 4, 4, 5], show: false}
      - show: {shows: [roll]}
  glance-keep:
    steps:
      - {roll: [2, 3, 4, 4, 4, 5], show: false}
      - {keep: [4, 4, 4, 5], show: false}
      - show: {shows: [kept]}
