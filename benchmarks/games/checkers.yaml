format: 1
title: Pocket Checkers
players: {min: 2, max: 2}
settings:
  size: 6
  home_rows: 2
  quiet_limit: 30
state:
  game: {quiet: 0}
  player: {men: [], kings: []}
  turn: {moving: []}
terms:
  dark: "[[r, c] for r in numbers(1, size) for c in numbers(1, size) if (r + c) % 2 == 1]"
  foe: left_of(player)
  pieces: men + kings
  free(s): s in dark and s not in pieces and s not in foe.pieces
  forward: 1 if player == players[0] else -1
  far_row: size if player == players[0] else 1
  ways(s): "[[a, b] for a in ([1, -1] if s in kings else [forward]) for b in [1, -1]]"
  slides(s): "[[s[0] + w[0], s[1] + w[1]] for w in ways(s) if free([s[0] + w[0], s[1] + w[1]])]"
  jumps(s): "[[s[0] + 2 * w[0], s[1] + 2 * w[1]] for w in ways(s) if [s[0] + w[0], s[1] + w[1]] in foe.pieces and free([s[0] + 2 * w[0], s[1] + 2 * w[1]])]"
  can_jump: any(jumps(s) for s in pieces)
  board: "[['x' if [r, c] in players[0].men else 'X' if [r, c] in players[0].kings else 'o' if [r, c] in players[1].men else 'O' if [r, c] in players[1].kings else '.' for c in numbers(1, size)] for r in numbers(1, size)]"
rules:
  set-up:
    text: Each player fills the dark squares of the {{ home_rows }} nearest rows with men.
    at: setup
    do: |
      for p in players:
          p.men = [s for s in dark if (s[0] <= home_rows if p == players[0] else s[0] > size - home_rows)]
    next: new turn
  lose:
    text: If you have no move on your turn, you lose.
    at: turn
    when: not can_jump and not any(slides(s) for s in pieces)
    do: winners = [foe]
    next: end game
  drawn:
    text: After {{ quiet_limit }} turns in a row with no capture, the game is a draw.
    at: turn
    when: quiet >= quiet_limit
    do: winners = players
    next: end game
  slide:
    text: Move a man one square diagonally forward. A king may also go backward. If you can jump, you must.
    at: turn
    move: slide
    choose:
      piece: pieces
      to: slides(piece)
    require:
      - {that: not can_jump, else: You must jump.}
    do: |
      if piece in kings:
          kings = without(kings, [piece]) + [to]
      else:
          men = without(men, [piece]) + [to]
      quiet += 1
      moving = to
    next: landed
  jump:
    text: Jump over an enemy piece to the empty square behind it, and **capture** it.
    at: [turn, again]
    move: jump
    choose:
      piece: "[moving] if moving else pieces"
      to: jumps(piece)
    do: |
      over = [(piece[0] + to[0]) // 2, (piece[1] + to[1]) // 2]
      foe.men = without(foe.men, [over])
      foe.kings = without(foe.kings, [over])
      if piece in kings:
          kings = without(kings, [piece]) + [to]
      else:
          men = without(men, [piece]) + [to]
      quiet = 0
      moving = to
    next: jumped
  jump-again:
    text: If the same piece can jump again, it must.
    at: jumped
    when: jumps(moving)
    next: again
  stop-jumping:
    at: jumped
    next: landed
  crown:
    text: A man that ends its move on the far row is **crowned** a king.
    at: landed
    when: moving in men and moving[0] == far_row
    do: |
      men = without(men, [moving])
      kings += [moving]
    next: end turn
  pass-turn:
    at: landed
    next: end turn
view:
  board: {grid: board}
examples:
  opening:
    title: A forced capture
    players: [Maya, Theo]
    steps:
      - slide: {piece: [2, 3], to: [3, 4]}
      - slide: {piece: [5, 2], to: [4, 3]}
      - refused: {slide: {piece: [2, 1], to: [3, 2]}}
      - jump: {piece: [3, 4], to: [5, 2]}
      - expect: {len(Theo.men): 5}
  double:
    title: A double jump and a crown
    players: [Maya, Theo]
    given: {Maya.men: [[2, 1]], Theo.men: [[3, 2], [5, 4], [5, 6]]}
    steps:
      - jump: {piece: [2, 1], to: [4, 3]}
      - jump: {piece: [4, 3], to: [6, 5]}
      - expect: {Maya.kings: [[6, 5]], player: Theo}
  last-man:
    title: The king takes the last man
    players: [Maya, Theo]
    given: {Maya.men: [], Maya.kings: [[4, 3]], Theo.men: [[3, 2]]}
    steps:
      - jump: {piece: [4, 3], to: [2, 1]}
      - expect: {winners: [Maya]}
  stalemate:
    title: Nobody gets anywhere
    players: [Maya, Theo]
    given: {Maya.men: [], Maya.kings: [[1, 2]], Theo.men: [], Theo.kings: [[6, 5]], quiet: "{{ quiet_limit - 1 }}"}
    steps:
      - slide: {piece: [1, 2], to: [2, 1]}
      - expect: {winners: [Maya, Theo]}
