format: 1
title: The Royal Game of Ur
players: {min: 2, max: 2}

settings:
  piece_count: 7
  dice_count: 4
  home: 15
  rosettes: [4, 8, 14]
  shared: {first: 5, last: 12}

state:
  player: {pieces: []}      # 0 is waiting to enter
  turn: {throw: 0, landing: 0}

terms:
  enemy: left_of(player)
  contested(square): square >= shared["first"] and square <= shared["last"] and square in enemy.pieces
  fits(square): square <= home
  clear(square): square == home or square not in pieces
  guarded(square): contested(square) and square in rosettes
  movable: "[s for s in distinct(pieces) if throw > 0 and fits(s + throw) and clear(s + throw) and not guarded(s + throw)]"

rules:
  line-up:
    text: |
      Each player starts with {{ piece_count }} pieces off the board. Squares {{ shared["first"] }} to
      {{ shared["last"] }} of your track are shared with your opponent; the rest are yours alone.
    at: setup
    do: |
      for p in players:
          p.pieces = [0] * piece_count
    next: new turn
  roll:
    text: Throw {{ dice_count }} two-sided dice and count the marked tips.
    at: turn
    move: roll
    do: throw = sum(roll(dice_count, [0, 1]))
    next: thrown
  no-move:
    text: If you throw nothing, or no piece can move, your turn ends.
    at: thrown
    when: not movable
    next: end turn
  advance:
    text: |
      Move one piece forward by your throw, entering a new one if you like. You may jump over pieces, but may not land on
      your own, nor on an enemy on a rosette. Leaving the board takes an **exact throw**.
    at: thrown
    move: advance
    choose:
      start: distinct(pieces)
    require:
      - {that: fits(start + throw), else: You need an exact throw to leave the board.}
      - {that: clear(start + throw), else: Your own piece is there.}
      - {that: not guarded(start + throw), else: A piece on a rosette is safe.}
    do: |
      landing = start + throw
      pieces = sorted(without(pieces, [start]) + [landing])
    next: landed
  capture:
    text: Land on an enemy piece in the shared lane, and it goes **back to the start**.
    at: landed
    when: contested(landing)
    do: |
      victim = enemy
      victim.pieces = [0] + without(victim.pieces, [landing])
  win:
    text: The first player to bring every piece home wins.
    at: landed
    when: all(s == home for s in pieces)
    do: winners = [player]
    next: end game
  rosette:
    text: Squares {{ rosettes }} are **rosettes**. Land on one and throw again.
    at: landed
    when: landing in rosettes
    next: new turn
  pass-dice:
    text: Otherwise pass the dice.
    at: landed
    next: end turn

bots:
  hunter:
    - {move: roll}
    - {move: advance, when: contested(start + throw), best: start}
    - {move: advance, when: start + throw in rosettes}
    - {move: advance, best: start}

odds:
  hit:
    for: {gap: "[1, 2, 3]"}
    players: [Maya, Theo]
    given: {Maya.pieces: [9, 15, 15, 15, 15, 15, 15], Theo.pieces: "{{ [9 + gap] + [home] * 6 }}"}
    chance: 0 in Theo.pieces

examples:
  entering:
    title: Straight to a rosette
    steps:
      - roll: [1, 1, 1, 1]
      - advance: 0
      - expect: {player: Maya}
      - roll: [0, 0, 0, 0]
      - expect: {Maya.pieces: [0, 0, 0, 0, 0, 0, 4], player: Theo}
  sent-back:
    title: Maya captures
    given: {Maya.pieces: [0, 0, 0, 0, 0, 6, 9], Theo.pieces: [0, 0, 0, 0, 0, 8, 11]}
    steps:
      - roll: [0, 0, 1, 1]
      - refused: {advance: 6}
      - advance: 9
      - expect: {Theo.pieces: [0, 0, 0, 0, 0, 0, 8], player: Theo}
  last-piece:
    title: The last piece comes home
    given: {Maya.pieces: [13, 15, 15, 15, 15, 15, 15], Theo.pieces: [0, 7, 12, 15, 15, 15, 15]}
    steps:
      - roll: [0, 0, 1, 1]
      - advance: 13
      - expect: {winners: [Maya]}
