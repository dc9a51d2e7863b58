reference:
  turn:
    roll:
      rules: [roll, one-die]
      text: both dice, and add them
      picture: glance-roll
    shut:
      title: Shut
      text: one or more tiles that add up to **exactly** your total
      picture: glance-shut
      repeat: If you can, you must
    stuck:
      prompt: No tiles make the total?
      title: Stuck
      text: Your score is the **sum of the tiles still standing**.
      picture: glance-stuck
    shut-the-box:
      prompt: Every tile shut?
      title: You win!
      text: You win at once, even if others have not had their turn.
      picture: glance-won
  notes:
    begin:
      rules: [begin, open-up]
      title: One turn each
      text: Choose who starts; turns pass to the left. Begin your turn with all **{{ plural(tiles, "tile") }}** standing.
    shutting:
      rules: [shut]
      title: Shutting tiles
      text: To **shut** a tile, flip it down. It stays down until your turn ends.
    one-die:
      title: One die
      text: >
        Once {{ listed(numbers(highest_face + 1, tiles)) }} are shut, you may roll **just one die**.
        Choose afresh before each roll.
    win:
      title: Lowest wins
      text: After everyone’s turn, the **lowest score** wins. Players who tie share the win. Alone, try to beat your best.

# The positions in its pictures
examples:
  glance-roll:
    steps:
      - {roll: [3, 5], show: false}
      - show: {shows: [roll]}
  glance-shut:
    steps:
      - {roll: [3, 5], show: false}
      - shut: [1, 7]
  glance-stuck:
    given: {down: "{{ without(numbers(1, tiles), [2, 4, 5]) }}", rolled: [4, 6]}
    steps:
      - expect: {total in totals_possible: false}
      - show: {shows: [roll, box], highlight: '{"roll": rolled, "box": standing}'}
  glance-won:
    given: {down: "{{ without(numbers(1, tiles), [3, 5]) }}"}
    steps:
      - {roll: [3, 5], show: false}
      - {shut: [3, 5], show: false}
      - show: {shows: [left]}
