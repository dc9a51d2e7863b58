examples:
  first-mill:
    title: Maya makes the first mill
    steps:
      - place: d6
      - place: f4
      - place: b6
      - place: d2
      - place: f6
      - capture: f4
      - expect: {Maya.in_hand: "{{ men_each - 3 }}", player: Theo, board: {b6 d6 f6: X, d2: O}}

  sliding:
    title: A mill protects its men
    given:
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
      - refused: {slide: {start: c4, end: e4}}
      - slide: {start: g4, end: g7}
      - refused: {capture: d2}
      - capture: d5
      - expect: {Theo.men_left: 4}

  flying:
    title: Maya flies to win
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
