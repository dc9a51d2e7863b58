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
      Place one disc on an empty square, with your colour up. It must **trap** at least one of your opponent's discs.

      Discs are trapped when they lie in a straight line, with no gap, between your new disc and another of yours. The
      line may run across, up and down, or diagonally.
    picture: trapping
    say: "{{ player }} plays **{{ square }}**, and flips {{ plural(discs - before.discs - 1, 'disc') }}."
    at: turn
    move: place
    choose:
      square:
        from: openings
        else: "{{ player }} cannot play on {{ square }}: {{ 'it is taken' if square in board and board[square] else 'a disc there would trap nothing' }}."
    do: |
      board[flanked(board, square, player)] = player
      board[square] = player
    next: end turn

  flip:
    title: Flip what you trap
    text: |
      Turn over **every disc that your new disc traps**, in every direction, so that it shows your colour. Then it is
      your opponent's turn.

      Discs never move, and never leave the board.
    picture: flipping

  win:
    title: Count the discs
    text: |
      The game ends when **neither player** can place a disc. Usually the board is full by then, but it need not be.

      Whoever has **more discs** showing their colour wins. With equal numbers, you share the win.
    picture: shared-win
    say:
      - when: len(winners) == 1
        text: "Neither player can place a disc. {{ winners }} wins, by **{{ winners[0].discs }}** to {{ winners[0].opponent.discs }}."
      - text: "Neither player can place a disc. With **{{ discs }}** each, {{ winners }} share the win."
    at: turn
    when: not openings and not opponent.openings
    do: winners = with_most(p.discs for p in players)
    next: end game

  pass:
    title: Pass if you must
    text: |
      If **no square** would trap a disc, you pass, and your opponent plays again.

      If you can place a disc, you must, even when you would rather not.
    picture: stuck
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
