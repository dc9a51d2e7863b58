format: 1
title: Nine Men’s Morris
players: {min: 2, max: 2}

settings:
  men_each: 9
  flying_at: 3
  quiet_limit: 50

state:
  game: {quiet_moves: 0}
  player: {in_hand: 0}
  turn: {landed_on: 0}

terms:
  opponent: left_of(player)
  men: spaces(board, player)
  men_left: len(men) + in_hand
  can_fly: not in_hand and len(men) <= flying_at
  in_mills: in_a_row(board, player, 3)

rules:
  begin:
    title: Take your men
    text: Start with the board empty. Each player takes **{{ words(men_each) }} men** of one colour into their hand. Black goes first.
    at: setup
    do: |
      for p in players:
          p.in_hand = men_each
    next: new turn

  place:
    title: Place a man
    text: While you have men in hand, **place** one on any empty point. You may not move a man until all of yours are placed.
    picture: placing
    say: "{{ player }} places a man on **{{ point }}**."
    at: turn
    move: place
    choose:
      point: {from: empty(board), else: "{{ player }} cannot play on {{ point }}: a man needs an empty point."}
    require:
      - {that: in_hand, else: "{{ player }} has no men left to place."}
    do: |
      board[point] = player
      in_hand -= 1
      landed_on = point
    next: landed

  slide:
    title: Slide a man
    text: |
      Once your hand is empty, **slide** one of your men along a line to the next point, which must be empty. You may
      not jump, and you may not pass.
    picture: one-step
    say: "{{ player }} slides from {{ start }} to **{{ end }}**."
    at: turn
    move: slide
    choose:
      start: {from: men, else: "{{ player }} has no man on {{ start }}."}
      end:
        from: empty(board, neighbours(board, start))
        else: "{{ player }} cannot slide from {{ start }} to {{ end }}: a man goes one step along a line, to an empty point."
    require:
      - {that: not in_hand, else: "{{ player }} must first place all {{ their(player) }} men."}
    do: &move-the-man |
      move board[start] to board[end]
      quiet_moves += 1
      landed_on = end
    next: landed

  fly:
    title: Fly
    text: |
      When you are down to **{{ words(flying_at) }} men**, you may instead **fly** one to any empty point. Your opponent
      still slides, until they too have only {{ words(flying_at) }}.
    picture: flight
    say: "{{ player }} flies from {{ start }} to **{{ end }}**."
    at: turn
    move: fly
    choose:
      start: {from: men, else: "{{ player }} has no man on {{ start }}."}
      end: {from: empty(board), else: "{{ player }} cannot fly to {{ end }}: a man needs an empty point."}
    require:
      - {that: can_fly, else: "{{ player }} may fly only with {{ words(flying_at) }} men on the board, and none in hand."}
    do: *move-the-man
    next: landed

  mill:
    title: Make a mill
    text: |
      Three of your men on one printed line are a **mill**. Whenever the man that you have just played makes a mill, you
      capture at once. Two mills made together capture only one man.
    picture: three-in-line
    say: That makes a **mill**.
    highlight: in_a_row(board, player, 3, landed_on)
    at: landed
    when: landed_on in in_mills
    next: milled
  next-player:
    at: landed
    next: end turn

  capture:
    title: Capture
    text: |
      Take one of your opponent's men off the board, for good. You may not take a man that is **in a mill**, unless all
      their men on the board are in mills.
    picture: protected
    say: "{{ capital(they(player)) }} captures **{{ point }}**."
    panel: join
    at: milled
    move: capture
    choose:
      point: {from: opponent.men, else: "{{ opponent }} has no man on {{ point }}."}
    require:
      - that: point not in opponent.in_mills or not without(opponent.men, opponent.in_mills)
        else: "{{ player }} cannot take {{ point }}: it is in a mill, and another man is not."
    do: |
      board[point] = 0
      quiet_moves = 0
    next: end turn

  too-few:
    title: Win by captures
    text: You win when your opponent has only **two men** left, counting any in hand. They can never make a mill again.
    say: "{{ player }} has only {{ words(men_left) }} men left, so {{ winners }} wins."
    at: turn
    when: men_left <= 2
    do: winners = [opponent]
    next: end game
  blocked:
    title: Win by blocking
    text: You also win if, on their turn, your opponent **cannot move**.
    say: "{{ player }} cannot move, so {{ winners }} wins."
    at: turn
    when: not in_hand and not can_fly and not empty(board, neighbours(board, men))
    do: winners = [opponent]
    next: end game
  draw:
    title: Draw
    text: |
      If **{{ quiet_limit }} slides or flights** in a row capture nothing, counting both players' moves, the game is a draw
      and you share the win.
    say: "That is {{ quiet_moves }} moves without a capture, so the game is a draw."
    at: turn
    when: quiet_moves >= quiet_limit
    do: winners = players
    next: end game

bots:
  # Places where it makes or blocks a mill, and slides to make one.
  miller:
    - move: place
      best: max([count(board[line], player) == 2, count(board[line], opponent) == 2] for line in lines(board, 3, point))
      ties: random
    - move: slide
      when: any(start not in line and count(board[line], player) == 2 for line in lines(board, 3, end))
      ties: random
    - move: fly
      when: any(start not in line and count(board[line], player) == 2 for line in lines(board, 3, end))
      ties: random
