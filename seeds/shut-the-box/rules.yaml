format: 1
title: Shut the Box
players: {min: 1, max: 6}

settings:
  tiles: 9
  highest_face: 6     # once no higher tile stands, one die is allowed

state:
  player: {score: 0}
  turn: {down: [], rolled: []}

terms:
  standing: without(numbers(1, tiles), down)
  total: sum(rolled)
  selections: "[some for some in subsets(standing) if some]"
  totals_possible: distinct([sum(some) for some in selections])
  ways(amount): "[some for some in selections if sum(some) == amount]"

invariants:
  - that: not without(down, numbers(1, tiles))
    else: Each tile can be shut only once.

rules:
  begin:
    title: Set up
    text: Choose who goes first. The box passes to the left, and everyone gets **one turn**.
  open-up:
    title: Open the box
    text: Start your turn with all **{{ plural(tiles, "tile") }}** standing.
  roll:
    title: Roll
    text: Roll **both dice** and add them up. That is your **total**. Later you may roll just one (page {{ page("rule:one-die") }}).
    picture: glance-roll
    say:
      - when: max(standing) <= highest_face
        text: "{{ capital(they(player)) }} chooses both dice, and rolls {{ summed(rolled) }}."
      - text: "{{ player if not down else capital(they(player)) }} rolls {{ summed(rolled) }}."
    at: turn
    move: roll
    do: rolled = roll(2)
    next: rolled
  one-die:
    title: Down to one die
    text: >
      Once **{{ listed(numbers(highest_face + 1, tiles)) }}** are shut, you may roll **just one die**, and its number is your total.
      Choose afresh before each roll.
    picture: glance-low
    say: "{{ capital(they(player)) }} chooses one die, and rolls {{ total }}."
    at: turn
    move: roll-one
    require:
      - that: max(standing) <= highest_face
        else: "{{ player }} cannot roll just one die: the {{ max(standing) }} is still standing."
    do: rolled = roll(1)
    next: rolled
  stuck:
    title: Stuck? Add up your score
    text: >
      If no standing tiles make your total, you are **stuck** and your turn ends.
      Add up the **tiles still standing**: that is your score.
    picture: glance-stuck
    say: No tiles make {{ total }}, so {{ they(player) }} is stuck, and scores **{{ summed(standing) }}**.
    panel: join
    at: rolled
    when: total not in totals_possible
    do: score = sum(standing)
    next: scored
  shut:
    title: Shut tiles
    text: >
      **Shut** (flip down) one or more standing tiles that add up to **exactly** your total. If you can, you must.
      Then roll again.
    picture: glance-shut
    say: "{{ capital(they(player)) }} shuts {{ listed([joined(['the', tile], ' ') for tile in some]) }}."
    panel: join
    at: rolled
    move: shut
    choose:
      some: {from: selections, else: Only standing tiles can be shut.}
    require:
      - that: sum(some) == total
        else: "{{ noun(len(some), 'That makes', 'They make') }} {{ sum(some) }}, and {{ their(player) }} total is {{ total }}."
    do: down = sorted(down + some)
    next: flipped
  shut-the-box:
    title: Shut the box
    text: Shut **every tile** and you win at once, even if others have not had their turn.
    say: The box is shut, and **{{ they(player) }} wins!**
    panel: join
    at: flipped
    when: not standing
    do: winners = [player]
    next: end game
  roll-again:
    at: flipped
    do: rolled = []
    next: turn
  win:
    title: Or score the lowest
    text: >
      If nobody shuts the box, the **lowest score** wins once everyone has had a turn. Players who tie share the win.
      Alone, try to shut the box or beat your best score.
    picture: stuck
    say: Everyone has had a turn, and {{ winners[0].score }} is the lowest score, so **{{ winners }} {{ noun(len(winners), "wins", "win") }}**.
    shows: [scores]
    at: scored
    when: player == players[-1]
    do: winners = [p for p in players if p.score == min(q.score for q in players)]
    next: end game
  pass-the-box:
    at: scored
    next: end turn

bots:
  # Shuts the highest tile that it can, and takes one die when little is left.
  high-first:
    - {move: shut, best: max(some)}
    - {move: roll-one, when: sum(standing) <= highest_face}
    - {move: roll}
