format: 1
title: Kalah
players: {min: 2, max: 2}
settings: {seeds: 4}
components:
  board: {kind: board, pits: 6}
state:
  turn: {last: 0}
terms:
  opponent: left_of(player)
  side: board.pits[player]
  store: board.stores[player][0]
  facing: step(board, last, across)
invariants:
  - {that: "sum(board[spaces(board)]) <= seeds * len(board.pits)", else: Seeds have come from nowhere.}
rules:
  fill:
    text: Put {{ words(seeds) }} seeds in each pit.
    at: setup
    do: board[board.pits] = seeds
    next: new turn
  sow:
    text: Take all the seeds from one of your pits, and sow them one by one to the right. Skip your opponent's store.
    at: turn
    move: sow
    choose: {pit: {from: side, else: Sow from your own side.}}
    require:
      - {that: "board[pit]", else: That pit is empty.}
    do: |
      sown = path(board, pit, board[pit], opponent.store)
      board[pit] = 0
      for each in sown:
          board[each] += 1
      last = sown[-1]
    next: sown
  capture:
    text: If your last seed lands in an empty pit of your own, store it, with any seeds that face it.
    at: sown
    when: last in side and board[last] == 1 and board[facing]
    do: |
      move board[last] to board[store]
      move board[facing] to board[store]
  finish:
    text: When either side is empty, each player stores what is left on their side. The fuller store wins.
    at: sown
    when: any(not any(board[p.side]) for p in players)
    do: |
      for p in players:
          for each in p.side:
              move board[each] to board[p.store]
      winners = with_most(board[p.store] for p in players)
    next: end game
  again:
    text: If your last seed lands in your store, sow again.
    at: sown
    when: last == store
    next: new turn
  next-player: {at: sown, next: end turn}
examples:
  again:
    steps:
      - sow: a3
      - expect:
          player: Maya
          board: |
            4 4 4 4 4 4
            0         1
            4 4 0 5 5 5
      - sow: a1
      - expect: {player: Theo}
  capture:
    given:
      board: {a1: 2, b4: 5, a6: 1}
    steps:
      - sow: a1
      - expect: {board: {A: 8}, winners: [Maya]}
