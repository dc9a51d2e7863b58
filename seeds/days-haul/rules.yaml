format: 1
title: Day’s Haul
players: {min: 1, max: 6}

settings:
  orders:                 # the number in each box of a row, from the left
    fish: [7, 9, 10, 11, 12]
    timber: [7, 6, 8, 5, 9]
    salt: [7, 5, 4, 3, 2]
  bonus: {fish: 9, timber: 7, salt: 9}
  cross_points: 3
  pair_points: 1
  ropes: 6

state:
  player: {crossed: {fish: 0, timber: 0, salt: 0}, used: 0}
  turn: {hand: []}

terms:
  is_full(row): crossed[row] >= len(orders[row])
  wanted(row): orders[row][crossed[row]]
  # By how much a total misses a row's next box
  short(row, total): >
    max(wanted(row) - total, 0) if row == "fish"
    else max(total - wanted(row), 0) if row == "salt"
    else abs(total - wanted(row))
  spare: ropes - used
  alike(space, face): count(hold[neighbours(hold, space)], face)
  pairs: sum(alike(space, hold[space]) for space in hold if hold[space]) // 2
  earnings(row): cross_points * crossed[row] + bonus[row] * is_full(row)
  score: sum(earnings(row) for row in orders) + pair_points * pairs + spare
  # What the bot thinks that a sale is worth. An exact total is rare, so it is slow to let timber go.
  appeal(row, total): >
    0 if is_full(row) or short(row, total) > spare
    else 2 * cross_points + crossed[row] + (row == "timber") - 3 * short(row, total)

invariants:
  - that: used <= ropes
    else: A player has only {{ plural(ropes, "rope") }}.

rules:
  begin:
    title: Setup
    text: |
      Give each player a **sheet** and a pen. There is one to copy on page {{ page("sheet") }}.

      Choose who goes first. Turns then pass to the left.
  roll:
    title: Roll
    text: Roll **all three dice**. They are your catch for this turn, and you may not roll them again.
    say: "{{ player }} rolls {{ hand }}."
    picture: glance 1
    at: turn
    move: roll
    do: hand = roll(3)
    next: stowing
  stow:
    title: Stow one die
    text: |
      Choose **one die**, and write its number in **any empty space** of your hold. Equal numbers score if they lie
      side by side.
    say: "{{ capital(they(player)) }} stows the {{ die }} in {{ space }}, which leaves a total of **{{ sum(hand) }}**."
    picture: glance 2
    at: stowing
    move: stow
    choose:
      die: {from: distinct(hand), else: No die shows that number.}
      space: {from: empty(hold), else: "{{ player }} cannot write in {{ space }}: it is not an empty space of the hold."}
    highlight: space
    do: |
      hold[space] = die
      hand = without(hand, [die])
    next: selling
  sell:
    title: Sell the other two
    text: |
      **Add the other two dice**, and cross the **next box** of one row, if the total fits it
      (page {{ page("market") }}). Each row is crossed from the left.
    say:
      - when: used > before.used
        text: >
          {{ player }} circles {{ plural(used - before.used, "rope") }} to make {{ sum(hand) }} into {{ before.wanted(row) }},
          and crosses that box of {{ row }}.
      - text: "{{ player }} sells {{ sum(hand) }} as {{ row }}, and crosses the {{ before.wanted(row) }}."
    picture: glance 3
    at: selling
    move: sell
    choose:
      row: {from: orders, else: The sheet has no such row.}
    require:
      - that: not is_full(row)
        else: "{{ player }} cannot sell more {{ row }}: that row is full."
      - that: short(row, sum(hand)) <= spare
        else: >
          {{ player }} cannot sell {{ sum(hand) }} as {{ row }}: it misses the {{ wanted(row) }} by {{ short(row, sum(hand)) }},
          and {{ they(player) }} has {{ plural(spare, "rope") }} left.
    do: |
      used += short(row, sum(hand))
      crossed[row] += 1
    next: sold
  haul:
    title: Haul on a rope
    text: |
      If your total misses a box, you may **circle one rope for each point** that it is out, and cross the box anyway.
      You have {{ plural(ropes, "rope") }} for the whole game.
    picture: glance-rope
  pass:
    title: Or pass
    text: If you cannot sell, or would rather not, **pass**. It costs nothing, and the die that you stowed stays.
    say: "{{ player }} sells nothing this turn."
    at: selling
    move: pass
    next: sold
  count:
    title: Add up
    text: |
      - Each **cross** scores {{ cross_points }}, and a **full row** also scores the bonus at its end.
      - Each **pair** of equal numbers side by side in your hold scores {{ pair_points }}. A number may be in several
        pairs. Corners do not touch.
      - Each **rope** that you have not circled scores 1.
  win:
    title: Who wins?
    text: |
      The game ends when **every hold is full**, which takes {{ len(hold) }} turns each. The **highest total** wins, and
      players who tie share the win. Alone, try to beat your best total.
    say: >
      Every hold is full, so they add up. {{ winners }} {{ noun(len(winners), "wins", "win") }}
      with **{{ plural(winners[0].score, "point") }}**.
    shows: [sheets]
    at: sold
    when: not any(empty(p.hold) for p in players)
    do: winners = with_most(p.score for p in players)
    next: end game
  pass-the-dice:
    at: sold
    next: end turn

bots:
  # Weighs the pairs that a die would make against the sale that the other two would allow.
  skipper:
    - move: stow
      best: >
        [2 * pair_points * alike(space, die) + max(appeal(row, sum(hand) - die) for row in orders),
        -len([other for other in hold[neighbours(hold, space)] if other and other != die])]
      ties: random
    - move: sell
      when: appeal(row, sum(hand)) > 0
      best: appeal(row, sum(hand))
      ties: random
    - {move: pass}
    - {move: roll}
