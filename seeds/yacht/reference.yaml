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
      text: Pick **any empty box**, even one where your dice score **0**.
  notes:
    five-alike:
      rules: [score]
      title: A yacht in another box
      text: In Four alike, add only four dice. In Full house, write {{ worth('Full house', [6] * 5) }}. There is no bonus.
    win:
      rules: [win, begin]
      text: Turns pass left. After **{{ len(boxes) }} turns each**, the **highest total** wins. Ties share the win.
  text: |
    :: table box-scores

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
