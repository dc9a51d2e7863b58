format: 1
title: Hex
players: {min: 2, max: 2}

settings:
  swap: false

state:
  game: {swap_agreed: false}

terms:
  winning_chain: chain(board, player, board.near[player], board.far[player])
  first_stone: space_of(board, players[0])
  mirrored(cell): row(board, distance(board, cell, board.left) + 1)[distance(board, cell, board.top)]

rules:
  begin:
    title: Choose sides
    text: |
      Start with the board empty, and take all the stones of one colour each. **Red** goes first, and must join the **top and bottom** edges. **Blue** must join the
      **left and right** edges. Each corner cell belongs to both of its edges.
    at: setup
    do: swap_agreed = swap
    next: new turn

  place:
    title: Place a stone
    text: |
      Place one of your stones on **any empty cell**. It need not touch your other stones.

      Stones never move, and are never captured. You may not pass.
    picture: placing
    say: "{{ player }} plays **{{ cell }}**."
    at: turn
    move: place
    choose:
      cell: {from: empty(board), else: "{{ player }} cannot play on {{ cell }}: a stone needs an empty cell."}
    do: board[cell] = player
    next: placed

  swap:
    title: The swap rule
    text: |
      Going first is a real advantage. {{ "So" if swap else "If you both agree before the game," }} Blue may **swap**
      instead of placing a first stone.

      To swap, take the red stone off, and put a blue one on its **mirror image**: exchange its row and its column,
      counting a as 1, b as 2 and so on. Red then plays again, and there are no more swaps.
    say: "{{ player }} swaps: the stone on {{ before.first_stone }} becomes {{ their(player) }} own, on {{ space_of(board, player) }}."
    at: turn
    move: swap
    require:
      - {that: swap_agreed, else: The swap rule is not in use.}
      - that: player == players[1] and not count(board, player)
        else: Only the very first stone can be swapped.
    do: |
      cell = first_stone
      board[cell] = 0
      board[mirrored(cell)] = player
    next: end turn

  win:
    title: Join your edges
    text: |
      You win as soon as an unbroken **chain** of your stones joins your two edges. Stones are joined if their cells share
      a side, and the chain may wind as much as it likes.

      A full board always has one such chain, so there are no draws.
    picture: touching
    say: "{{ player }} joins {{ their(player) }} two edges, and wins."
    highlight: winning_chain
    at: placed
    when: winning_chain
    do: winners = [player]
    next: end game
  next-player:
    at: placed
    next: end turn

bots:
  # Starts in the centre, and then plays beside its own stones.
  builder:
    - {move: place, when: cell == f6}
    - {move: place, when: "count(board[neighbours(board, cell)], player) == 1", ties: random}
