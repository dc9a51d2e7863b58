reference:
  turn:
    roll:
      text: all dice that you have not kept
      picture: glance-roll
      repeat: up to {{ plural(rolls, "roll") }}
    keep:
      title: Keep
      text: any dice; you may change your mind
      picture: glance-keep
    score:
      rules: [score, zero]
      prompt: Happy, or out of rolls?
      text: Score in **one empty box**. If your dice do not fit it, write **0**.
  notes:
    boxes:
      rules: [score]
      title: The boxes
      text: |
        :: table box-scores
    five-alike:
      rules: [score]
      title: Five of one number
      text: They may also go in Four alike, where four count. In Full house they score {{ worth('Full house', [6] * 5) }}.
    win:
      rules: [win, begin]
      text: Turns pass left. After **{{ len(boxes) }} turns each**, the **highest total** wins. Ties share the win.

# The positions in its pictures
examples:
  glance-roll:
    steps:
      - {roll: [1, 2, 4, 4, 6], show: false}
      - show: {shows: [dice]}
  glance-keep:
    steps:
      - {roll: [1, 2, 4, 4, 6], show: false}
      - {keep: [4, 4], show: false}
      - show: {shows: [dice]}
