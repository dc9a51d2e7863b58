# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows what `kept = []` does.
  audit-roll:
    show: false
    players: [Maya]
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
      Maya.sheet: {"Four alike": 16, "Choice": 23, "Ones": 0, "Threes": 6, "Twos": 0, "Fours": 16, "Sixes": 24, "Full house": 0, "Little straight": 0, "Big straight": 0, "Yacht": 50}
    steps:
      - score: "Fives"
      - legal: [roll]
      - expect: {len(Maya.sheet): 12, player: Theo}

  # Shows that the game is over after the rule `win`.
  audit-win:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Big straight": 30, "Choice": 17, "Four alike": 24, "Threes": 9, "Fives": 15, "Twos": 6, "Fours": 16, "Ones": 0, "Yacht": 50, "Sixes": 18, "Full house": 0}
    steps:
      - score: "Little straight"
      - legal: []
      - expect: {winners: [Maya], len(Maya.sheet): 12}

  # Shows what `index_of(upper, box) + 1` comes to.
  audit-face-of:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Big straight": 30, "Choice": 17, "Four alike": 24}
      hand: [2, 3, 3, 3, 5]
    steps:
      - score: "Threes"
      - expect: {"Maya.sheet[\"Threes\"]": 9, len(Maya.sheet): 4, hand: []}

  # Shows what happens when `box == 'Choice'` holds.
  audit-worth:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Four alike": 16}
      hand: [1, 3, 6, 6, 6]
    steps:
      - score: "Choice"
      - expect: {Maya.sheet: {"Four alike": 16, "Choice": 22}, hand: []}

  # Shows what happens when `most_alike(five) == 3` is all that fails.
  audit-worth-2:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Choice": 14, "Sixes": 18, "Twos": 6, "Threes": 9, "Four alike": 12, "Ones": 0}
      hand: [3, 3, 3, 3, 6]
    steps:
      - score: "Full house"
      - expect: {"Maya.sheet[\"Full house\"]": 0, len(Maya.sheet): 7, hand: []}

  # Shows what happens when `len(distinct(five))` is more than 2.
  audit-worth-over:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Four alike": 24, "Choice": 27, "Ones": 2, "Sixes": 18}
      hand: [2, 4, 4, 4, 6]
    steps:
      - score: "Full house"
      - expect: {"Maya.sheet[\"Full house\"]": 0, len(Maya.sheet): 5, hand: []}

  # Shows what happens when `most_alike(five)` is 3.
  audit-worth-just-under:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Choice": 16, "Sixes": 18, "Fours": 12, "Ones": 0, "Twos": 6, "Threes": 3, "Full house": 0, "Yacht": 50}
      hand: [3, 3, 3, 5, 6]
    steps:
      - score: "Four alike"
      - expect: {"Maya.sheet[\"Four alike\"]": 0, len(Maya.sheet): 9, hand: []}

  # Shows what happens when `most_alike(five)` is more than 4.
  audit-worth-over-2:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Big straight": 30, "Choice": 17}
      hand: [6, 6, 6, 6, 6]
    steps:
      - score: "Four alike"
      - expect: {"Maya.sheet[\"Four alike\"]": 24, len(Maya.sheet): 3, hand: []}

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

  # Shows what happens when `box == 'Big straight'` does not hold.
  audit-worth-4:
    show: false
    players: [Maya]
    at: decide
    given:
      Maya.sheet: {"Twos": 0, "Sixes": 6, "Ones": 0, "Little straight": 0, "Big straight": 30}
      hand: [2, 2, 2, 2, 2]
    steps:
      - score: "Yacht"
      - expect: {"Maya.sheet[\"Yacht\"]": "{{ yacht_points }}", len(Maya.sheet): 6, hand: []}

  # Shows what happens when `box == 'Little straight'` holds.
  audit-worth-5:
    show: false
    players: [Maya]
    given:
      Maya.sheet: {"Choice": 19, "Four alike": 24}
    steps:
      - roll: [1, 2, 3, 4, 5]
      - score: "Little straight"
      - expect: {"Maya.sheet[\"Little straight\"]": "{{ straight_points }}", len(Maya.sheet): 3, hand: []}
