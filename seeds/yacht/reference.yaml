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
      title: Five alike
      text: They may go in Four alike, where four of them count. In Full house they score {{ worth('Full house', [6] * 5) }}.
    win:
      rules: [win, begin]
      text: Turns go left. After **{{ len(boxes) }} turns each**, the **highest total** wins. Ties share the win.

tables:
  box-scores:
    for:
      sample: >
        [["Threes", [1, 3, 3, 3, 6], "Add up the dice that show that number"],
         ["Full house", [2, 2, 5, 5, 5], "Three of one number, two of another: add all five"],
         ["Four alike", [1, 6, 6, 6, 6], "Four of one number: add those four"],
         ["Little straight", numbers(1, 5), joined(["1 to 5: always", straight_points], " ")],
         ["Big straight", numbers(2, 6), joined(["2 to 6: always", straight_points], " ")],
         ["Choice", [3, 4, 4, 5, 6], "Any dice: add all five"],
         ["Yacht", [2] * 5, joined(["Five of one number: always", yacht_points], " ")]]
    columns:
      - {heading: Box, cell: "**{{ 'Ones to Sixes' if sample[0] in upper else sample[0] }}**"}
      - {heading: How it scores, cell: "{{ sample[2] }}"}
      - {heading: Example, cell: "{{ dice(sample[1]) }}"}
      - heading: This scores
        cell: "{{ worth(sample[0], sample[1]) }}{{ ' in ' + sample[0] if sample[0] in upper else '' }}"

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
