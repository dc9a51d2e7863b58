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
    title: Begin
    text: Choose who goes first. Turns go to the left, and everyone gets **one turn**.
  open-up:
    title: Open the box
    text: Stand up all **{{ plural(tiles, "tile") }}**.
  roll:
    title: Roll
    text: Throw **both dice**, and add them up.
    say: "{{ player }} rolls {{ total }}."
    at: turn
    move: roll
    do: rolled = roll(2)
    next: rolled
  one-die:
    title: One die
    text: Once every tile above {{ card(highest_face) }} is shut, you may throw **just one die**. Choose afresh before each roll.
    say: "{{ player }} throws one die, and gets {{ total }}."
    at: turn
    move: roll-one
    require:
      - that: max(standing) <= highest_face
        else: The {{ card(max(standing)) }} still stands, so {{ player }} must throw both dice.
    do: rolled = roll(1)
    next: rolled
  stuck:
    title: Stop and score
    text: When no standing tiles make your total, your turn ends. Your score is the **sum of the tiles still standing**.
    say: Nothing makes {{ total }}, so {{ player }} scores **{{ score }}**.
    panel: join
    at: rolled
    when: total not in totals_possible
    do: score = sum(standing)
    next: scored
  shut:
    title: Shut tiles
    text: Flip down **one or more tiles** that add up to exactly your total. Then roll again.
    say: "{{ cards(some) }} {{ noun(len(some), 'goes', 'go') }} down."
    panel: join
    highlight: some
    at: rolled
    move: shut
    choose:
      some: {from: selections, else: Only standing tiles can be shut.}
    require:
      - that: sum(some) == total
        else: "{{ cards(some) }} {{ noun(len(some), 'makes', 'make') }} {{ sum(some) }}, but the dice show {{ total }}."
    do: down = sorted(down + some)
    next: flipped
  shut-the-box:
    title: Shut the box
    text: Flip down **every tile** and you win on the spot, whoever is still to play.
    say: The box is shut, and {{ player }} wins!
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
    title: Lowest wins
    text: When everyone has had a turn, the **lowest score** wins. Players who tie share the win.
    say: "{{ winners }} {{ noun(len(winners), 'has', 'have') }} the lowest score."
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
