format: 1
title: Four in a Row
players: {min: 2, max: 2}

settings:
  width: 7
  height: 6
  run_to_win: 4
  colours: [R, Y]

state:
  game:
    stacks: []        # one list for each column, from the bottom up
  turn:
    landed: []        # [column, level], counted from 0

terms:
  colour: colours[index_of(players, player)]
  directions: "[[1, 0], [0, 1], [1, 1], [1, -1]]"
  disc(x, y): stacks[x][y] if x >= 0 and x < width and y >= 0 and y < len(stacks[x]) else ""
  run_from(x, y, d): all(disc(x + i * d[0], y + i * d[1]) == colour for i in numbers(0, run_to_win - 1))
  connected: >
    any(run_from(landed[0] - back * d[0], landed[1] - back * d[1], d)
    for d in directions for back in numbers(0, run_to_win - 1))

rules:
  empty-frame:
    text: Stand the empty frame between you. It has {{ width }} columns, each {{ height }} discs high. Red starts.
    at: setup
    do: stacks = [[] for c in numbers(1, width)]
    next: new turn
  drop:
    text: Drop a disc into any column that is **not full**. It falls to the lowest empty place.
    at: turn
    move: drop
    choose:
      column: numbers(1, width)
    require:
      - that: len(stacks[column - 1]) < height
        else: Column {{ column }} is full.
    do: |
      landed = [column - 1, len(stacks[column - 1])]
      stacks[column - 1] += [colour]
    next: dropped
  connect:
    text: You win as soon as **{{ words(run_to_win) }} of your discs** stand in an unbroken line, across, upright or diagonal.
    at: dropped
    when: connected
    do: winners = [player]
    next: end game
  full-frame:
    text: If the frame fills up without such a line, the game is a draw.
    at: dropped
    when: all(len(stack) == height for stack in stacks)
    next: end game
  alternate:
    text: Otherwise your opponent drops a disc.
    at: dropped
    next: end turn

examples:
  stacking:
    title: Discs pile up
    steps:
      - drop: 4
      - drop: 4
      - drop: 3
      - expect: {stacks: [[], [], [R], [R, Y], [], [], []], player: Theo}
  staircase:
    title: A diagonal win
    given:
      stacks: [[], [R], [Y, R], [R, Y, R], [Y, Y, Y], [R], []]
    steps:
      - drop: 5
      - expect: {winners: [Maya]}
  last-disc:
    title: The frame is full
    given:
      player: Theo
      stacks:
        - [R, Y, R, Y, R, Y]
        - [R, Y, R, Y, R, Y]
        - [Y, R, Y, R, Y, R]
        - [Y, R, Y, R, Y, R]
        - [R, Y, R, Y, R, Y]
        - [R, Y, R, Y, R, Y]
        - [Y, R, Y, R, R]
    steps:
      - refused: {drop: 1}
      - drop: 7
      - expect: {winners: []}
