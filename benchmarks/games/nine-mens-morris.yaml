format: 1
title: Nine Men's Morris
players: {min: 2, max: 2}

settings:
  men_each: 9
  flying_at: 3
  fewest_men: 3
  quiet_limit: 50
  mills:
    - [a7, d7, g7]
    - [b6, d6, f6]
    - [c5, d5, e5]
    - [a4, b4, c4]
    - [e4, f4, g4]
    - [c3, d3, e3]
    - [b2, d2, f2]
    - [a1, d1, g1]
    - [a1, a4, a7]
    - [b2, b4, b6]
    - [c3, c4, c5]
    - [d1, d2, d3]
    - [d5, d6, d7]
    - [e3, e4, e5]
    - [f2, f4, f6]
    - [g1, g4, g7]

state:
  game: {quiet: 0}
  player: {men: [], reserve: 0}
  turn: {arrived: ""}

terms:
  foe: left_of(player)
  points: distinct([x for mill in mills for x in mill])
  open_points: without(points, [x for p in players for x in p.men])
  beside(x): "[m[1] for m in mills if x in [m[0], m[2]]] + [y for m in mills if m[1] == x for y in [m[0], m[2]]]"
  in_mill(x, side): any(all(y in side for y in m) for m in mills if x in m)
  flying: reserve == 0 and len(men) == flying_at
  reach(x): open_points if flying else without(beside(x), men + foe.men)
  exposed: "[x for x in men if not in_mill(x, men)] or men"
  beaten: len(men) + reserve < fewest_men or reserve == 0 and not any(reach(x) for x in men)

rules:
  take-men:
    text: The board starts empty. Each player takes {{ men_each }} men.
    at: setup
    do: |
      for p in players:
          p.reserve = men_each
    next: new turn
  place:
    text: While you have men in hand, **place** one on any empty point.
    at: turn
    move: place
    choose:
      point: {from: open_points, else: That point is taken.}
    require:
      - {that: reserve > 0, else: All your men have been placed.}
    do: |
      men = sorted(men + [point])
      reserve -= 1
      arrived = point
    next: moved
  slide:
    text: |
      After that, **slide** a man along a line to the next point, which must be empty.
      With only {{ flying_at }} men left, you may **fly** to any empty point.
    at: turn
    move: slide
    choose:
      man: {from: men, else: You have no man there.}
      to: {from: reach(man), else: That man cannot get there.}
    require:
      - {that: reserve == 0, else: Place all your men first.}
    do: |
      men = sorted(without(men, [man]) + [to])
      arrived = to
      quiet += 1
    next: moved
  mill:
    text: Three of your men along one line are a **mill**. Each time your move closes a mill, you take one enemy man.
    at: moved
    when: in_mill(arrived, men) and foe.men
    next: taking
  no-mill:
    text: A move that closes no mill takes nothing.
    at: moved
    next: done
  take:
    text: The man you take leaves the game. You may take from a mill only if every enemy man is in one.
    at: taking
    move: take
    choose:
      victim: {from: foe.exposed, else: Take an enemy man that is not in a mill.}
    do: |
      other = foe
      other.men = without(other.men, [victim])
      quiet = 0
    next: done
  win:
    text: You win if your opponent has fewer than {{ fewest_men }} men, or cannot move.
    at: done
    when: foe.beaten
    do: winners = [player]
    next: end game
  stalemate:
    text: After {{ quiet_limit }} slides in a row with no man taken, the game is a draw.
    at: done
    when: quiet >= quiet_limit
    next: end game
  alternate:
    text: Otherwise play passes to your opponent.
    at: done
    next: end turn

examples:
  first-mill:
    title: Maya closes a mill
    given: {Maya.men: [a7, c3, d7, e4], Theo.men: [b2, d2, f2, g4], Maya.reserve: 4, Theo.reserve: 5}
    steps:
      - place: g7
      - refused: {take: d2}
      - take: g4
      - expect: {Theo.men: [b2, d2, f2], Maya.reserve: 3, player: Theo}
  sliding:
    title: One step along a line
    given: {Maya.men: [a1, b4, d6, g7], Theo.men: [a4, d2, e5, f4], Maya.reserve: 0, Theo.reserve: 0}
    steps:
      - refused: {slide: {man: a1, to: g1}}
      - slide: {man: a1, to: d1}
      - expect: {Maya.men: [b4, d1, d6, g7]}
  flight:
    title: Flying to victory
    given: {Maya.men: [a1, c5, d5], Theo.men: [b2, f6, g1], Maya.reserve: 0, Theo.reserve: 0}
    steps:
      - slide: {man: a1, to: e5}
      - take: g1
      - expect: {winners: [Maya]}
  deadlock:
    title: Nobody makes progress
    given: {Maya.men: [a1, b4, d6, g7], Theo.men: [a4, d2, e5, f4], Maya.reserve: 0, Theo.reserve: 0, quiet: "{{ quiet_limit - 1 }}"}
    steps:
      - slide: {man: g7, to: g4}
      - expect: {winners: []}
