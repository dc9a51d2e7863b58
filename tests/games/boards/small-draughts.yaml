format: 1
title: Small Draughts
players: {min: 2, max: 2}
settings: {patience: 20}
components:
  board:
    kind: board
    grid: 6 x 6
    diagonals: true
    first_row: bottom
    regions:
      crowning: {each: [top, bottom]}
    pieces:
      x: {player: 1, kind: man, name: black man}
      X: {player: 1, kind: king, name: black king}
      o: {player: 2, kind: man, name: white man}
      O: {player: 2, kind: king, name: white king}
    start: |
      . o . o . o
      o . o . o .
      . . . . . .
      . . . . . .
      . x . x . x
      x . x . x .
state:
  game: {quiet_moves: 0}
  turn: {moved: 0}
terms:
  opponent: left_of(player)
  onwards: "[up_left, up_right] if player == players[0] else [down_left, down_right]"
  ways(from_here): onwards + opponent.onwards if from_here in spaces(board, "king") else onwards
  slides(from_here): empty(board, [step(board, from_here, way) for way in ways(from_here)])
  jumps(from_here): >
    empty(board, [step(board, from_here, way, 2) for way in ways(from_here)
    if step(board, from_here, way) in spaces(board, opponent)])
  can_jump: any(jumps(each) for each in spaces(board, player))
rules:
  slide:
    text: Slide a piece one square diagonally. A man goes only forwards.
    at: turn
    move: slide
    choose: {start: "spaces(board, player)", end: slides(start)}
    require:
      - {that: not can_jump, else: You must jump if you can.}
    do: |
      move board[start] to board[end]
      moved = end
      quiet_moves += 1
    next: landed
  jump:
    text: Jump an opposing piece to capture it. Go on jumping with the same piece while you can.
    at: [turn, jumping]
    move: jump
    choose: {start: "[moved] if moved else spaces(board, player)", end: jumps(start)}
    do: |
      move board[start] to board[end]
      board[between(board, start, end)] = 0
      moved = end
      quiet_moves = 0
    next: jumping
  stop: {at: jumping, when: not jumps(moved), next: landed}
  crown:
    text: A man that ends its move on the far row becomes a king.
    at: landed
    when: moved in board.crowning[player] and moved in spaces(board, "man")
    do: board[moved] = [player, "king"]
  next-player: {at: landed, next: end turn}
  lose:
    text: If you cannot move, you lose.
    at: turn
    when: not can_jump and not any(slides(each) for each in spaces(board, player))
    do: winners = [opponent]
    next: end game
  draw:
    text: After {{ patience }} slides in a row, you share the win.
    at: turn
    when: quiet_moves >= patience
    do: winners = players
    next: end game
examples:
  double-jump:
    given:
      board: |
        . . . . . .
        . . . . o .
        . . . . . .
        . . O . . .
        . x . . . .
        . . . . . .
    steps:
      - refused: {slide: {start: b2, end: a3}}
      - jump: {start: b2, end: d4}
      - jump: {start: d4, end: f6}
      - expect: {board: {f6: X}, winners: [Maya]}
  draw:
    given: {quiet_moves: "{{ patience - 1 }}"}
    steps: [slide: {start: b2, end: a3}, expect: {winners: [Maya, Theo]}]
