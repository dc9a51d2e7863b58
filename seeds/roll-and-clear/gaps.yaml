# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows what `deck = without(deck, cards)` does.
  audit-deal:
    show: false
    players: [Maya, Theo]
    at: setup
    gets: [Theo]
    seed: 1
    steps:
      - expect: {len(deck): "{{ 6 * copies - 2 * rows * columns }}", player: Theo}

  # Shows what `p.placed = []` does.
  audit-deal-2:
    show: false
    when: rows >= 2 and columns >= 2 and rounds >= 2 and shortest_line <= 2
    players: [Maya, Theo]
    seed: 1
    given:
      Maya.grid: [[5], [3]]
      Maya.placed: [[2, 1]]
      Theo.grid: [[4, 4]]
      Theo.placed: [[1, 1]]
    steps:
      - roll: [5]
      - place: [1, 1]
      - expect: {Theo.placed: [], player: Theo}

  # Shows that `take-back` is refused when `placed` does not hold.
  audit-fresh-start:
    show: false
    players: [Maya, Theo]
    steps:
      - refused: take-back

  # Shows that `roll` is refused when `free_dice > 0` does not hold.
  audit-roll:
    show: false
    when: rows >= 3 and columns >= 3
    players: [Maya, Theo]
    given:
      Maya.grid: [[1, 6, 1], [5, 4, 4], [2, 1, 1]]
      Maya.placed: [[1, 1], [1, 2], [3, 1]]
    steps:
      - refused: roll

  # Shows that this builds on what `rolls_used` was, and does not replace it.
  audit-roll-2:
    show: false
    when: rows >= 2 and rolls >= 3 and shortest_line >= 2
    players: [Maya, Theo]
    given:
      Maya.grid: [[6], [5]]
    steps:
      - roll: [2, 5]
      - place: [2, 1]
      - roll: [5]
      - roll: [5]
      - expect: {rolls_used: 3}

  # Shows that `place` is refused when `card_at(grid, cell) in rolled` does not hold.
  audit-place:
    show: false
    players: [Maya, Theo]
    steps:
      - refused: {place: [1, 1]}

  # Shows that `stop` is allowed when `rolls_used` is 1.
  audit-stop-just-over:
    show: false
    when: columns >= 4
    players: [Maya, Theo]
    given:
      rolled: [2, 3, 6, 6]
      rolls_used: 1
    steps:
      - stop
      - expect: {player: Theo, rolled: [], rolls_used: 0}

  # Shows that the lowest counts here, and not the highest.
  audit-game-over-lowest:
    show: false
    when: columns >= 3 and 2 <= shortest_line <= 3
    players: [Maya, Theo]
    given:
      Maya.grid: [[1, 4, 5]]
      Maya.placed: [[1, 1], [1, 3]]
      Theo.grid: [[5, 6]]
      round: "{{ rounds }}"
      rolled: [4]
    steps:
      - place: [1, 2]
      - expect: {winners: [Maya], Maya.grid: []}

  # Shows that this is `round += 1`, and not `round += 2`.
  audit-next-round:
    show: false
    when: rows >= 2 and columns >= 2 and rounds >= 2 and shortest_line == 2
    players: [Maya, Theo]
    seed: 1
    given:
      Maya.grid: [[5], [3]]
      Maya.placed: [[2, 1]]
      Theo.grid: [[4, 4]]
    steps:
      - roll: [5]
      - place: [1, 1]
      - expect: {round: 2, player: Theo}

  # Shows that this is the player to the left, and not to the right.
  audit-next-round-left:
    show: false
    when: 2 <= rows <= 5 and 2 <= columns <= 6 and rounds >= 2 and shortest_line == 2
    players: [Maya, Theo, Zoë]
    seed: 1
    given:
      Zoë.grid: [[4], [5]]
      Zoë.placed: [[2, 1]]
      Maya.grid: [[3, 1]]
      Theo.grid: [[4, 3], [3, 1]]
      player: Zoë
      rolled: [4]
    steps:
      - place: [1, 1]
      - expect: {player: Maya}

  # Shows that this is `max(rows, columns)`, and not `max(rows, columns + 1)`.
  audit-dice:
    show: false
    when: rows <= 4 and columns >= 3
    players: [Maya, Theo]
    given:
      player: Theo
    steps:
      - expect: {dice: "{{ columns }}"}
