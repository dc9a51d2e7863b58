# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows what `kept = []` does.
  audit-roll:
    show: false
    when: rolls >= 2
    players: [Maya]
    given:
      Maya.sheet: {"Big straight": 30}
    steps:
      - roll: [2, 3, 3, 4, 5]
      - keep: [3, 3]
      - roll: [2, 4, 6]
      - expect: {kept: [], hand: [2, 3, 3, 4, 6]}

  # Shows that all are needed here, and one is not enough.
  audit-win-all:
    show: false
    players: [Maya, Theo]
    at: decide
    given:
      Maya.sheet: {"Choice": 19, "Fives": 15, "Full house": 18, "Ones": 0, "Fours": 8, "Big straight": 30, "Sixes": 18, "Twos": 0, "Yacht": 50, "Four alike": 24, "Threes": 12}
      Theo.sheet: {"Yacht": 50, "Fours": 12, "Choice": 15, "Four alike": 16, "Fives": 15, "Full house": 28, "Ones": 0, "Sixes": 18, "Twos": 0, "Little straight": 0, "Threes": 9}
      hand: [3, 3, 3, 4, 4]
    steps:
      - score: "Little straight"
      - legal: [roll]
      - expect: {len(Maya.sheet): 12, player: Theo, hand: []}

  # Shows that a win can be shared.
  audit-win:
    show: false
    when: rolls >= 2
    players: [Maya, Theo]
    given:
      Theo.sheet: {"Choice": 9, "Fours": 8, "Fives": 10, "Four alike": 0, "Big straight": 0, "Sixes": 0, "Little straight": 0, "Ones": 1, "Yacht": 0, "Threes": 3, "Full house": 0}
      Maya.sheet: {"Four alike": 0, "Twos": 2, "Big straight": 0, "Full house": 0, "Fours": 0, "Ones": 0, "Sixes": 0, "Yacht": 0, "Threes": 6, "Little straight": 0, "Fives": 0, "Choice": 23}
      player: Theo
    steps:
      - roll: [2, 2, 3, 3, 4]
      - keep: [3]
      - roll: [3, 4, 5, 6]
      - score: "Twos"
      - expect: {winners: [Maya, Theo], len(Theo.sheet): 12}

  # Shows that the game is over after the rule `win`.
  audit-win-2:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Big straight": 30, "Choice": 17, "Four alike": 24, "Threes": 9, "Fives": 15, "Twos": 6, "Fours": 16, "Ones": 0, "Yacht": 50, "Sixes": 18, "Full house": 0}
      hand: [1, 4, 5, 5, 5]
    steps:
      - score: "Little straight"
      - legal: []
      - expect: {winners: [Maya], len(Maya.sheet): 12}

  # Shows what happens when `box in upper` holds.
  audit-worth:
    show: false
    players: [Maya]
    at: decide
    given:
      hand: [1, 3, 3, 3, 5]
    steps:
      - score: "Threes"
      - expect: {Maya.sheet: {"Threes": 9}, hand: []}

  # Shows what happens when `box == 'Choice'` holds.
  audit-worth-2:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Four alike": 16}
      hand: [1, 3, 6, 6, 6]
    steps:
      - score: "Choice"
      - expect: {Maya.sheet: {"Four alike": 16, "Choice": 22}, hand: []}

  # Shows what happens when `box == 'Four alike'` holds.
  audit-worth-3:
    show: false
    players: [Maya]
    at: decide
    given:
      hand: [3, 4, 4, 4, 4]
    steps:
      - score: "Four alike"
      - expect: {Maya.sheet: {"Four alike": 16}, hand: []}

  # Shows what happens when `most_alike(five) == 3` is all that fails.
  audit-worth-4:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Choice": 14, "Sixes": 18, "Twos": 6, "Threes": 9, "Four alike": 12, "Ones": 0}
      hand: [3, 3, 3, 3, 6]
    steps:
      - score: "Full house"
      - expect: {"Maya.sheet[\"Full house\"]": 0, len(Maya.sheet): 7, hand: []}

  # Shows what happens when only part of `most_alike(five) == 3 and len(distinct(five)) == 2` holds.
  audit-worth-5:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Choice": 16, "Sixes": 18, "Fours": 12, "Ones": 0, "Twos": 6, "Threes": 3}
      hand: [1, 5, 6, 6, 6]
    steps:
      - score: "Full house"
      - expect: {"Maya.sheet[\"Full house\"]": 0, len(Maya.sheet): 7, hand: []}

  # Shows what happens when `most_alike(five)` is 3.
  audit-worth-just-under:
    show: false
    players: [Maya]
    given:
      Maya.sheet: {"Big straight": 30, "Little straight": 0, "Twos": 0, "Fours": 0, "Full house": 0}
    steps:
      - roll: [1, 4, 4, 4, 5]
      - score: "Four alike"
      - expect: {"Maya.sheet[\"Four alike\"]": 0, len(Maya.sheet): 6, hand: []}

  # Shows what happens when `most_alike(five)` is more than 4.
  audit-worth-over:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Big straight": 30, "Choice": 17}
      hand: [6, 6, 6, 6, 6]
    steps:
      - score: "Four alike"
      - expect: {"Maya.sheet[\"Four alike\"]": 24, len(Maya.sheet): 3, hand: []}

  # Shows what `straight_points * (five == numbers(1, 5))` comes to.
  audit-worth-6:
    show: false
    players: [Maya]
    given:
      Maya.sheet: {"Choice": 19, "Four alike": 24}
    steps:
      - roll: [1, 2, 3, 4, 5]
      - score: "Little straight"
      - expect: {"Maya.sheet[\"Little straight\"]": "{{ straight_points }}", len(Maya.sheet): 3, hand: []}

  # Shows that this is `yacht_points`, and not `yacht_points + 1`.
  audit-worth-7:
    show: false
    players: [Maya]
    given:
      Maya.sheet: {"Big straight": 30, "Choice": 17}
    steps:
      - roll: [2, 2, 2, 2, 2]
      - score: "Yacht"
      - expect: {"Maya.sheet[\"Yacht\"]": "{{ yacht_points }}", len(Maya.sheet): 3, hand: []}
