# A cell is [row, column], counted from the top left.
x-grids:
  maya: &maya-grid [[3, 1, 6, 2], [5, 4, 2, 6], [1, 3, 5, 4]]
  theo: &theo-grid [[2, 6, 3, 5], [4, 1, 5, 2], [6, 3, 4, 1]]
x-choice: &theo-must-choose {Theo.grid: *theo-grid, Theo.placed: [[1, 1], [1, 3]]}

examples:
  dealt:
    players: [Maya, Theo]
    at: setup
    seed: 12
    steps:
      - expect: {len(cards_left): "{{ rows * columns }}"}
      - show: {shows: [grid]}

  first-roll:
    players: [Maya, Theo]
    given: {Maya.grid: *maya-grid}
    steps:
      - refused: stop
        show: false
      - roll: [2, 5, 1, 6]
        show: false
      - show: {shows: [roll]}

  match:
    players: [Maya, Theo]
    given: {Maya.grid: [[5, 2]]}
    steps:
      - roll: [5, 6]
        show: false
      - place: [1, 1]

  mismatch:
    players: [Maya, Theo]
    given: {Maya.grid: [[5, 2]], Maya.placed: [[1, 1]]}
    steps:
      - roll: [6]
        show: false
      - refused: {place: [1, 2]}
        show: false
      - show: {wrong: true, highlight: "{'roll': [6], 'grid': [1, 2]}"}

  locked:
    players: [Maya, Theo]
    given: {Maya.grid: [[1, 3, 5, 4]], Maya.placed: [[1, 1], [1, 3]]}
    steps:
      - show: {shows: [grid]}

  three-rolls:
    title: Maya goes for her bottom row
    players: [Maya, Theo]
    given: {Maya.grid: *maya-grid}
    steps:
      - roll: [1, 2, 2, 4]
      - place: [3, 1]
      - place: [3, 4]
      - roll: [5, 6]
      - place: [3, 3]
      - roll: [6]
      - stop
      - expect: {Maya.placed: [[3, 1], [3, 3], [3, 4]], player: Theo}

  row-clears:
    title: Maya clears a row
    players: [Maya, Theo]
    given: {Maya.grid: *maya-grid}
    steps:
      - roll: [2, 4, 5, 5]
      - place: [2, 1]
      - place: [2, 2]
      - place: [2, 3]
      - roll: [6]
      - place: [2, 4]
      - expect: {Maya.grid: [[3, 1, 6, 2], [1, 3, 5, 4]], Maya.placed: [], player: Theo}

  waved-off:
    players: [Maya, Theo]
    given: {Maya.grid: *maya-grid, Maya.placed: [[2, 1], [2, 2], [2, 3], [2, 4]]}
    steps:
      - expect: {Maya.placed: []}
      - show: {player: Maya, shows: [free]}

  column-clears:
    title: Theo clears a column
    situation: His first roll covered the 6 and the 1.
    players: [Theo, Maya]
    given: {Theo.grid: *theo-grid, Theo.placed: [[1, 2], [2, 2]], rolls_used: 1}
    steps:
      - roll: [3, 5]
      - place: [3, 2]
      - expect: {Theo.grid: [[2, 3, 5], [4, 5, 2], [6, 4, 1]], player: Maya}

  near-miss:
    title: Zoë misses
    situation: She has placed three dice.
    players: [Zoë, Maya]
    given: {Zoë.grid: [[4, 2, 5, 1], [6, 3, 1, 4], [2, 5, 6, 3]]}
    steps:
      - roll: [3, 4, 6, 6]
      - place: [1, 1]
      - place: [2, 2]
      - place: [3, 3]
      - expect: {full_lines: [], len(cards_left): 12, player: Zoë}
      - show:
          shows: [grid]
          title: Not a line
          wrong: true
          caption: "{{ player }} has filled a diagonal, which never clears."

  keep-them:
    title: Theo gambles on his top row
    situation: He keeps both dice where they are.
    players: [Theo, Maya]
    given: *theo-must-choose
    steps:
      - show:
          shows: [grid, free]
          caption: "{{ player }} begins with dice on {{ named(placed) }}."
      - roll: [6, 6]
      - place: [1, 2]
      - expect: {Theo.placed: [[1, 1], [1, 2], [1, 3]], free_dice: 1}

  take-them-back:
    title: A fresh start
    situation: Theo takes both dice back.
    players: [Theo, Maya]
    given: *theo-must-choose
    steps:
      - take-back
      - roll: [1, 2, 2, 4]
      - place: [2, 4]
      - place: [3, 4]
      - expect: {Theo.placed: [[2, 4], [3, 4]], free_dice: 2}

  too-late:
    players: [Theo, Maya]
    given: *theo-must-choose
    steps:
      - roll: [1, 1]
        show: false
      - refused: take-back

  rows-slide-up:
    title: Rows slide up
    players: [Maya, Theo]
    given: {Maya.grid: *maya-grid, Maya.placed: [[2, 1], [2, 2], [2, 3], [2, 4]]}
    steps:
      - note: The longest line still has {{ plural(dice_allowed, "card") }}, so all {{ dice_allowed }} dice stay.
      - expect: {Maya.grid: [[3, 1, 6, 2], [1, 3, 5, 4]], Maya.dice_allowed: 4}

  columns-slide-left:
    title: Columns slide left, and a die goes
    players: [Theo, Maya]
    given: {Theo.grid: *theo-grid, Theo.placed: [[1, 2], [2, 2], [3, 2]]}
    steps:
      - note: >
          The longest line now has {{ plural(dice_allowed, "card") }},
          so {{ player }} goes from {{ before.dice_allowed }} dice to {{ dice_allowed }}.
      - expect: {Theo.grid: [[2, 3, 5], [4, 5, 2], [6, 4, 1]], Theo.dice_allowed: 3}

  short-line:
    title: "{{ capital(words(len(grid))) }} cards are enough"
    players: [Zoë, Maya]
    given: {Zoë.grid: [[4, 2, 5], [6, 3, 1]]}
    steps:
      - roll: [2, 3, 3]
      - place: [1, 2]
      - place: [2, 2]
      - note: The longest line is down to {{ plural(dice_allowed, "card") }}, so a die goes too.
      - expect: {Zoë.grid: [[4, 5], [6, 1]], Zoë.dice_allowed: 2}

  last-line:
    title: Maya clears the last line
    players: [Maya, Theo]
    given: {Maya.grid: [[1, 5, 4]], Theo.grid: [[2, 6]]}
    seed: 1
    steps:
      - roll: [1, 4, 6]
      - place: [1, 1]
      - place: [1, 3]
      - roll: [5]
      - place: [1, 2]
      - expect: {Maya.score: 0, Theo.score: 8}

  one-card:
    players: [Theo, Maya]
    given: {Theo.grid: [[2, 6]]}
    steps:
      - roll: [3, 6]
      - place: [1, 2]
      - expect: {Theo.grid: [[2, 6]], player: Theo}
      - show:
          shows: [grid]
          title: One card is not a line
          highlight: placed
          wrong: true
          caption: >
            {{ player }} covers {{ named(placed) }}, but it stays put until
            {{ named(without(cells(grid), placed)) }} is covered too.

  going-out:
    title: Maya goes out
    players: [Maya, Theo, Zoë]
    given:
      Maya.grid: [[5, 4]]
      Theo.grid: [[2, 6]]
      Zoë.grid: [[4, 5, 1]]
    seed: 1
    steps:
      - roll: [4, 5]
      - place: [1, 1]
      - place: [1, 2]
      - expect: {Maya.score: 0, Theo.score: 8, Zoë.score: 10}

  whole-game:
    players: [Maya, Theo, Zoë]
    at: setup
    seed: 4
    steps:
      - simulate: {bot: sensible, until: end game}
      - expect: {round: "{{ rounds }}"}

  shared-win:
    show: false
    players: [Maya, Theo]
    given: {round: "{{ rounds }}", Maya.score: 20, Maya.grid: [[5, 4]], Theo.score: 12, Theo.grid: [[2, 6]]}
    steps:
      - roll: [4, 5]
      - place: [1, 1]
      - place: [1, 2]
      - expect: {winners: [Maya, Theo]}

odds:
  keeping: {players: [Theo, Maya], given: *theo-must-choose, first: roll, chance: full_lines}
  taking-back: {players: [Theo, Maya], given: *theo-must-choose, first: take-back, chance: full_lines}
  last-pair: {given: {grid: [[2, 6]]}, chance: full_lines}
  last-twins: {given: {grid: [[4, 4]]}, chance: full_lines}
