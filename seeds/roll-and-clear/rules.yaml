format: 1
title: Roll and Clear
subtitle: Family Reunion
players: {min: 2, max: 6}

settings:
  rows: 3
  columns: 4
  rolls: 3            # in a turn
  rounds: 5
  shortest_line: 2
  copies: 12          # of each relative

variants:
  short:
    title: A short visit
    text: For a quicker game, play only **{{ plural(rounds, "round") }}**. This variant is our own.
    set: {rounds: 3}

state:
  game: {round: 1, deck: []}
  player: {score: 0, grid: [], placed: []}    # placed: the cells that have a die on them
  turn: {rolled: [], rolls_used: 0}

terms:
  dice: max(rows, columns)
  dice_allowed: max([len(line) for line in lines(grid)] or [0])
  free_dice: dice_allowed - len(placed)
  full_lines: >
    [line for line in lines(grid)
     if len(line) >= shortest_line and all(cell in placed for cell in line)]
  cards_left: "[card for row in grid for card in row]"

  # For captions
  cards_in(some): "[card_at(grid, cell) for cell in some]"
  named(some): '"the\u00a0" + listed(sorted(cards_in(some)))'
  kind_of(line): '"row" if line[0][0] == line[-1][0] else "column"'

  # For the bot: the lines through a cell that hold all the dice placed so far, and how many cards one would lack
  lines_to_build(cell): >
    [line for line in lines(grid)
     if cell in line and len(line) >= shortest_line and not without(placed, line)]
  lacking(line): len(without(cards_in(without(line, placed)), rolled))

invariants:
  - that: all(len(p.placed) <= p.dice_allowed for p in players)
    else: Nobody can have more dice on cards than they own.
  - that: not any(without(p.placed, cells(p.grid)) for p in players)
    else: Each placed die must be on a card of its own.
  - that: >
      all(len(p.grid) <= rows and 0 < len(row) == len(p.grid[0]) <= columns
          for p in players for row in p.grid)
    else: A grid is a rectangle of at most {{ plural(rows, "row") }} and {{ plural(columns, "column") }}.
  - that: len(rolled) <= free_dice
    else: Only free dice can be rolled.
  - that: 0 <= rolls_used <= rolls and 1 <= round <= rounds
    else: A turn has {{ plural(rolls, "roll") }}, and a game has {{ plural(rounds, "round") }}.

rules:
  # Setting up
  first-player:
    title: Begin
    text: Choose the first player at random. Turns go clockwise.
    at: setup
    do: player = pick(players)
    next: deal
  deal:
    title: Deal
    text: Shuffle, and deal **{{ plural(rows * columns, "card") }}** to each player. Spare cards sit this round out.
    at: deal
    do: |
      deck = numbers(1, 6) * copies
      for p in players:
          cards = draw(deck, rows * columns)
          deck = without(deck, cards)
          p.grid = rows_of(cards, columns)
          p.placed = []
    next: new turn
  lay-out:
    title: Make your grid
    text: Lay your cards face up as they come, **{{ columns }} across and {{ rows }} down**.
  take-dice:
    title: Take your dice
    text: Everyone starts the round with **{{ plural(dice, "die", "dice") }}**.

  # A turn
  clear:
    title: Cover every card
    text: |
      When **every card** in a row or a column has a die on it, that line clears at once and your turn ends.
    picture: row-clears 2
    say:
      - when: not grid
        text: >
          {{ capital(they(player)) }} clears the last {{ plural(len(before.full_lines[0]), "card") }} together,
          and **goes out**!
      - text: >
          {{ player }} clears the {{ kind_of(before.full_lines[0]) }}
          and has {{ plural(len(cards_left), "card") }} left.
    highlight: full_lines[0]
    shows: [grid, owned]
    at: turn
    when: full_lines
    do: |
      grid = without_line(grid, full_lines[0])
      placed = []
    next: cleared
  fresh-start:
    title: …or take them back
    text: |
      Before your first roll, you may take back the dice on your cards: **all of them, or none**. Once you have
      rolled, it is too late. If you have no free dice, you must take them back.
    picture: take-them-back 1
    say: "{{ player }} takes back {{ plural(len(before.placed), 'die', 'dice') }}, and now has {{ free_dice }} to roll."
    shows: [grid, free]
    at: turn
    move: take-back
    require:
      - that: rolls_used == 0
        else: "{{ player }} has already rolled."
      - that: placed
        else: There are no dice to take back.
    do: placed = []
  roll:
    title: Roll
    text: Throw all your **free dice**, the ones that are not on cards.
    picture: first-roll
    say:
      - when: not placed
        text: "{{ player }} rolls {{ listed(rolled) }}."
      - when: len(rolled) == 1
        text: "{{ capital(their(player)) }} last free die shows a {{ rolled[0] }}."
      - text: "{{ capital(their(player)) }} {{ words(len(rolled)) }} free dice show {{ listed(rolled) }}."
    at: turn
    move: roll
    require:
      - that: rolls_used < rolls
        else: All {{ plural(rolls, "roll") }} of this turn are used.
      - that: free_dice > 0
        else: Every die is on a card.
    do: |
      rolled = roll(free_dice)
      rolls_used += 1
  place:
    title: Match and place
    text: |
      You may put any rolled dice on your cards of the **same number**, one die to a card. Once placed, a die is
      **locked** for the rest of the turn.
    picture: [match, mismatch]
    say:
      - when: full_lines
        text: >
          {{ capital(named(without(placed, before.placed))) }}
          {{ noun(len(placed) - len(before.placed), "fills", "fill") }} the {{ kind_of(full_lines[0]) }}!
      - text: "{{ capital(they(player)) }} covers {{ named(without(placed, before.placed)) }}."
    panel: merge
    at: turn
    move: place
    choose:
      cell: {from: cells(grid), else: There is no card there.}
    require:
      - that: cell not in placed
        else: That card already has a die.
      - that: card_at(grid, cell) in rolled
        else: No rolled die matches the {{ card_at(grid, cell) }}, so none can go on it.
    do: |
      placed = sorted(placed + [cell])
      rolled = without(rolled, [card_at(grid, cell)])
  stop:
    title: Roll again, or stop
    text: |
      You get **up to {{ plural(rolls, "roll") }}**, and may place after each. You may stop after any roll. Placed dice
      **stay**, and play goes left.
    picture: locked
    say: "{{ capital(their(player)) }} turn ends."
    panel: join
    at: turn
    move: stop
    require:
      - that: rolls_used > 0
        else: Roll at least once.
    next: end turn
  dice-stay:
    title: Keep your dice…
    text: |
      Placed dice stay on their cards **from turn to turn**, so you can fill a line bit by bit. Dice that you keep are
      locked for the turn.
    picture: keep-them 1
  too-many-dice:
    title: Count your dice
    text: Roll more dice than you have free, and you lose your turn, if another player notices.

  # The shrinking grid. The rule `clear` and the terms above do the work; these put it into words.
  pick-up:
    title: Wave them off
    text: |
      Discard the line’s cards, and pick up **all your dice**, even those on other cards. Any rolls that you had
      left are lost.
    picture: waved-off
  close-up:
    title: Close the gap
    text: |
      Rows below a cleared row **slide up**. Columns to the right of a cleared column **slide left**. Never
      deal new cards or change their order.
  dice-limit:
    title: Check your dice
    text: |
      You own as many dice as your **longest line** has cards. When it gets shorter, put the extra die aside
      until the next round.
  shortest-line:
    title: No short lines
    text: A line must have **at least {{ plural(shortest_line, "card") }}**. One card never clears by itself.
    picture: one-card
  last-line:
    title: All together now
    text: When only one row or column is left, cover **all of it** and clear it in one go.
    picture: last-line 2

  # After a line clears
  round-over:
    title: End the round
    text: |
      Empty your grid and you **go out**: the round ends at once, and you score 0. Everyone else scores the **sum of
      the numbers** on the cards that they have left.
    say: >
      {{ player }} goes out, and scores 0.
      {{ listed([joined([p, "adds", sum(p.cards_left)], " ") for p in players if p.grid]) }}.
    shows: [leftovers]
    at: cleared
    when: not grid
    do: |
      for p in players:
          p.score += sum(sum(row) for row in p.grid)
    next: scored
  turn-over:
    at: cleared
    next: end turn

  game-over:
    title: Win the game
    text: After **{{ plural(rounds, "round") }}**, the player with the **lowest total** wins. Ties share the win.
    at: scored
    when: round >= rounds
    do: |
      lowest = min(p.score for p in players)
      winners = [p for p in players if p.score == lowest]
    next: end game
  next-round:
    title: Play on
    text: Shuffle all the cards, deal new grids and take back all your dice. The player to the left of the one who went out goes first.
    at: scored
    do: |
      round += 1
      player = left_of(player)
    next: deal

bots:
  # Keeps all its dice in one line, and starts the line that is nearest to full.
  sensible:
    - move: place
      when: lines_to_build(cell)
      best: max([-lacking(line), len(line)] for line in lines_to_build(cell))
    - {move: roll}
    - {move: stop}
