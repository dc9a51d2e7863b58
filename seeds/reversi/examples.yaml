examples:
  first-discs:
    crop: c3 to f6
    steps:
      - show: The four discs in the middle.

  start:
    steps:
      - show: {caption: "**The start.** Black’s first disc goes on one of the dots.", legal: true}
      - legal: {place: [d3, c4, f5, e6]}

  trapping:
    crop: b3 to g5
    given: &two-in-line {board: {c4: X, d4 e4 d5: O, e5: X}}
    steps:
      - show: {caption: A black disc on f4 would trap two white ones., highlight: f4}

  flipping:
    crop: b3 to g5
    given: *two-in-line
    steps:
      - place: f4
      - expect: {board: {c4 d4 e4 f4 e5: X, d5: O}}

  choosing:
    title: Maya takes a turn
    given:
      board: |
        . . . . . . . .
        . . . . . . . .
        . . X O . O . .
        . . X X O O . .
        . . . X O X . .
        . . . O O X . .
        . . . . O . . .
        . . . . . . . .
    steps:
      - show: {caption: "**Black to play.** Dots mark the {{ len(openings) }} squares that would trap a disc.", legal: true}
      - refused: {place: c5}
      - place: d7
      - expect: {player: Theo, "board[d6]": X, "board[e6]": X, "board[e7]": O}

  three-ways:
    title: Three lines at once
    crop: b2 to g6
    given:
      board: |
        . . . . . . . .
        . . . . . . . .
        . . . O O X . .
        . . O O O . . .
        . . X O O . . .
        . . . . . X . .
        . . . . . . . .
        . . . . . . . .
    steps:
      - show: {caption: "From c3, three white lines each end in a black disc.", highlight: "flanked(board, c3, player)"}
      - place: c3
      - show: {caption: "These two stay white: **only the new disc** traps.", highlight: "[e4, d5]"}
      - expect: {board: {c3 to f3: X, c4 d4 c5 e5 f6: X, e4 d5: O}}

  gap:
    title: A gap
    crop: b3 to f5
    given: {board: {c4 d4 e5: O, f4 f5: X}}
    steps:
      - refused: {place: b4}
      - note: The empty e4 breaks the line.

  edge:
    title: No end
    crop: a3 to e5
    given: {board: {a4 b4 c4 d5: O, c5: X}}
    steps:
      - refused: {place: d4}
      - note: The line needs a black end.

  shielded:
    title: Your own disc
    crop: b3 to f5
    given: {board: {c4 e4: O, d4 f4: X}}
    steps:
      - place: b4
      - note: The line stops at her first disc, so e4 stays white.
      - expect: {board: {b4 c4 d4 f4: X, e4: O}}

  stuck:
    crop: a1 to e3
    given: {player: Theo, board: {a1 b1 c1 a2: X, b2 c2: O}}
    steps:
      - expect: {player: Maya}
      - show: White can trap nothing, and has passed.

  last-moves:
    title: The last two squares
    given:
      board: |
        O O O O O O O O
        . O O O O O O O
        O X O X O O O .
        O X O X X O O O
        O X O O O X O X
        X X O O X O X X
        X X O X O O X X
        X X X X X X X X
    steps:
      - show: {caption: "Maya, with black, trails by {{ discs }} to {{ opponent.discs }}.", legal: true}
      - place: a2
      - expect: {player: Maya}
      - place: h3
      - expect: {winners: [Maya], Maya.discs: 36, Theo.discs: 28}

  shared-win:
    given:
      player: Theo
      board: |
        X X X X X X X X
        O O O O O X X .
        X O X X X X X X
        X X O O X O X O
        X X X X O X O O
        X O X O X X O O
        X O O X X X X O
        X O O O O O O O
    steps:
      - {place: h2, show: false}
      - show: The board is full.
      - expect: {winners: [Maya, Theo]}

  early-end:
    show: false
    given: {board: {a1: X, b1 a2: O}}
    steps:
      - place: c1
      - place: a3
      - expect: {winners: [Maya], Maya.discs: 5, Theo.discs: 0}

  opening:
    title: A sound opening
    situation: Both players keep to the middle, and flip very little.
    numbered: true
    steps:
      - place: f5
      - place: d6
      - place: c3
      - place: d3
      - place: c4
      - expect: {player: Theo, Maya.discs: 6, Theo.discs: 3}

  corner:
    title: Theo gives a corner away
    crop: a1 to e5
    given:
      player: Theo
      board: {c3 d3 e3 e5 c5: X, d4 e4 c4: O, d5: X}
    steps:
      - place: b2
      - note: That is next to an empty corner.
      - place: a1
      - show: {caption: "No line can pass through a corner, so a1 is **hers for good**.", highlight: a1}
