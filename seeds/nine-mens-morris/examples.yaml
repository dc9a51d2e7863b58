examples:
  start:
    steps:
      - show: {caption: "Men stand on the **{{ len(board) }} points** where lines meet.", legal: true}

  first-mill:
    title: The first mill
    numbered: true
    steps:
      - place: d6
      - place: f4
      - place: b6
      - place: d2
      - note: He should have blocked at f6.
      - place: f6
      - capture: f4
      - expect: {Maya.in_hand: "{{ men_each - 3 }}", player: Theo, board: {b6 d6 f6: X, d2: O}}

  three-in-line:
    given: {board: {a7 d7: X, b4 d2: O}}
    steps:
      - place: g7

  protected:
    at: milled
    given: {board: {a7 d7 g7 c4: X, b2 d2 f2 f4: O}}
    steps:
      - refused: {capture: d2}

  one-step:
    given: &sliding
      Maya.in_hand: 0
      Theo.in_hand: 0
      board: |
        X-----X-----.
        | O---.---. |
        | | .-O-. | |
        .-.-X   .-.-X
        | | .-.-X | |
        | O---O---O |
        .-----.-----.
    steps:
      - show: {caption: The man on c4 has three moves., highlight: c4, legal: true}

  sliding:
    title: Sliding into a mill
    situation: All the men have been placed.
    given: *sliding
    steps:
      - {refused: {slide: {start: c4, end: e4}}, show: false}
      - slide: {start: g4, end: g7}
      - refused: {capture: d2}
      - capture: d5
      - expect: {Theo.men_left: 4}

  running-mill:
    title: Two mills, one man
    situation: Theo’s men are too far away to block, so Maya captures on every turn.
    given:
      Maya.in_hand: 0
      Theo.in_hand: 0
      board: {a7 d7 g7 b6 f6: X, a1 g1 c3 e4 f2 b2: O}
    steps:
      - slide: {start: d7, end: d6}
      - capture: e4
      - {slide: {start: c3, end: c4}, show: false}
      - slide: {start: d6, end: d7}
      - capture: c4
      - note: Theo had just slid there.

  placing:
    given: {board: {d6: X, f4: O}}
    steps:
      - place: b4

  fork:
    title: Two threats at once
    given: {board: {d6 b4: X, a1 e5: O}}
    steps:
      - show: {caption: "Maya has a man on each of the lines through b6.", highlight: b6}
      - place: b6
      - show: {caption: "She threatens both f6 and b2, and Theo can block only one.", highlight: "[f6, b2]"}

  flight:
    given: {Maya.in_hand: 0, Theo.in_hand: 0, board: {b6 d7 g1: X, a1 b2 f6 e5: O}}
    steps:
      - fly: {start: g1, end: c4}

  flying:
    title: Maya flies to win
    situation: Both players are down to three men.
    given:
      Maya.in_hand: 0
      Theo.in_hand: 0
      board: |
        O-----O-----.
        | .---.---. |
        | | X-.-. | |
        .-.-X   .-O-.
        | | .-.-. | |
        | .---.---. |
        .-----.-----X
    steps:
      - fly: {start: g1, end: c3}
      - capture: d7
      - expect: {winners: [Maya]}

  blocking:
    title: Theo is shut in
    situation: He has five men, so he cannot fly.
    given:
      Maya.in_hand: 0
      Theo.in_hand: 0
      board: |
        O-----O-----O
        | .---X---. |
        | | .-.-. | |
        O-X-.   .-.-X
        | | .-.-. | |
        | .---X---. |
        O-----.-----.
    steps:
      - slide: {start: d2, end: d1}
      - expect: {winners: [Maya]}

  drawn:
    title: A draw
    given:
      Maya.in_hand: 0
      Theo.in_hand: 0
      quiet_moves: "{{ quiet_limit - 1 }}"
      board: |
        X-----.-----O
        | .---X---. |
        | | .-.-. | |
        .-O-.   X-O-.
        | | .-O-. | |
        | .---X---. |
        .-----.-----.
    steps:
      - slide: {start: a7, end: d7}
      - expect: {winners: [Maya, Theo]}
