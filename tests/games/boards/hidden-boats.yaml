format: 1
title: Hidden Boats
players: {min: 2, max: 2}
components:
  sea:
    kind: board
    grid: 3 x 2
    each: true
    pieces:
      B: {kind: boat}
  shots:
    kind: board
    grid: 3 x 2
    each: true
    pieces:
      H: {kind: hit}
      M: {kind: miss}
secret: {sea: owner}
rules:
  hide:
    text: Hide your boat on two squares, side by side.
    at: setup
    move: hide
    everyone: true
    choose: {boat: "lines(sea, 2)"}
    do: sea[boat] = "boat"
    next: new turn
  fire:
    text: Name a square, and mark whether it was a hit.
    at: turn
    move: fire
    choose: {square: empty(shots)}
    do: shots[square] = "hit" if left_of(player).sea[square] else "miss"
    next: fired
  win:
    text: Hit both squares of the boat to win.
    at: fired
    when: count(shots, "hit") == 2
    do: winners = [player]
    next: end game
  next-player: {at: fired, next: end turn}
bots:
  hunter:
    - {move: fire, when: "square in neighbours(shots, spaces(shots, 'hit'))", ties: random}
examples:
  sunk:
    given:
      Maya.sea: [B . ., B . .]
      Theo.sea: [. B B, . . .]
    steps:
      - fire: b1
      - fire: b1
      - fire: c1
      - expect: {winners: [Maya], Maya.shots: {b1 c1: H}, Theo.shots: {b1: M}}
