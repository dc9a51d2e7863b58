format: 1
title: Reversi
players: {min: 2, max: 2}

terms:
  opponent: left_of(player)
  discs: count(board, player)
  openings: flanking(board, player)

rules:
  place:
    title: Place a disc
    text: |
      Place a disc on an empty square, with your colour up. It must **flank** at least one of your opponent's discs:
      they lie in an unbroken straight line between your new disc and another of yours. The line may run across, down
      or diagonally.

      **Flip every disc that the new disc flanks**, in every direction. A flipped disc flips no others.
    say: "{{ player }} places a disc on {{ square }}, and flips **{{ plural(discs - before.discs - 1, 'disc') }}**."
    at: turn
    move: place
    choose:
      square:
        from: openings
        else: "{{ player }} cannot play on {{ square }}: {{ 'it is taken' if square in board and board[square] else 'a disc there would flank nothing' }}."
    do: |
      board[flanked(board, square, player)] = player
      board[square] = player
    next: end turn

  win:
    title: Win
    text: |
      The game ends when **neither player** can place a disc, even if some squares are empty. Whoever has **more discs**
      on the board wins. With equal numbers, you share the win.
    say:
      - when: len(winners) == 1
        text: "Neither player can place a disc. {{ winners }} wins, by **{{ winners[0].discs }}** to {{ winners[0].opponent.discs }}."
      - text: "Neither player can place a disc. With **{{ discs }}** each, {{ winners }} share the win."
    at: turn
    when: not openings and not opponent.openings
    do: winners = with_most(p.discs for p in players)
    next: end game

  pass:
    title: Pass
    text: If you **cannot** place a disc, you pass, and your opponent plays again. If you can, you must.
    say: "{{ player }} has nowhere to place a disc, and passes."
    at: turn
    when: not openings
    next: end turn

bots:
  # Takes corners, keeps away from the squares beside them, and otherwise flips as little as it can.
  corners:
    - move: place
      best: >
        [square in board.corners, square not in neighbours(board, empty(board, board.corners)),
        square in board.edge, -len(flanked(board, square, player))]
      ties: random
