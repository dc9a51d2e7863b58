# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows who takes the new turn after the rule `begin`.
  audit-begin:
    show: false
    players: [Maya, Theo]
    at: setup
    steps:
      - expect: {player: Maya, Maya.in_hand: "{{ men_each }}", Theo.in_hand: "{{ men_each }}"}

  # Shows that `slide` is refused when `not in_hand` does not hold.
  audit-slide:
    show: false
    when: men_each >= 5
    players: [Maya, Theo]
    at: setup
    steps:
      - place: f2
      - place: e3
      - place: a4
      - place: f6
      - place: e4
      - place: e5
      - refused: {slide: {start: a4, end: a7}}

  # Shows that this is `quiet_moves += 1`, and not `quiet_moves += 2`.
  audit-slide-2:
    show: false
    when: flying_at <= 4
    players: [Maya, Theo]
    given:
      Maya.in_hand: 0
      Theo.in_hand: 0
      board: |
        O     O     O
          .   X   .
            . . .
        O X .   . . X
            . . .
          .   X   .
        O     .     .
    steps:
      - slide: {start: d2, end: d1}
      - expect: {quiet_moves: 1, winners: [Maya], player: Theo}

  # Shows that `fly` is refused when `can_fly` does not hold.
  audit-fly:
    show: false
    when: men_each >= 5
    players: [Maya, Theo]
    at: setup
    steps:
      - place: f2
      - place: e3
      - refused: {fly: {start: f2, end: a7}}

  # Shows that this builds on what `quiet_moves` was, and does not replace it.
  audit-fly-2:
    show: false
    when: flying_at >= 3
    players: [Maya, Theo]
    given:
      Maya.in_hand: 0
      quiet_moves: 1
      board: |
        .     .     .
          .   .   .
            O . .
        . O O   . . .
            . . .
          .   .   .
        X     X     X
    steps:
      - fly: {start: a1, end: e5}
      - expect: {quiet_moves: 2, player: Theo}

  # Shows what `quiet_moves = 0` does.
  audit-capture:
    show: false
    players: [Maya, Theo]
    given:
      Maya.in_hand: 0
      Theo.in_hand: 0
      board: |
        .     .     .
          O   O   O
            . . X
        . . .   . X X
            . . X
          .   .   .
        .     .     .
    steps:
      - slide: {start: e3, end: e4}
      - capture: b6
      - expect: {quiet_moves: 0, winners: [Maya], player: Theo}

  # Shows that the game goes on when `not can_fly` is all that fails.
  audit-blocked:
    show: false
    when: flying_at >= 3
    players: [Maya, Theo]
    given:
      Maya.in_hand: 0
      board: |
        .     .     .
          .   O   .
            X X X
        O . O   O O O
            . O .
          O   .   .
        .     .     .
    steps:
      - legal: [fly]

  # Shows what happens when `len(men)` is 4.
  audit-can-fly-just-over:
    show: false
    players: [Maya, Theo]
    given:
      Maya.in_hand: "{{ flying_at - 3 }}"
      board: |
        .     .     .
          O   .   O
            . . X
        . . .   X . X
            . . .
          .   .   X
        .     .     O
    steps:
      - refused: {fly: {start: e5, end: a7}}
